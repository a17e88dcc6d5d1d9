"""The API's models for a group."""

import datetime
from decimal import Decimal

from pydantic import Field

from app.rules import HouseRules, Scoring
from app.rules.competition import Ranking
from app.rules.groups.cash import Kind
from app.rules.groups.imports.matches import Answer
from app.web.common.api.models import Absent, LinkChoice, Shape
from app.web.competitions.api.models import CompetitionLinks, NoLinks, TermsPatch
from app.web.lists.api.models import ListLinks


class GroupLinks(Shape):
    """Absolute URLs. Only the writing link is told `edit`, `api` and `website`."""

    edit: str | Absent = None
    api: str | Absent = None
    website: str | Absent = None
    """The public view as a ZIP of static pages. `?pdf=0` leaves out the PDFs."""
    view: str
    view_api: str
    embed: str
    season_embed: str
    """Always shows the current season."""
    logo: str | Absent = None


class OtherName(Shape):
    id: str
    name: str


class MemberState(Shape):
    id: str
    """Survives renaming."""
    name: str
    guest: bool
    left: bool
    other_names: tuple[OtherName, ...]
    """Those that were merged into this member."""


class GroupPlacing(Shape):
    id: str
    name: str
    rank: int | None
    """Null with too few evenings."""
    total: int
    won: int
    lost: int
    evenings: int
    average: Decimal | None
    """Per evening, to two decimals. The ranking uses the exact value."""


class HeldList(Shape):
    id: str | Absent = None
    title: str
    date: datetime.date
    players: tuple[str, ...]
    played: int
    finished: bool
    adopted: bool
    links: ListLinks | NoLinks


class HeldResult(Shape):
    id: str
    date: datetime.date
    totals: dict[str, int]


class HeldCompetition(Shape):
    id: str | Absent = None
    title: str
    adopted: bool
    current: bool
    """Whether it is the current season."""
    links: CompetitionLinks


class Account(Shape):
    id: str
    name: str
    balance_cents: int
    """Positive if he is to get money."""


class ProposedPayment(Shape):
    """Null stands for the kitty."""

    payer: str | None
    payee: str | None
    cents: int


class BookingState(Shape):
    id: int
    kind: Kind
    cents: int
    date: datetime.date
    member: str | None
    to: str | None
    note: str
    evening: datetime.date | None
    """The evening that it settles."""
    cancelled: datetime.date | None
    """The day on which it was cancelled."""


class GroupState(Shape):
    """A reading link gets no `id`, and no key from `accounts` on unless `public_money` is set."""

    links: GroupLinks
    id: str | Absent = None
    title: str
    scoring: Scoring
    rules: HouseRules
    ranking: Ranking
    minimum_evenings: int | None
    public_money: bool
    members: tuple[MemberState, ...]
    """With the guests and the retired."""
    years: tuple[int, ...]
    standings: tuple[GroupPlacing, ...]
    """Best first, and without guests."""
    lists: tuple[HeldList, ...]
    results: tuple[HeldResult, ...]
    competitions: tuple[HeldCompetition, ...]
    accounts: tuple[Account, ...] | Absent = None
    cash_cents: int | Absent = None
    settled_cents: int | Absent = None
    """What the kitty will hold once all have settled."""
    payments: tuple[ProposedPayment, ...] | Absent = None
    """How to settle all."""
    bookings: tuple[BookingState, ...] | Absent = None


class ReportedEvening(Shape):
    """One table's list, or the results of a whole evening."""

    date: datetime.date
    totals: dict[str, int]
    """By the group's scoring."""


class ReportedDifference(Shape):
    date: datetime.date
    known: dict[str, int]
    """What the group had, or what stands earlier in the files."""
    file: dict[str, int]
    done: Answer
    """The file's were left out, taken instead, taken for the further players, or added."""


class ImportReport(Shape):
    id: str | None
    """Null if nothing was stored."""
    added: tuple[ReportedEvening, ...]
    skipped: tuple[ReportedEvening, ...]
    """The group had these numbers, or the files have them twice."""
    differing: tuple[ReportedDifference, ...]
    new_members: tuple[str, ...]
    new_guests: tuple[str, ...]
    assumptions: tuple[str, ...]
    """In German."""


class ImportedGroupState(GroupState):
    """The group, and what the import has done."""

    report: ImportReport = Field(alias="import")


class HeldImport(Shape):
    id: str
    at: datetime.datetime
    files: tuple[str, ...]
    dates: tuple[datetime.date, ...]
    """Those to which it has added something."""


class GroupImports(Shape):
    imports: tuple[HeldImport, ...]
    """The oldest first."""


class GroupTermsPatch(Shape):
    """The keys to change. Null clears `minimum_evenings`."""

    title: str | Absent = None
    scoring: Scoring | Absent = None
    rules: HouseRules | Absent = None
    """A rule that is left out stays as it is."""
    ranking: Ranking | Absent = None
    minimum_evenings: int | None = None
    public_money: bool | Absent = None


class GroupLinkChoice(LinkChoice):
    lists: bool = False
    """Whether the same link of each of the group's lists is replaced too."""


class NewSeason(TermsPatch):
    """What is to differ from the last season. The title defaults to the next year's."""

    current: bool = True
    """False for a competition beside the season, such as a Preisskat."""
