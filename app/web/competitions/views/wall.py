"""The screens through which the projector pages, and how much each of them holds."""

from dataclasses import dataclass
from textwrap import shorten
from typing import NamedTuple

from app.language import pgettext, t
from app.rules.standings import Placing
from app.rules.teams import TeamPlacing
from app.store import StoredSeries
from app.web.competitions.views import clocks, hall
from app.web.competitions.views.movement import Movement
from app.web.competitions.views.paging import Part, parts
from app.web.competitions.views.ranked import number
from app.web.competitions.views.ranking import Ranking
from app.web.competitions.views.seats import all_seats
from app.web.competitions.views.teams import TeamTable, team_tables


class Layout(NamedTuple):
    """One class of static/css/projector.css, and what it fits at 1024 × 768."""

    name: str
    rows: int
    long_from: int
    """A name of this many letters is set smaller."""


_PLAYERS = (
    Layout("few", 8, 22),
    Layout("dozen", 12, 28),
    Layout("some", 24, 20),
    Layout("many", 36, 16),
)
_TEAMS = (Layout("few", 8, 22), Layout("pairs", 16, 14))
# In three columns, a name of this length may take four lines. A screen has room for only a few.
_VERY_LONG, _MOST_VERY_LONG = 27, 3
_MOST_LETTERS_OF_MEMBERS = {"few": 120, "pairs": 56}
# While players look for their seats, only so many screens of each ranking come in between.
_SCREENS_BESIDE_SEATS = 2
# In a large hall, some still look for their seats while the first table plays its first round.
_LARGE_HALL, _FIRST_ROUND = 36, 4
_MOST_LETTERS_IN_A_CAPTION = 16
_SECONDS, _HURRIED_SECONDS, _HURRIED_FROM_SCREENS = 10, 6, 10


class Entry(NamedTuple):
    """One row of a screen."""

    name: str
    figure: str
    note: str = ""
    """Stands with the figure."""
    placing: Placing | TeamPlacing | None = None
    movement: Movement | None = None
    members: str = ""


@dataclass(frozen=True)
class Screen:
    view: str
    """The value of `zeige` that pins it."""
    caption: str
    layout: Layout
    part: Part[Entry]


@dataclass(frozen=True)
class Wall:
    screens: list[Screen]
    """Empty if the clock alone is shown."""
    choices: dict[str, str]
    """The views that it can be pinned to, with their labels."""

    @property
    def seconds(self) -> int:
        """How long each screen stays."""
        return _HURRIED_SECONDS if len(self.screens) >= _HURRIED_FROM_SCREENS else _SECONDS


def wall(ranking: Ranking, pinned: str) -> Wall:
    """A pinned view that has nothing to show gives way to the usual course."""
    series, tables = hall.current_series(ranking), team_tables(ranking)
    rankings = [_places(ranking, series), *map(_teams, tables)]
    seats = _seats(ranking, series) if series else []
    choices = {"tabelle": t("Tabelle")} | {table.key: table.heading for table in tables}
    choices |= {"plaetze": t("Sitzplätze"), "uhr": pgettext("clock", "Uhr")}
    if pinned == "uhr" and clocks.shown(series):
        return Wall([], choices)
    chosen = [one for screens in (*rankings, seats) for one in screens if one.view == pinned]
    return Wall(chosen or _course(ranking, series, rankings, seats), choices)


def _course(
    ranking: Ranking, series: StoredSeries | None, rankings: list[list[Screen]], seats: list[Screen]
) -> list[Screen]:
    standings = [screen for screens in rankings for screen in screens]
    if not (series and seats):
        return standings
    if not ranking.played and not series.started:
        return seats
    if series.clock:
        return standings
    first = [screen for screens in rankings for screen in screens[:_SCREENS_BESIDE_SEATS]]
    if not series.started:
        return seats + first
    large = sum(len(screen.part.items) for screen in seats) > _LARGE_HALL
    early = all(table.summary.played < _FIRST_ROUND for table in series.tables)
    return first + seats if large and early else standings


def _places(ranking: Ranking, series: StoredSeries | None) -> list[Screen]:
    tables = hall.seats(series)
    entries = [
        Entry(
            ranking.name.text(placing),
            ranking.result.text(placing),
            t("Tisch %(table)s", table=tables[placing.id]) if placing.id in tables else "",
            placing,
            ranking.movement(placing),
        )
        for placing in ranking.placings
    ]
    layout, pages = _paged(entries)
    caption = " · ".join([ranking.subtitle, *[t("Schnitt")] * ranking.averaged])
    return [Screen("tabelle", caption, layout, page) for page in pages]


def _teams(table: TeamTable) -> list[Screen]:
    layout = _TEAMS[len(table.placings) > _TEAMS[0].rows]
    entries = []
    for team in table.placings:
        name, members = table.name(team), table.members(team)
        fits = len(members) <= _MOST_LETTERS_OF_MEMBERS[layout.name]
        points = (
            t("%(points)s Punkte", points=number(team.total)) if table.league and team.rank else ""
        )
        entries.append(Entry(name, table.result(team), points, team, members=members * fits))
    caption = f"{table.heading} · {table.ranking.progress}"
    return [Screen(table.key, caption, layout, page) for page in parts(entries, layout.rows)]


def _seats(ranking: Ranking, series: StoredSeries) -> list[Screen]:
    entries = [
        Entry(
            seat.player.name,
            t("Tisch %(table)s", table=seat.table),
            pgettext("seat", "Platz %(seat)s", seat=seat.number) if seat.number else "",
        )
        for seat in all_seats(series)
    ]
    if not entries:
        return []
    layout, pages = _paged(entries)
    heading = f"{t('Sitzplätze')} · {ranking.names.full(series)}"
    return [Screen("plaetze", heading + _span(page), layout, page) for page in pages]


def _span(page: Part[Entry]) -> str:
    """Which names are on one of several pages, as in " · Anna bis Karl"."""
    first, last = (_first_words(page.items[at].name) for at in (0, -1))
    names = pgettext("range", "%(first)s bis %(last)s", first=first, last=last)
    return f" · {names}" if page.count > 1 else ""


def _first_words(name: str) -> str:
    most = _MOST_LETTERS_IN_A_CAPTION
    return shorten(name, most, placeholder="").rstrip(",-") or f"{name[: most - 1]}…"


def _paged(entries: list[Entry]) -> tuple[Layout, list[Part[Entry]]]:
    """As few pages as possible, in the largest type that they allow."""
    pages = _evenly(entries, _PLAYERS[-1].rows)
    very_long = (sum(len(one.name) >= _VERY_LONG for one in page.items) for page in pages)
    if max(very_long) > _MOST_VERY_LONG:
        pages = _evenly(entries, _PLAYERS[-2].rows)
    return next(one for one in _PLAYERS if len(pages[0].items) <= one.rows), pages


def _evenly(entries: list[Entry], most: int) -> list[Part[Entry]]:
    count = len(parts(entries, most))
    return parts(entries, max(1, -(-len(entries) // count)))
