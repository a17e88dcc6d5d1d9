"""The files of a group's website: its tables, records, evenings, lists, members and seasons."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from app.language import joined, t
from app.rules.competition import Player
from app.store import Store, StoredGroup
from app.store.access import public_id
from app.store.groups.stored import Evening, GroupCompetition, GroupList
from app.web.common.clubs import ShownClub, printed_group_club
from app.web.common.slots import View
from app.web.competitions.printing import printed_standings
from app.web.competitions.views.paging import whole
from app.web.competitions.views.ranked import number
from app.web.groups.forms.member_page import WantedOfMember
from app.web.groups.forms.years import ALL_TIME, WantedYear
from app.web.groups.pages.records import printed_review
from app.web.groups.publishing import for_the_groups_readers
from app.web.groups.views import seasons
from app.web.groups.views.evenings import EveningView
from app.web.groups.views.member_page import MemberView
from app.web.groups.views.records import FEWEST_OF_A_KIND, MOST_PAIRED, Records, record_cards
from app.web.groups.views.table import YearTable
from app.web.webspace.website.competition import CompetitionFiles
from app.web.webspace.website.lists import list_sources
from app.web.webspace.website.plan import FRAME, HOME, TABLE_PDF, Link, Page, PlannedLogo, Sources

_SEASON_FRAME = "saison-rahmen.html"


class GroupFiles:
    """Wherever a method takes a `year`, None stands for all time."""

    def __init__(self, group: StoredGroup, store: Store) -> None:
        """`group` was opened by its reading link. Its cash book is never published."""
        self._group = replace(group, cash=None)
        self._latest = next(iter(group.years), None)
        self._logo = PlannedLogo(store.groups.logo(group.view_token))
        self._held = {
            one.stored.stamp.id: CompetitionFiles(
                one.stored,
                store.competitions.logo(one.stored.view_token),
                f"turnier/{public_id(one.stored.stamp.id)}/",
            )
            for one in group.competitions
        }

    def sources(self) -> Sources:
        group = self._group
        yield from self._logo.sources()
        yield HOME, self._page("website/group_table.html", self._home)
        yield TABLE_PDF, partial(self._table_pdf, self._latest)
        yield FRAME, self._page("groups/table_embed.html", self._frame, framed=True)
        members = [group.member(placing.id) for placing in group.standings(None)]
        for year in (*group.years, None):
            yield from self._year_sources(Records(group, year), members)
        yield from self._evening_sources()
        if group.competitions:
            yield "turniere.html", self._page("website/competitions.html", self._competitions)
            yield _SEASON_FRAME, self._season_frame()
        for competition in self._held.values():
            yield from competition.sources()

    def _year_sources(self, records: Records, members: list[Player]) -> Sources:
        year, jahr = records.year, records.year or ALL_TIME
        table = partial(self._table, year)
        yield self._path(jahr=jahr), self._page("website/group_table.html", table)
        yield f"tabelle/{jahr}.pdf", partial(self._table_pdf, year)
        values = {"view": records, "fewest": FEWEST_OF_A_KIND, "paired": MOST_PAIRED}
        page = self._page("groups/records.html", lambda _: values | {"part": "rekorde"})
        yield self._path("rekorde", jahr), page
        if records.members:
            yield self._path("rueckblick.pdf", jahr), partial(printed_review, records, "")
        for member in members:
            page = self._page("groups/member_page.html", partial(_member, records, member))
            yield self._path(f"spieler/{member.id}", jahr), page

    def _evening_sources(self) -> Sources:
        # Unlike the table's years, these include one whose only list is still empty.
        years = sorted({one.date.year for one in self._group.evenings}, reverse=True)
        shown: dict[str, int | None] = {self._path("abende"): next(iter(years), None)}
        shown |= {self._path("abende", year): year for year in years}
        if years[1:]:
            shown[self._path("abende", ALL_TIME)] = None
        for path, year in shown.items():
            yield path, self._page("groups/evenings.html", partial(self._evenings, years, year))
        for evening in self._group.evenings:
            path = self._path(f"abend/{evening.date}")
            yield path, self._page("groups/evening.html", partial(self._evening, evening))
            around = partial(self._around_a_list, evening)
            for one in evening.lists:
                if one.view_token:
                    yield from list_sources(_list_name(one), one.view_token, around)

    def _home(self, link: Link) -> View:
        frames = [(link(FRAME), t("Nur die Tabelle"))]
        if self._group.competitions:
            frames.append((link(_SEASON_FRAME), t("Nur die laufende Saison")))
        return self._table(self._latest, link) | {"pdf": link(TABLE_PDF), "frames": frames}

    def _frame(self, link: Link) -> View:
        return self._places(self._latest) | {"url_for": lambda *_, **__: link(HOME)}

    def _table(self, year: int | None, link: Link) -> View:
        return self._places(year) | {
            "records": record_cards(self._group, year),
            "season": self._row(self._group.season, link),
            "pdf": link(f"tabelle/{year or ALL_TIME}.pdf"),
        }

    def _places(self, year: int | None) -> View:
        table = YearTable(self._group, year)
        places = whole(table.placings)
        return {"ranking": table, "year": year, "places": places, "wanted": WantedYear()}

    def _table_pdf(self, year: int | None) -> bytes:
        return printed_standings(YearTable(self._group, year), printed_group_club(self._group), "")

    def _evenings(self, years: list[int], year: int | None, _: Link) -> View:
        group = self._group
        chosen = [one for one in reversed(group.evenings) if year in (None, one.date.year)]
        views = [EveningView(group, one) for one in chosen]
        shown = whole(chosen)
        return {"years": years, "year": year, "count": len(chosen), "shown": shown, "views": views}

    def _evening(self, evening: Evening, link: Link) -> View:
        def list_links(one: GroupList) -> dict[str, str]:
            return {"view": link(f"{_list_name(one)}.html")} if one.view_token else {}

        return {"view": EveningView(self._group, evening), "list_links": list_links}

    def _around_a_list(self, evening: Evening, link: Link) -> View:
        view = EveningView(self._group, evening)
        club = ShownClub("", self._logo.address(link))
        return {"club": club, "back": (link(self._path(view.path)), view.title)}

    def _competitions(self, link: Link) -> View:
        archive = [self._row(one, link) for one in seasons.archive(self._group)]
        return {"season": self._row(self._group.season, link), "archive": archive}

    def _row(self, held: GroupCompetition | None, link: Link) -> View:
        """The way to a competition. Empty for None."""
        if not held:
            return {}
        return {
            "title": held.stored.terms.title,
            "about": joined(" · ", filter(None, [seasons.outcome(held), seasons.period(held)])),
            "href": link(self._held[held.stored.stamp.id].home),
        }

    def _season_frame(self) -> Page:
        if season := self._group.season:
            return self._held[season.stored.stamp.id].frame(for_the_groups_readers)
        return Page("groups/no_season.html", lambda link: {"whole_page": link("turniere.html")})

    def _page(self, template: str, own: Callable[[Link], View], *, framed: bool = False) -> Page:
        def values(link: Link) -> View:
            def to(path: str = "", jahr: int | str = "", **_: object) -> str:
                return link(self._path(path, jahr))

            club = ShownClub("", self._logo.address(link, framed=framed))
            shared = {"group": self._group, "to": to, "shown_group_club": lambda _: club}
            return shared | {"number": number} | own(link)

        return Page(template, values)

    def _path(self, page: str = "", jahr: int | str = "") -> str:
        """The file that stands for one of the group's pages on the server, such as "rekorde"."""
        year = jahr or self._latest or ALL_TIME
        match page.split("/"):
            case [""]:
                return f"tabelle/{jahr}.html" if jahr else HOME
            case ["abende"] if jahr:
                return f"abende/{jahr}.html"
            case ["abende"] | ["abend", _] | ["turniere"]:
                return f"{page}.html"
            case ["rekorde"]:
                return f"rekorde/{year}.html"
            case ["rueckblick.pdf"]:
                return f"rekorde/{year}.pdf"
            case ["spieler", _]:
                return f"{page}-{year}.html"
        raise LookupError(f"The website has no file for {page}.")


def _member(records: Records, member: Player, _: Link) -> View:
    return {"view": MemberView(records, member, WantedOfMember(), paged=False)}


def _list_name(one: GroupList) -> str:
    return f"liste/{one.public_id}"
