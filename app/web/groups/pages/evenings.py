"""The tab `Abende`, and one evening's page."""

import datetime

from flask import request
from werkzeug import Response

from app.store import NotInGroup, StoredGroup
from app.store.groups.stored import NO_EVENING, Evening
from app.web.competitions.views.paging import part
from app.web.competitions.views.ranked import number
from app.web.groups.forms.years import read_year
from app.web.groups.pages.shared import blueprint, live
from app.web.groups.views.cash import CashView
from app.web.groups.views.evenings import EveningView

_PAGE = 60


@blueprint.get("/<token>/abende")
def evenings(token: str) -> Response:
    wanted, page = read_year(request.args), max(1, request.args.get("seite", 1, type=int))

    def view_of(group: StoredGroup) -> dict[str, object]:
        # Unlike the table's years, these include one whose only list is still empty.
        years = sorted({one.date.year for one in group.evenings}, reverse=True)
        year = years[0] if years and not wanted.jahr else wanted.of(group)
        chosen = [one for one in reversed(group.evenings) if year in (None, one.date.year)]
        shown = part(chosen, _PAGE, page)
        views = [EveningView(group, one) for one in shown.items]
        return {"years": years, "year": year, "count": len(chosen), "shown": shown, "views": views}

    return live(token, "evenings", view_of, wanted.query(seite=page > 1 and page))


@blueprint.get("/<token>/abend/<date>")
def evening(token: str, date: str) -> Response:
    def view_of(group: StoredGroup) -> dict[str, object]:
        view = EveningView(group, evening_on(group, date))
        return {"view": view, "number": number, "cash": group.cash and CashView(group, group.cash)}

    return live(token, "evening", view_of)


def evening_on(group: StoredGroup, date: str) -> Evening:
    """`date` is as an address has it."""
    try:
        return group.evening(datetime.date.fromisoformat(date))
    except ValueError:
        raise NotInGroup(NO_EVENING) from None
