"""A list from a file, made into the list of a competition's table."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.documents import list_json
from app.language import t
from app.rules import PointsDeal, RamschDeal, Result, RuleError, SkatList, score
from app.rules.lists import NO_GAMES, SCORING_NAMES
from app.rules.plurals import deals_words
from app.rules.reseating import brought_over, scoring_players
from app.rules.words import listed, points
from app.spreadsheets.cells import quoted
from app.store import Place, StoredList
from app.store.competitions.table_edits import with_rows, with_totals
from app.store.competitions.table_moves import NO_FOOTER
from app.web.common.digest import digest
from app.web.common.forms.fields import Typed
from app.web.competitions.forms.paper_rows import has_ramsch


@dataclass(frozen=True)
class AskedName:
    """A name in the file that nobody at the table has."""

    name: str
    chosen: str
    """A player's id, or empty."""

    @property
    def field(self) -> str:
        return f"seat-{self.name}"


class TableFileForm:
    """`result` is the table's list as it would be stored. It is None while something is open."""

    def __init__(self, source: Result, stored: StoredList, place: Place, typed: Typed) -> None:
        self._source, self._stored, self._place = source, stored, place
        head = stored.result.list
        present = {player: place.players.index(player) for player in place.taking_part}
        by_name = {head.players[at].lower(): at for at in present.values()}
        names = source.list.players
        self._column = {
            own: by_name[name.lower()] for own, name in enumerate(names) if name.lower() in by_name
        }
        self.free = {
            player: head.players[at]
            for player, at in present.items()
            if at not in self._column.values()
        }
        """Whom the other names may mean, by id."""
        self.asked = self._match(typed, present)
        self.played = source.played if source.list.totals is None else source.list.length
        self.length = head.length
        self.own_length = bool(self.played) and typed.get("played") == str(self.played)
        """Whether the table's list is to end with the file's last deal."""
        self.error = ""
        self.result: Result | None = None
        try:
            self._check()
            if all(one.chosen for one in self.asked) and not self.is_too_long:
                self.result = score(self._placed())
        except RuleError as error:
            self.error = error.message

    @property
    def is_too_long(self) -> bool:
        """Whether the file has more deals than planned, and that is yet to be agreed to."""
        return self.length is not None and (self.played or 0) > self.length and not self.own_length

    def _match(self, typed: Typed, present: Mapping[str, int]) -> list[AskedName]:
        asked = []
        for own in scoring_players(self._source):
            if own not in self._column:
                one = AskedName(self._source.list.players[own], "")
                if (chosen := typed.get(one.field, "")) in self.free:
                    one, self._column[own] = replace(one, chosen=chosen), present[chosen]
                asked.append(one)
        return asked

    def _check(self) -> None:
        if not (self._source.rows or self._source.list.totals):
            raise RuleError("file", t("In der Datei steht kein Spiel."))
        if len(self.asked) > len(self.free):
            raise RuleError(
                "file",
                t(
                    "In der Datei spielen mehr Leute als an diesem Tisch. Ist es die richtige "
                    "Datei? Kam jemand dazu, bitte erst unter „Jemand kommt oder geht“ eintragen."
                ),
            )
        chosen = [one.chosen for one in self.asked if one.chosen]
        if twice := [player for player in chosen if chosen.count(player) > 1]:
            raise RuleError(
                "file", t("Namen: %(name)s ist zweimal gewählt.", name=self.free[twice[0]])
            )

    def _placed(self) -> SkatList:
        old, place, footer = self._stored.result, self._place, self._source.list.totals
        length = self.played if self.own_length else None
        if footer is not None:
            if not self._stored.takes_footer:
                raise RuleError("totals", NO_FOOTER)
            lines = {at: footer[own] for own, at in self._column.items()}
            totals = [lines.get(at, NO_GAMES) for at in range(len(old.list.players))]
            return with_totals(replace(old.list, deals=()), totals, length)
        head = replace(old.list, deals=(), totals=None)
        rows = brought_over(self._source, self._column, head, place.players, place.line_up(old))
        return with_rows(old.list, rows, length, place)

    def difference(self) -> str:
        """The file's own totals, if they are not those that count at the table."""
        if self.result is None:
            return ""
        source, placed = self._source.players, self.result.players
        pairs = [(source[own], placed[at]) for own, at in sorted(self._column.items())]
        if all(there.total == here.total for there, here in pairs):
            return ""
        told = ", ".join(f"{there.name} {points(there.total)}" for there, _ in pairs)
        return t(
            "Gerechnet ist mit der Wertung (%(scoring)s), den Regeln und der Sitzordnung des "
            "Turniers. Die Datei allein ergäbe: %(totals)s.",
            scoring=SCORING_NAMES[self.result.list.scoring],
            totals=told,
        )

    def notes(self) -> list[str]:
        """What the table makes of the file, where that may surprise."""
        if self.result is None:
            return []
        head, notes = self.result.list, []
        missing = [
            quoted(head.players[at])
            for at, player in enumerate(self._place.players)
            if player in self._place.taking_part and at not in self._column.values()
        ]
        if missing:
            notes.append(t("Die Datei hat kein Spiel von %(names)s.", names=listed(missing)))
        free = sum(isinstance(deal, PointsDeal) and not deal.extra for deal in head.deals)
        if free and head.scoring != "plain":
            notes.append(
                t(
                    "%(games)s mit freien Punkten: Die zählen, wie sie dastehen, und weder als "
                    "gewonnen noch als verloren.",
                    games=deals_words(free),
                )
            )
        if unagreed := _unagreed(head):
            notes.append(
                t(
                    "Im Turnier nicht vereinbart, aber mitgezählt: %(rules)s.",
                    rules=listed(unagreed),
                )
            )
        return notes


def _unagreed(head: SkatList) -> list[str]:
    rules, deals = head.rules, head.deals
    found = {
        t("Verdopplungen"): any(getattr(deal, "doublings", 0) for deal in deals)
        and not rules.kontra,
        "Bock": any(deal.bock for deal in deals) and not rules.has_bock,
        "Ramsch": any(isinstance(deal, RamschDeal) for deal in deals) and not has_ramsch(rules),
    }
    return [name for name, is_found in found.items() if is_found]


def fingerprint(result: Result) -> str:
    """Equal for two states of one table's list that hold the same and count the same."""
    deals = tuple(replace(deal, id=None) for deal in result.list.deals)
    document = list_json(replace(result.list, deals=deals))
    held = [document.get(name) for name in ("deals", "totals", "length")]
    counted = [player.total for player in result.players]
    return digest(held, counted, length=24)
