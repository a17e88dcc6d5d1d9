"""The API's models for a competition."""

import datetime
from decimal import Decimal

from app.rules import HouseRules, Scoring
from app.rules.clock import Clock
from app.rules.competition import Player, Ranking, TeamRanking
from app.rules.lots import Lot
from app.rules.prizes import Prize, PrizeKind
from app.rules.publicity import Publicity
from app.store.competitions.stored import Seated
from app.web.common.api.models import Absent, Shape
from app.web.lists.api.models import ListLinks


class CompetitionLinks(Shape):
    """Absolute URLs. Only a writer is told `edit`, `api`, `tables_pdf`, `website` and `full_…`."""

    edit: str | Absent = None
    api: str | Absent = None
    tables_pdf: str | Absent = None
    website: str | Absent = None
    """The public view as a ZIP of static pages. `?pdf=0` leaves out the PDFs."""
    view: str
    view_api: str
    embed: str
    pdf: str
    csv: str
    xlsx: str
    logo: str | Absent = None
    group: str | Absent = None
    """The reading page of the group that holds it, unless that would show what is hidden."""
    full_view: str | Absent = None
    """While `public` hides something: the standings with all of it. It cannot write."""
    full_pdf: str | Absent = None
    full_csv: str | Absent = None
    full_xlsx: str | Absent = None


class TableLinks(ListLinks):
    """The organiser's own two links still write when the series is closed."""

    organiser_edit: str | Absent = None
    organiser_api: str | Absent = None


class NoLinks(Shape):
    """The list would show what is hidden from this link."""


class PlacingState(Shape):
    """One row of the standings. A reading link gets no key for what `public` hides."""

    id: str
    name: str
    guest: bool
    rank: int | None
    """Null for a player with too few series."""
    total: int | Absent = None
    """Of the series that count, as are `won` and `lost`."""
    average: Decimal | None = None
    """Per counted series, to two decimals. The ranking uses the exact value."""
    won: int | Absent = None
    lost: int | Absent = None
    series: int | Absent = None
    """In how many he has sat through a deal. Being seated is not enough."""
    counted: int | Absent = None
    fee_cents: int | Absent = None
    """What he owes the kitty, from all his series."""
    adjusted: int | Absent = None
    """The points of his adjustments, which `total` includes."""
    carried: int | Absent = None
    """The series of his adjustments."""
    dates: int | None = None
    """On how many he has played. Null unless there is a minimum of them."""
    prize_cents: int | Absent = None
    """All that he wins as things stand, without a team's prize. Not in a date's standings."""


class TeamState(Shape):
    """One row of the standings of the teams, or of the tandems."""

    id: str
    name: str
    rank: int | None
    """Null while none of its players has a result."""
    total: int
    won: int | Absent = None
    lost: int | Absent = None
    match_points: int | Absent = None
    """If `team_ranking` is `places`."""
    players: tuple[str, ...]
    """Their ids."""


class AwardState(Shape):
    """What one player, team or tandem wins in one contest."""

    kind: PrizeKind
    category: str
    series: int | None
    id: str
    name: str
    rank: int
    cents: int
    items: tuple[str, ...]


class PayoutState(Shape):
    entry_fees_cents: int
    extra_cents: int
    loss_fees_cents: int
    pot_cents: int
    paid_out_cents: int
    kitty_cents: int
    """What is left of all that came in."""
    shortfall_cents: int
    """What the pot lacks to pay `prizes` and `prize_amounts_cents` in full."""
    scale_cents: tuple[int, ...]
    """The prize of each place, before ties."""
    awards: tuple[AwardState, ...]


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
    links: TableLinks | NoLinks


class SeriesState(Shape):
    number: int
    date: datetime.date
    seating: Seated
    """How it really was seated: `season` is by the season's standing."""
    closed: bool
    clock: Clock | Absent = None
    tables: tuple[TableState, ...]


class ServerTime(Shape):
    now: float
    """In seconds since 1970 (UTC)."""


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
    standings: tuple[PlacingState, ...]
    missing: tuple[MissingTable, ...]
    kitty_cents: int | Absent = None


class DeskTerms(Shape):
    """The terms for championships, teams and prizes."""

    minimum_divisor: int | None = None
    drop_worst_from: tuple[int, ...] | Absent = None
    minimum_dates: int | None = None
    team_ranking: TeamRanking | Absent = None
    entry_fee_cents: int | Absent = None
    prize_extra_cents: int | Absent = None
    prize_shares: tuple[Decimal, ...] | Absent = None
    prize_amounts_cents: tuple[int, ...] | Absent = None
    prizes: tuple[Prize, ...] | Absent = None


class CompetitionState(DeskTerms):
    links: CompetitionLinks
    title: str
    scoring: Scoring
    rounds: int
    rules: HouseRules
    ranking: Ranking
    minimum_series: int | None
    best_series: int | None
    club: str | Absent = None
    public: Publicity | Absent = None
    players: tuple[Player, ...]
    """Only a writer is told `paid` and `present_on`."""
    standings: tuple[PlacingState, ...]
    """The season's, best first and without guests."""
    teams: tuple[TeamState, ...] = ()
    tandems: tuple[TeamState, ...] = ()
    lots: tuple[Lot, ...] | Absent = None
    """For a writer, as is `payout`."""
    payout: PayoutState | Absent = None
    missing: tuple[MissingTable, ...]
    """What the standings lack, the latest series first."""
    dates: tuple[DateState, ...]
    series: tuple[SeriesState, ...]
    kitty_cents: int | Absent = None


class TermsPatch(DeskTerms):
    """The keys to change. Null clears `best_series` and the minimums."""

    title: str | Absent = None
    scoring: Scoring | Absent = None
    rounds: int | Absent = None
    rules: HouseRules | Absent = None
    """A rule that is left out stays as it is."""
    ranking: Ranking | Absent = None
    minimum_series: int | None = None
    best_series: int | None = None
    club: str | Absent = None
    public: Publicity | Absent = None
    """A key that is left out stays as it is."""
