"""The files of a competition's website: its standings, dates, series, lists and players."""

from collections.abc import Callable
from functools import partial

from app.documents.club import Logo
from app.language import t
from app.store import StoredCompetition, StoredSeries
from app.web.common.clubs import ShownClub, club_name, printed_club
from app.web.common.slots import View
from app.web.competitions.forms.standings import ALL, Wanted
from app.web.competitions.pages.player import player_view
from app.web.competitions.pages.standings import standings_view
from app.web.competitions.printing import printed_standings
from app.web.competitions.snapshots import Snapshot
from app.web.competitions.views import hall
from app.web.competitions.views.chosen_tables import unpaged_view
from app.web.competitions.views.paging import whole
from app.web.competitions.views.ranking import Ranking, has_overall_ranking
from app.web.competitions.views.series_names import SeriesNames
from app.web.competitions.views.teams import team_tables
from app.web.webspace.website.lists import list_sources
from app.web.webspace.website.plan import FRAME, HOME, TABLE_PDF, Link, Page, PlannedLogo, Sources


class CompetitionFiles:
    def __init__(self, stored: StoredCompetition, logo: Logo | None, folder: str = "") -> None:
        """`stored` was opened by its reading link. A `folder` ends in a slash."""
        self._stored = stored
        self._snapshot = Snapshot(checked=0, stored=stored)
        self._folder = folder
        self._logo = PlannedLogo(logo, folder)
        self._lists = {
            table.view_token: f"{folder}liste/serie-{series.number}-tisch-{table.number}"
            for series in stored.series
            for table in series.tables
            if table.view_token
        }
        self.home = folder + HOME
        self._team_frames = {
            f"{folder}rahmen-{table.key}.html": table
            for table in team_tables(self._ranking(Wanted()))
        }

    def sources(self) -> Sources:
        stored = self._stored
        yield from self._logo.sources()
        yield self._folder + FRAME, self.frame()
        for path, table in self._team_frames.items():
            yield path, self.frame(only=table.key)
        overall = [ALL] * has_overall_ranking(stored)
        scopes = [Wanted(datum) for datum in ("", *overall, *map(str, stored.dates))]
        for wanted in scopes:
            yield self._standings_path(wanted), self._standings(wanted)
            yield self._pdf_path(wanted), partial(self._pdf, wanted)
        for day in stored.days:
            for series in day.series:
                wanted = Wanted(str(day.date), serie=series.number if day.series[1:] else 0)
                if wanted.serie:
                    yield self._standings_path(wanted), self._standings(wanted)
                yield from self._list_sources(series, wanted)
        placed = {placing.id for wanted in scopes for placing in self._ranking(wanted).placings}
        for player_id in sorted(placed):
            values = partial(self._player, player_id)
            yield self._player_path(player_id), Page("competitions/standings/player.html", values)

    def frame(
        self, shown: Callable[[Ranking], Ranking] = lambda ranking: ranking, only: str = ""
    ) -> Page:
        def values(link: Link) -> View:
            ranking = shown(self._ranking(Wanted()))
            own = {"ranking": ranking, "wanted": Wanted(nur=only)} | unpaged_view(ranking, only)
            return self._shared(link, framed=True) | own

        return Page("competitions/standings/embed.html", values)

    def _standings(self, wanted: Wanted) -> Page:
        def values(link: Link) -> View:
            ranking = self._ranking(wanted)
            view = self._shared(link) | standings_view(ranking, wanted) | unpaged_view(ranking)
            return view | {
                "ranking": ranking,
                "wanted": wanted,
                "tables": whole(view["series"].tables if view["series"] else ()),
                "pdf": link(self._pdf_path(wanted)),
                "frames": [] if wanted.datum else self._frames(link),
            }

        return Page("competitions/standings/page.html", values)

    def _frames(self, link: Link) -> list[tuple[str, str]]:
        teams = [
            (link(path), t("Nur die %(teams)s", teams=one.heading))
            for path, one in self._team_frames.items()
        ]
        return [(link(self._folder + FRAME), t("Nur die Tabelle")), *teams]

    def _pdf(self, wanted: Wanted) -> bytes:
        return printed_standings(self._ranking(wanted), printed_club(self._stored.stamp.id), "")

    def _list_sources(self, series: StoredSeries, wanted: Wanted) -> Sources:
        def around(link: Link) -> View:
            words = SeriesNames(self._stored.series).full(series)
            return self._shared(link) | {"back": (link(self._standings_path(wanted)), words)}

        for table in series.tables:
            if table.view_token:
                yield from list_sources(self._lists[table.view_token], table.view_token, around)

    def _player(self, player_id: str, link: Link) -> View:
        return self._shared(link) | player_view(self._snapshot, player_id) | {"back": {}}

    def _ranking(self, wanted: Wanted) -> Ranking:
        return self._snapshot.ranking(wanted.date(self._stored))

    def _shared(self, link: Link, *, framed: bool = False) -> View:
        """Among them the functions by which the live templates ask for an address."""

        def page_url(endpoint: str, token: str = "", **query: object) -> str:
            return link(self._path(endpoint, token, query))

        return {
            "club": ShownClub(club_name(self._stored), self._logo.address(link, framed=framed)),
            "hall": hall,
            "page_url": page_url,
            "url_for": page_url,
            "screen_url": partial(page_url, "standings.page"),
        }

    def _path(self, endpoint: str, token: str, query: View) -> str:
        """The file that stands for a page of the server."""
        match endpoint:
            case "standings.page":
                datum, serie = str(query.get("datum") or ""), int(query.get("serie", 0))
                return self._standings_path(Wanted(datum, serie=serie))
            case "player.page":
                return self._player_path(query["player_id"])
            case "reading.page":
                return f"{self._lists[token]}.html"
            case "groups.table":
                return HOME
        raise LookupError(f"The website has no file for {endpoint}.")

    def _standings_path(self, wanted: Wanted) -> str:
        if wanted.serie:
            return f"{self._folder}serie/{wanted.serie}.html"
        return f"{self._scope_name(wanted)}.html" if wanted.datum else self.home

    def _pdf_path(self, wanted: Wanted) -> str:
        return f"{self._scope_name(wanted)}.pdf" if wanted.datum else self._folder + TABLE_PDF

    def _scope_name(self, wanted: Wanted) -> str:
        return self._folder + ("gesamt" if wanted.datum == ALL else f"spieltag/{wanted.datum}")

    def _player_path(self, player_id: str) -> str:
        return f"{self._folder}spieler/{player_id}.html"
