"""The rows of a paper list: who played, and the entry as it stands on the paper."""

import re
from dataclasses import dataclass, replace

from werkzeug.datastructures import MultiDict

from app.language import joined, phrase, t, translated
from app.rules import (
    Deal,
    HouseRules,
    PassedDeal,
    PointsDeal,
    RamschDeal,
    Result,
    RuleError,
    SkatList,
    score,
)
from app.rules.lists import MAX_DEALS
from app.rules.moves import line_up_of
from app.rules.reseating import seated_after
from app.rules.rows import Evening, PlayedRow
from app.rules.scorings import written_entry
from app.rules.table import Table, dealer_for
from app.rules.words import listed, signed
from app.store import Place
from app.web.common.forms.fields import Typed
from app.web.common.forms.numbers import parse_number
from app.web.competitions.forms.paper import PaperForm
from app.web.competitions.forms.paper_entries import game_worth, ramsch_worth

_PASSED = ("0", "-", "–", "/", "eingepasst", "passed")
# Stands for a points row that the table has saved. The form keeps one, but takes no new one.
_POINTS = "P"
# R2, or with several losers R13, "Ramsch 1+3" and the like.
_RAMSCH = re.compile(r"(?:r|ramsch)[ .:]*((?:[1-9][ ,+/&]*){1,3})", re.IGNORECASE)
_OUT_OF_TURN = phrase("Wurde anders gegeben, hilft unten „Am Tisch lief es anders“.")
_NEWCOMER = phrase("Kam jemand dazu, hilft oben „Jemand kommt oder geht“.")


@dataclass(frozen=True)
class TypedRow:
    """What the form shows beside a row's fields."""

    dealer: str
    running: list[tuple[str, int]] | None
    """The totals that the row changes, with their names, once it is filled in."""
    stored: str
    """The stored row in words, if saving would replace it."""
    ends_round: bool
    moves: tuple[str, ...] = ()
    """Who comes or goes just before this row, in words."""


class RowsForm(PaperForm):
    """Each row has two fields: `player-1` and `entry-1`, and so on.

    A stored row whose fields are unchanged keeps its deal, with all details.
    """

    def __init__(
        self, stored: Result, typed: Typed, *, saving: bool, place: Place | None = None
    ) -> None:
        super().__init__(stored, typed)
        self._names = stored.list.players
        self._players = place.players if place else self._names
        self._line_up = place.line_up(stored) if place else line_up_of(stored, self._names, (), ())
        struck = place.struck if place else ()
        self.numbers = {
            column + 1: self._names[column]
            for column, player in enumerate(self._players)
            if player not in struck
        }
        self.ramsch = has_ramsch(stored.list.rules)
        self._cells = [
            (typed.get(f"player-{number}", "").strip(), typed.get(f"entry-{number}", "").strip())
            for number in range(1, MAX_DEALS + 1)
        ]
        filled = max((n for n, cells in enumerate(self._cells, 1) if any(cells)), default=0)
        if filled and not (saving or self._is_complete(filled - 1)):
            filled -= 1
        shown = max(self.length + len(stored.rows) - stored.played, len(stored.rows), filled)
        if stored.list.totals is not None:
            shown = max(self.length, filled)
        head = replace(stored.list, deals=(), totals=None, length=self.length)
        evening, played = Evening(head), 0
        rows: list[PlayedRow] = []
        self._skips_left = 0
        for index in range(min(shown, MAX_DEALS)):
            if rows and len(table := self._table(index, played)) != len(rows[-1].table):
                self._skips_left = len(table) - 1
            if index < filled:
                rows.append(self._play(evening, index, played))
            else:
                rows.append(evening.play(PassedDeal(table=self._table(index, played))))
            played += rows[-1].counts
        result = score(replace(head, deals=tuple(row.deal for row in rows[:filled])))
        if result.played > self.length:
            self.errors["length"] = t(
                "Anzahl der Spiele: Eingetragen sind %(count)s.", count=result.played
            )
        if saving and not filled:
            self.errors["player-1"] = t("Spiel 1: Bitte mindestens ein Spiel eintragen.")
        self.result = None if self.errors else result
        self.lines = [self._typed_row(index, rows, result) for index in range(len(rows))]

    @staticmethod
    def fields_of(stored: Result) -> Typed:
        fields = MultiDict({"length": str(stored.list.length or stored.played)})
        for number, row in enumerate(stored.rows, 1):
            fields[f"player-{number}"], fields[f"entry-{number}"] = _cells_of(row, stored.list)
        return fields

    def _is_passed(self, index: int) -> bool:
        return self._cells[index][0].lower() in _PASSED

    def _is_complete(self, index: int) -> bool:
        who, entry = self._cells[index]
        return bool(entry) or who == _POINTS or self._is_passed(index)

    def _table(self, index: int, played: int) -> Table:
        if index < len(self.stored.rows):
            return self.stored.rows[index].table
        return seated_after(self.stored.list, self._players, self._line_up, played).seated

    def _play(self, evening: Evening, index: int, played: int) -> PlayedRow:
        """A faulty row counts as passed, so that the rows below it are checked too."""
        try:
            return evening.play(self._deal(evening, index, played))
        except RuleError as error:
            field = "entry" if error.field in ("entry", "value") else "player"
            sat_out = error.field in ("declarer", "players") and "any_dealer" not in self.typed
            cause = joined(" ", [error.message, _OUT_OF_TURN]) if sat_out else error.message
            self.errors[f"{field}-{index + 1}"] = t(
                "Spiel %(number)s: %(cause)s", number=index + 1, cause=cause
            )
            return evening.play(PassedDeal(table=self._table(index, played)))

    def _deal(self, evening: Evening, index: int, played: int) -> Deal:
        who, written = self._cells[index]
        old = self.stored.rows[index] if index < len(self.stored.rows) else None
        entry, head = parse_number(written), self.stored.list
        if old and _is_unchanged(who, entry, old, head):
            return old.deal
        table = self._table(index, played)
        dealer = old.dealer if old else evening.upcoming(table).dealer
        if self._is_passed(index):
            if written not in ("", "0"):
                raise RuleError("entry", t("Ein eingepasstes Spiel hat keinen Spielwert."))
            # Paper entries already include every doubling, so ignore any Bock that is due.
            return PassedDeal(table=table, dealer=dealer, bock=False, ramsch_slot=False)
        ramsch = _RAMSCH.fullmatch(who)
        named = re.findall(r"\d", ramsch[1]) if ramsch else [who]
        scorers = tuple(self._seated(one, table, played) for one in named)
        if not entry:
            raise RuleError("entry", t("Bitte den Spielwert eingeben, etwa 48 oder −96."))
        deal = ramsch_worth(entry, scorers, head) if ramsch else game_worth(entry, scorers[0], head)
        return replace(deal, table=table, dealer=self._dealer(table, dealer, scorers))

    def _dealer(self, table: Table, due: int, scorers: tuple[int, ...]) -> int:
        """The dealer: `due`, or a later player where that is allowed and the scorers need it.

        After the table has grown or shrunk anyone may deal first, and only the rows show who did.
        """
        dealer = dealer_for(table, due, scorers)
        skipped = (table.index(dealer) - table.index(due)) % len(table)
        if "any_dealer" not in self.typed and skipped > self._skips_left:
            return due
        self._skips_left -= skipped
        return dealer

    def _seated(self, who: str, table: Table, played: int) -> int:
        """The seated player that `who` means.

        On paper a substitute continues in the leaver's column, so its number then means the
        substitute.
        """
        player = self._player(who)
        if player in table:
            return player
        substitute = self._line_up.substitute_for(self._players[player], played)
        if who.isdigit() and substitute:
            return self._players.index(substitute)
        if player + 1 not in self.numbers:
            key = ", ".join(f"{number} {name}" for number, name in self.numbers.items())
            raise RuleError(
                "player",
                t(
                    "%(name)s spielt an diesem Tisch nicht mit. Es gilt: %(numbers)s.",
                    name=self._names[player],
                    numbers=key,
                ),
            )
        raise RuleError(
            "player",
            t(
                "%(name)s sitzt bei diesem Spiel nicht am Tisch. Stimmt die Nummer unter „Jemand "
                "kommt oder geht“?",
                name=self._names[player],
            ),
        )

    def _player(self, who: str) -> int:
        """The player that `who` means: a number, a name, or the unique beginning of a name."""
        numbers = [str(number) for number in range(1, len(self._names) + 1)]
        names = [name.lower() for name in self._names]
        for known in (numbers, names):
            if who.lower() in known:
                return known.index(who.lower())
        if who.lower() in ("r", "ramsch") and has_ramsch(self.stored.list.rules):
            raise RuleError(
                "player", t("Ramsch: Bitte die Nummer des Verlierers anfügen, etwa R2.")
            )
        found = [player for player, name in enumerate(names) if name.startswith(who.lower())]
        if len(found) != 1:
            words = t(
                "Bitte den Spieler als 1 bis %(last)s eingeben, eingepasst als 0.", last=len(names)
            )
            is_next = who == str(len(names) + 1)
            raise RuleError("player", joined(" ", [words, _NEWCOMER]) if is_next else words)
        return found[0]

    def _typed_row(self, index: int, rows: list[PlayedRow], result: Result) -> TypedRow:
        row, running, now, head = rows[index], None, None, self.stored.list
        faulty = {f"player-{index + 1}", f"entry-{index + 1}"} & self.errors.keys()
        if index < len(result.rows) and not faulty:
            now = _cells_of(row, head)
            running = [
                (name, column.points)
                for name, column in zip(self._names, result.running[index], strict=True)
                if column.written
            ]
        stored = ""
        if index < len(self.stored.rows) and now != _cells_of(old := self.stored.rows[index], head):
            names = translated(listed([self._names[player] for player in old.scorers]))
            stored = f"{names} {signed(_entry(old, head))}" if names else old.outcome.label
        before = rows[max(index - 1, 0)].table
        moves = (
            *(
                t("%(name)s geht", name=self._names[player])
                for player in before
                if player not in row.table
            ),
            *(
                t("%(name)s kommt", name=self._names[player])
                for player in row.table
                if player not in before
            ),
        )
        return TypedRow(self._names[row.dealer], running, stored, row.ends_round, moves)


def has_ramsch(rules: HouseRules) -> bool:
    return rules.ramsch or rules.bock_pattern != "bock"


def _is_unchanged(who: str, entry: int | None, old: PlayedRow, head: SkatList) -> bool:
    # A form draft saved by an earlier release has just "Ramsch", with no numbers, for a stored
    # Ramsch.
    same = who == _cells_of(old, head)[0] or (who == "Ramsch" and isinstance(old.deal, RamschDeal))
    return same and entry == (_entry(old, head) or None)


def _entry(row: PlayedRow, head: SkatList) -> int:
    return written_entry(row.outcome, head.scoring, head.rules)


def _cells_of(row: PlayedRow, head: SkatList) -> tuple[str, str]:
    entry = str(_entry(row, head) or "")
    if isinstance(row.deal, PointsDeal):
        return _POINTS, entry
    if isinstance(row.deal, RamschDeal):
        return "R" + "".join(str(player + 1) for player in row.scorers), entry
    return str(row.scorers[0] + 1 if row.scorers else 0), entry
