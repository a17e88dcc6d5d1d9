"""A list's page and its PDF."""

from collections.abc import Callable

from app.sheets import Sheet
from app.web.common.clubs import printed_list_club
from app.web.common.context import store
from app.web.common.downloads import renderer
from app.web.common.slots import View
from app.web.lists.views.end import end_view
from app.web.lists.views.scoreboard import scoreboard_view
from app.web.lists.views.statistics import statistics_view
from app.web.lists.views.whole_list import table_view
from app.web.webspace.website.plan import Link, Page, Sources


def list_sources(name: str, view_token: str, around: Callable[[Link], View]) -> Sources:
    """`name` is the path without its extension. `around` gives the page's `club` and way `back`."""

    def values(link: Link) -> View:
        stored = store().open_once(view_token)
        result = stored.result
        return around(link) | {
            "view": scoreboard_view(result) | table_view(result, linked=False),
            "end": end_view(result, at_table=bool(stored.competition)),
            "games": statistics_view(result),
            "pdf": link(f"{name}.pdf"),
        }

    def pdf() -> bytes:
        stored = store().open_once(view_token)
        return renderer().sheet_pdf(Sheet(stored.result.list, club=printed_list_club(stored.stamp)))

    yield f"{name}.html", Page("website/list.html", values)
    yield f"{name}.pdf", pdf
