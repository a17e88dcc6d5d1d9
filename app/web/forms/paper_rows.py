"""The rows of a paper list: who played, and the entry as it stands on the paper."""

from dataclasses import dataclass, replace

from werkzeug.datastructures import MultiDict

from app.rules import Deal, PassedDeal, RamschDeal, Result, RuleError, SkatList, ValueDeal, score
from app.rules.games import GAME_VALUES
from app.rules.lists import MAX_DEALS
from app.rules.rows import Evening, PlayedRow
from app.rules.scorings import loss_factor, written_entry
from app.rules.table import playing
from app.rules.words import listed, points, signed
from app.web.forms.deal import Typed
from app.web.forms.numbers import parse_number
from app.web.forms.paper import PaperForm

_PASSED = ("0", "-", "–", "/", "eingepasst")
_MOST_DOUBLINGS = 4


@dataclass(frozen=True)
class Line:
    """What stands beside a row's fields."""

    dealer: str
    running: list[tuple[str, int]] | None
    """The totals that the row changes, with their names, once it is filled in."""
    stored: str
    """What saving would replace."""
    ends_round: bool


class RowsForm(PaperForm):
    """Rows are `player-1` and `entry-1` and so on. A stored one stays whole if unchanged."""

    def __init__(self, stored: Result, typed: Typed, *, saving: bool) -> None:
        super().__init__(stored, typed)
        self._names = stored.list.players
        self._cells = [
            (typed.get(f"player-{number}", "").strip(), typed.get(f"entry-{number}", "").strip())
            for number in range(1, MAX_DEALS + 1)
        ]
        filled = max((n for n, cells in enumerate(self._cells, 1) if any(cells)), default=0)
        if filled and not (saving or self._cells[filled - 1][1] or self._is_passed(filled - 1)):
            filled -= 1
        shown = max(self.length + len(stored.rows) - stored.played, len(stored.rows), filled)
        if stored.list.totals is not None:
            shown = max(self.length, filled)
        head = replace(stored.list, deals=(), totals=None, length=self.length)
        evening = Evening(head)
        rows = [
            self._play(evening, index) if index < filled else evening.play(PassedDeal())
            for index in range(min(shown, MAX_DEALS))
        ]
        result = score(replace(head, deals=tuple(row.deal for row in rows[:filled])))
        if result.played > self.length:
            self.errors["length"] = f"Anzahl der Spiele: Eingetragen sind {result.played}."
        if saving and not filled:
            self.errors["player-1"] = "Spiel 1: Bitte mindestens ein Spiel eintragen."
        self.result = None if self.errors else result
        self.lines = [self._line(index, row, result) for index, row in enumerate(rows)]

    @staticmethod
    def fields_of(stored: Result) -> Typed:
        fields = MultiDict({"length": str(stored.list.length or stored.played)})
        for number, row in enumerate(stored.rows, 1):
            fields[f"player-{number}"], fields[f"entry-{number}"] = _cells_of(row, stored.list)
        return fields

    def _is_passed(self, index: int) -> bool:
        return self._cells[index][0].lower() in _PASSED

    def _play(self, evening: Evening, index: int) -> PlayedRow:
        """A faulty row counts as passed, so that the rows below it are checked too."""
        try:
            return evening.play(self._deal(evening, index))
        except RuleError as error:
            field = "entry" if error.field in ("entry", "value") else "player"
            self.errors[f"{field}-{index + 1}"] = f"Spiel {index + 1}: {error.message}"
            return evening.play(PassedDeal())

    def _deal(self, evening: Evening, index: int) -> Deal:
        who, written = self._cells[index]
        old = self.stored.rows[index] if index < len(self.stored.rows) else None
        entry, head = parse_number(written), self.stored.list
        if old and (who, entry) == (_cells_of(old, head)[0], _entry(old, head) or None):
            return old.deal
        table = old.table if old else self.stored.list.seated
        dealer = old.dealer if old else evening.upcoming(table).dealer
        # The paper's entry holds every doubling, whatever the Bock queue would say.
        row = PassedDeal(table=table, dealer=dealer, bock=False, ramsch_slot=False)
        if self._is_passed(index):
            if written not in ("", "0"):
                raise RuleError("entry", "Ein eingepasstes Spiel hat keinen Spielwert.")
            return row
        declarer = self._declarer(who)
        if not entry:
            raise RuleError("entry", "Bitte den Spielwert eingeben, etwa 48 oder −96.")
        if "any_dealer" in self.typed and declarer in table:
            seat = table.index(dealer)
            dealer = next(d for d in table[seat:] + table[:seat] if declarer in playing(table, d))
        return replace(self._game(declarer, entry), table=table, dealer=dealer)

    def _declarer(self, who: str) -> int:
        """By his number, his name, or as much of it as tells him from the others."""
        numbers = [str(number) for number in range(1, len(self._names) + 1)]
        names = [name.lower() for name in self._names]
        for known in (numbers, names):
            if who.lower() in known:
                return known.index(who.lower())
        found = [player for player, name in enumerate(names) if name.startswith(who.lower())]
        if len(found) != 1:
            raise RuleError(
                "player", f"Bitte den Spieler als 1 bis {len(names)} eingeben, eingepasst als 0."
            )
        return found[0]

    def _game(self, declarer: int, entry: int) -> ValueDeal:
        """With as few doublings as explain the entry."""
        rules = self.stored.list.rules
        bock = rules.bock_rounds or bool(rules.bock_triggers)
        kontras = _MOST_DOUBLINGS * rules.kontra
        factor = loss_factor(self.stored.list.scoring, rules) if entry < 0 else 1
        for doublings in range(kontras + bock + 1):
            value, rest = divmod(abs(entry), factor * 2**doublings)
            if value in GAME_VALUES and not rest:
                return ValueDeal(
                    declarer=declarer,
                    value=value,
                    won=entry > 0,
                    doublings=min(doublings, kontras),
                    bock=doublings > kontras,
                    ramsch_slot=False,
                )
        hint = " Verlorene Spiele bitte doppelt eintragen." if -entry in GAME_VALUES else ""
        raise RuleError("entry", f"Kein Spiel zählt {points(entry)}.{hint}")

    def _line(self, index: int, row: PlayedRow, result: Result) -> Line:
        running, now, head = None, None, self.stored.list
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
            names = listed([self._names[player] for player in old.scorers])
            stored = f"{names} {signed(_entry(old, head))}" if names else "eingepasst"
        return Line(self._names[row.dealer], running, stored, row.ends_round)


def _entry(row: PlayedRow, head: SkatList) -> int:
    return written_entry(row.outcome, head.scoring, head.rules)


def _cells_of(row: PlayedRow, head: SkatList) -> tuple[str, str]:
    entry = str(_entry(row, head) or "")
    if isinstance(row.deal, RamschDeal):
        return "Ramsch", entry
    return str(row.scorers[0] + 1 if row.scorers else 0), entry
