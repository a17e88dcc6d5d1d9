"""The API's models for a competition."""

import datetime

from app.rules import HouseRules, Scoring
from app.rules.competition import Player, Ranking
from app.rules.standings import Placing
from app.store.competitions.stored import Seated
from app.web.common.api.models import Absent, Shape
from app.web.lists.api.models import ListLinks


class CompetitionLinks(Shape):
    """Absolute URLs. Only the writing link is told `edit`, `api` and `tables_pdf`."""

    edit: str | Absent = None
    api: str | Absent = None
    tables_pdf: str | Absent = None
    view: str
    view_api: str
    embed: str
    pdf: str
    csv: str
    xlsx: str


class TableLinks(ListLinks):
    """The organiser's own two links still write when the series is closed."""

    organiser_edit: str | Absent = None
    organiser_api: str | Absent = None


class TableState(Shape):
    number: int
    players: tuple[str, ...]
    """The names on its list."""
    player_ids: tuple[str, ...]
    seated: tuple[str, ...]
    """The ids of those at the table after its last move, clockwise."""
    revision: int
    """The list's."""
    played: int
    length: int | None
    finished: bool
    paper: bool
    """Whether the list has only totals."""
    links: TableLinks


class SeriesState(Shape):
    number: int
    date: datetime.date
    seating: Seated
    """How it really was seated: `season` is by the season's standing."""
    closed: bool
    tables: tuple[TableState, ...]


class MissingTable(Shape):
    """A table of a closed series whose list is empty or unfinished."""

    series: int
    table: int
    players: tuple[str, ...]
    played: int
    length: int | None


class DateState(Shape):
    date: datetime.date
    series: tuple[int, ...]
    standings: tuple[Placing, ...]
    missing: tuple[MissingTable, ...]
    kitty_cents: int


class CompetitionState(Shape):
    links: CompetitionLinks
    title: str
    scoring: Scoring
    rounds: int
    rules: HouseRules
    ranking: Ranking
    minimum_series: int | None
    best_series: int | None
    players: tuple[Player, ...]
    standings: tuple[Placing, ...]
    """The season's, best first and without guests."""
    missing: tuple[MissingTable, ...]
    """What the standings lack, the latest series first."""
    dates: tuple[DateState, ...]
    series: tuple[SeriesState, ...]
    kitty_cents: int


class TermsPatch(Shape):
    """The keys to change. Null clears `minimum_series` and `best_series`."""

    title: str | Absent = None
    scoring: Scoring | Absent = None
    rounds: int | Absent = None
    rules: HouseRules | Absent = None
    """A rule that is left out stays as it is."""
    ranking: Ranking | Absent = None
    minimum_series: int | None = None
    best_series: int | None = None
