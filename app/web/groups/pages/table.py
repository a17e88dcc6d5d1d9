"""A group's first page, with its table, and the table for a frame on another site."""

from flask import request
from werkzeug import Response

from app.clock import today
from app.store import NoGroup, StoredGroup
from app.store.changes import now
from app.web.common.context import store
from app.web.common.live import gone_from_frame
from app.web.common.slots import View
from app.web.competitions.forms.standings import read_count
from app.web.competitions.views.paging import part
from app.web.competitions.views.preview import standings_preview
from app.web.groups.forms.years import WantedYear, read_year
from app.web.groups.pages.shared import blueprint, live
from app.web.groups.publishing import require_reading_link
from app.web.groups.views.importing.words import span_words
from app.web.groups.views.records import record_cards
from app.web.groups.views.table import YearTable
from app.web.groups.views.tonight import tonight

_PLACES_A_PAGE = 100


@blueprint.get("/<token>", endpoint="table")
def page(token: str) -> Response:
    wanted, seite = read_year(request.args), _page_number()
    import_id = request.args.get("eingelesen", "")

    def view(group: StoredGroup) -> View:
        earlier = store().imports.earlier(token) if import_id and group.may_write else ()
        places = _places_view(group, wanted, seite)
        lists = tonight(group, today(), now())
        return places | {
            "tonight": lists,
            "records": record_cards(group, places["year"]),
            "resting": all(one.list.finished for one in lists),
            "preview": standings_preview(places["ranking"], ""),
            "imported": next((one for one in earlier if one.id == import_id), None),
            "span_words": span_words,
        }

    return live(token, "table", view, wanted.query(seite=seite, eingelesen=import_id))


@blueprint.get("/<token>/rahmen", endpoint="table_embed")
def embed(token: str) -> Response:
    try:
        require_reading_link(token)
        wanted, seite = read_year(request.args), _page_number()

        def view(group: StoredGroup) -> View:
            resting = all(one.list.finished for one in tonight(group, today(), now()))
            return _places_view(group, wanted, seite) | {"resting": resting}

        return live(token, "table_embed", view, wanted.query(seite=seite))
    except NoGroup as error:
        return gone_from_frame(error)


def _page_number() -> int:
    return read_count("seite", request.args.get("seite", ""))


def _places_view(group: StoredGroup, wanted: WantedYear, seite: int) -> View:
    table = YearTable(group, wanted.of(group))
    places = part(table.placings, _PLACES_A_PAGE, seite or 1)
    return {"ranking": table, "year": table.year, "wanted": wanted, "places": places}
