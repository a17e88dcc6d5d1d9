"""The tab `Abende`, and one evening's page."""

import datetime

from flask import request
from werkzeug import Response

from app.store import NotInGroup, StoredGroup
from app.store.groups.stored import NO_EVENING
from app.web.competitions.views.ranking import number
from app.web.groups.pages.shared import blueprint, live
from app.web.groups.views.evenings import EveningView


@blueprint.get("/<token>/abende")
def evenings(token: str) -> Response:
    asked = request.args.get("jahr", type=int)

    def view_of(group: StoredGroup) -> dict[str, object]:
        # Unlike the table's years, these include one whose only list is still empty.
        years = sorted({one.date.year for one in group.evenings}, reverse=True)
        year = asked if asked in years else max(years, default=None)
        shown = [EveningView(group, one) for one in group.evenings if one.date.year == year]
        return {"years": years, "year": year, "evenings": shown[::-1]}

    return live(token, "evenings", view_of, {"jahr": str(asked)} if asked else None)


@blueprint.get("/<token>/abend/<date>")
def evening(token: str, date: str) -> Response:
    def view_of(group: StoredGroup) -> dict[str, object]:
        try:
            day = datetime.date.fromisoformat(date)
        except ValueError:
            raise NotInGroup(NO_EVENING) from None
        return {"view": EveningView(group, group.evening(day)), "number": number}

    return live(token, "evening", view_of)
