"""The result of a finished list, and the money so far of a running one."""

from flask import request
from werkzeug import Response

from app.store import StoredList
from app.web.common.context import store
from app.web.common.forms.once import once
from app.web.common.language import followed
from app.web.common.links import list_links
from app.web.common.look import page_url
from app.web.common.slots import View
from app.web.lists.screens import ending
from app.web.lists.screens.entry import undoable
from app.web.lists.views.addresses import to_screen
from app.web.lists.views.another_round import another_round
from app.web.lists.views.end import end_view, result_text
from app.web.lists.views.rows import recent_view
from app.web.lists.views.table_terms import terms_view
from app.web.lists.views.year_places import year_places_view


def respond(token: str, stored: StoredList) -> View | Response:
    if onward := ending.carry_out(token, stored):
        return onward
    result, place = stored.result, stored.competition
    more = another_round(result, place.length if place else None)
    if request.form.get("action") == "another_round":
        # The second post of a double tap finds the list running, and changes nothing.
        if more:
            store().change_head(token, more["patch"])
        return to_screen()
    links, terms = list_links(stored), terms_view(stored)
    view = end_view(result, at_table=bool(place))
    changeable = result.finished and not (terms["closed"] or terms["paper"])
    recent = recent_view(result, undoable(stored))
    year = _year_places(stored)
    return {
        **view,
        **year,
        **terms,
        "running": not result.finished,
        "again": result.finished and not place,
        "onward": result.finished and terms["standings"],
        "another_round": more["words"] if more and changeable else "",
        "changeable": changeable,
        "rows": recent["rows"][-1:] if changeable else [],
        "other_change": recent["other_change"] if changeable else [],
        "print": followed(links["pdf"]),
        "group": followed(links["group"]) if "group" in links else None,
        "founding": result.finished and not place and "group" not in links,
        "found": page_url("groups.from_list", token=token),
        "once": once(),
        "message": result_text(view, f"{year.get('year_line', '')}\n{links['view']}".lstrip()),
        "picture": followed(f"{links['view']}/vorschau.png"),
    }


def _year_places(stored: StoredList) -> View:
    skat_list, token = stored.result.list, stored.stamp.group_token
    if not (token and skat_list.date and stored.result.played):
        return {}
    group, year = store().groups.open(token), skat_list.date.year
    standings = [
        {key: getattr(one, key) for key in ("name", "rank", "total", "average")}
        | {"evenings": one.series}
        for one in group.standings(year)
    ]
    return year_places_view(year, standings, group.terms.ranking, skat_list.players)
