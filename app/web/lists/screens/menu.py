"""All that has no tab of its own, and the ways to end a list."""

from werkzeug import Response

from app.store import StoredList
from app.web.common.language import followed
from app.web.common.links import list_links
from app.web.common.slots import View
from app.web.lists.screens import ending
from app.web.lists.views.menu import menu_view
from app.web.lists.views.table_terms import terms_view


def respond(token: str, stored: StoredList) -> View | Response:
    if onward := ending.carry_out(token, stored):
        return onward
    links, terms = list_links(stored), terms_view(stored)
    shared = {
        "pdf": followed(links["pdf"]),
        "letter_pdf": followed(links["pdf"], paper="letter"),
        "display": followed(f"{links['view']}/anzeige"),
        "shared": True,
    }
    group = {"group": followed(links["group"]) if "group" in links else None}
    return menu_view(stored.result, closed=bool(terms["closed"])) | terms | shared | group
