"""A group's records in words, for their page, the table's cards and the year's review."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations, islice
from typing import NamedTuple, get_args

from app.language import joined, pgettext, phrase, t
from app.rules.dates import spoken_day
from app.rules.games import Game, game_name
from app.rules.groups.records import Career, Duel, Feat, Gathering, Mark, careers, holders
from app.rules.groups.shares import Share
from app.rules.standings import Placing
from app.rules.statistics import Record, combined
from app.rules.words import points
from app.store import StoredGroup
from app.store.groups.stored import Evening
from app.web.competitions.views.highlights import few_names
from app.web.lists.views.statistics import share_won

# Each feat's title and anchor, and what it counts.
FEATS: dict[Feat, tuple[str, str, str]] = {
    "highest_game": (
        phrase("Höchstes Spiel"),
        "spiel",
        phrase("Gewonnen. Kontra und Bock zählen nicht mit."),
    ),
    "best_evening": (
        phrase("Bester Abend"),
        "abend",
        phrase("Die Punkte aus allen Listen eines Tages."),
    ),
    "winning_run": (
        phrase("Längste Siegesserie"),
        "serie",
        phrase("In Folge gewonnene Spiele als Alleinspieler, auch über Listen und Abende hinweg."),
    ),
    "ramsch_lost": (
        phrase("Meiste Ramsch verloren"),
        "ramsch",
        phrase("Ein Durchmarsch zählt nicht mit."),
    ),
    "wins": (phrase("Meiste Abendsiege"), "siege", phrase("Bei Gleichstand gewinnen alle Ersten.")),
    "attendance": (phrase("Am häufigsten dabei"), "dabei", phrase("Die Zahl der Abende.")),
}
FEWEST_OF_A_KIND = 5
"""With fewer games of a kind, nobody is named as the best at it."""
MOST_PAIRED = 6
_COUNTS = {"ramsch_lost", "wins", "attendance"}
_PLACES = 3
_MOST_ENTRIES = 5


class Entry(NamedTuple):
    """One member's line in a record."""

    rank: int
    name: str
    figure: str
    game: str
    when: str
    date: datetime.date
    """The evening that it leads to."""


@dataclass(frozen=True)
class Board:
    """One record, with the runners-up."""

    feat: Feat
    entries: Sequence[Entry]
    """All who hold it, and then the next places as far as they fit whole."""

    @property
    def title(self) -> str:
        return FEATS[self.feat][0]

    @property
    def anchor(self) -> str:
        return FEATS[self.feat][1]

    @property
    def about(self) -> str:
        return FEATS[self.feat][2]

    @property
    def shown(self) -> Sequence[Entry]:
        return self.entries[:_MOST_ENTRIES]

    @property
    def folded(self) -> Sequence[Entry]:
        return self.entries[_MOST_ENTRIES:]

    @cached_property
    def first(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.rank == 1]

    @property
    def who(self) -> str:
        return few_names([entry.name for entry in self.first])

    @property
    def detail(self) -> str:
        """For a card: "Mia, Grand ouvert", "Tom, 12. März", or only who holds the record."""
        one, *others = self.first
        if others or self.feat in _COUNTS:
            return self.who
        return joined(", ", [one.name, one.game or one.when])


class Kind(NamedTuple):
    """The games of one kind."""

    key: str
    name: str
    won: int
    played: int
    percent: int
    best: str = ""
    """Who wins the greatest share of them, and how much that is."""


class Pair(NamedTuple):
    one: Placing
    other: Placing
    duel: Duel


@dataclass(frozen=True)
class Records:
    """Of one year, or for None of all time."""

    group: StoredGroup
    year: int | None

    @cached_property
    def evenings(self) -> list[Evening]:
        return self.group.played(self.year)

    @cached_property
    def careers(self) -> dict[str, Career]:
        """With the guests."""
        gatherings = (Gathering(one.date, one.lines, _shares(one)) for one in self.evenings)
        return careers(self.group.terms.scoring, gatherings)

    @cached_property
    def members(self) -> dict[str, Career]:
        """Those who can hold a record, in the order of their names."""
        roster = sorted(self.group.roster, key=lambda player: player.name.casefold())
        played = self.careers
        return {one.id: played[one.id] for one in roster if one.id in played and not one.guest}

    @cached_property
    def placings(self) -> list[Placing]:
        """The table, without those who have not played."""
        return [placing for placing in self.group.standings(self.year) if placing.series]

    def boards(self) -> Iterator[Board]:
        """The records that somebody holds. It is lazy, since the table's page takes only four."""
        for feat in FEATS:
            found = holders(feat, self.members)
            beyond = found[_MOST_ENTRIES].rank if found[_MOST_ENTRIES:] else _PLACES + 1
            entries = [
                self.entry(feat, rank, member, mark)
                for rank, member, mark in found
                if rank == 1 or rank < min(beyond, _PLACES + 1)
            ]
            if entries:
                yield Board(feat, entries)

    def entry(self, feat: Feat, rank: int, member: str, mark: Mark) -> Entry:
        when = spoken_day(mark.date, self.year)
        if mark.since and mark.since != mark.date:
            when = pgettext(
                "dates",
                "%(first)s bis %(last)s",
                first=spoken_day(mark.since, mark.date.year),
                last=when,
            )
        if mark.times > 1 and mark.since:
            when = t("%(count)s-mal, zuerst %(when)s", count=mark.times, when=when)
        elif mark.times > 1:
            when = t("an %(count)s Abenden, zuerst %(when)s", count=mark.times, when=when)
        elif feat in _COUNTS and mark.value > 1:
            when = pgettext("record", "zuletzt %(when)s", when=when)
        return Entry(rank, self.group.names[member], points(mark.value), mark.game, when, mark.date)

    @cached_property
    def games(self) -> Record:
        """Those of the members. The guests' are left out."""
        return combined(career.games for career in self.members.values())

    @property
    def kinds(self) -> list[Kind]:
        return [kind._replace(best=self._best_at(kind.key)) for kind in kinds(self.games)]

    @cached_property
    def pairs(self) -> list[Pair]:
        """Among the table's first, with the one who leads named first."""
        first = self.placings[:MOST_PAIRED]
        ids = {placing.id for placing in first}
        duels = {who: self.careers[who].duels(who, ids) for who in ids}
        found = []
        for one, other in combinations(first, 2):
            if duel := duels[one.id].get(other.id):
                behind = duel.behind > duel.ahead
                turned = Pair(other, one, duels[other.id][one.id])
                found.append(turned if behind else Pair(one, other, duel))
        return found

    @property
    def incomplete(self) -> bool:
        """Whether the single games of some list or evening are unknown."""
        lists = (one for evening in self.evenings for one in evening.lists)
        return any(evening.results for evening in self.evenings) or any(
            (share.won or share.lost) and not share.games for one in lists for share in one.shares
        )

    def _best_at(self, game: str) -> str:
        shares = {
            member: Fraction(career.games.won[game], career.games.played[game])
            for member, career in self.members.items()
            if career.games.played[game] >= FEWEST_OF_A_KIND
        }
        if not (best := max(shares.values(), default=0)):
            return ""
        names = [self.group.names[member] for member, share in shares.items() if share == best]
        percent = share_won(best.numerator, best.denominator)
        return joined(", ", [few_names(names), t("%(percent)s\u00a0%%", percent=percent)])


def record_cards(group: StoredGroup, year: int | None) -> list[Board]:
    """The first records, for the table's page: four or two, so that they fill their rows."""
    boards = list(islice(Records(group, year).boards(), 4))
    return boards[: len(boards) // 2 * 2]


def kinds(record: Record) -> list[Kind]:
    """The kinds of game that were played, and last those games whose kind is not known."""
    names = {game: game_name(game) for game in get_args(Game)} | {"unnamed": t("Ohne Spielart")}
    return [
        Kind(kind, name, record.won[kind], played, share_won(record.won[kind], played))
        for kind, name in names.items()
        if (played := record.played[kind])
    ]


def _shares(evening: Evening) -> Iterator[tuple[str, Share | None]]:
    for one in evening.lists:
        # A paper footer in Bierlachs has no lines: it counts neither in the table nor here.
        if one.lines:
            for share in one.shares:
                yield one.members[share.column], share
    for result in evening.results:
        for member in result.totals:
            yield member, None
