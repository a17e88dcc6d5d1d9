"""A group's table, which adds up evenings. An evening is a date."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from app.language.phrases import nphrase, phrase
from app.rules.competition import Roster
from app.rules.errors import RuleError, check_range
from app.rules.groups.terms import GroupTerms
from app.rules.standings import Line, Placing, season_standings

MAX_TOTAL = 1_000_000
MOST_AT_AN_EVENING = 200
YEARS = range(1900, 2101)


@dataclass(frozen=True, kw_only=True, slots=True)
class TypedEvening:
    """An evening that is known only by its totals. It carries no money."""

    id: str
    date: datetime.date
    totals: Mapping[str, int]
    """By member's id."""

    @property
    def lines(self) -> list[Line]:
        return [
            Line(player=member, total=total, won=0, lost=0, fee_cents=0, final=True)
            for member, total in self.totals.items()
        ]


def check_date(date: datetime.date) -> None:
    check_range("date", phrase("Jahr des Datums"), date.year, YEARS[0], YEARS[-1])


def check_number_of_totals(count: int) -> None:
    if not 1 <= count <= MOST_AT_AN_EVENING:
        raise RuleError(
            "totals",
            phrase(
                "Punkte: Bitte für 1 bis %(most)s Spieler Punkte angeben.", most=MOST_AT_AN_EVENING
            ),
        )


def summed(played: Iterable[Line]) -> tuple[Line, ...]:
    """One line for each player, from all the lines of one evening."""
    found: dict[str, Line] = {}
    for line in played:
        before = found.get(line.player)
        found[line.player] = (
            replace(
                line,
                total=before.total + line.total,
                won=before.won + line.won,
                lost=before.lost + line.lost,
            )
            if before
            else line
        )
    return tuple(found.values())


def table(
    terms: GroupTerms, roster: Roster, evenings: Sequence[Sequence[Line]]
) -> tuple[Placing, ...]:
    """The standings over these evenings. A `Placing` counts evenings as its `series`.

    Guests are left out, and so is a retired member who played on none of them.
    """
    played = [line for evening in evenings for line in evening]
    took_part = {line.player for line in played}
    members = [player for player in roster if player.id in took_part or not player.left]
    return season_standings(terms.for_standings, members, played)


def evenings_words(count: int) -> str:
    return nphrase("%(num)s Abend", "%(num)s Abende", count)
