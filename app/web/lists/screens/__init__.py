"""The screens of the writing page, as they work without scripts.

A screen has a template in `templates/lists/screens` and a script in `static/js/screens`, both of
its module's name. `static/js/screens/later.js` names the scripts of those that are not essential.
"""

from collections.abc import Callable
from dataclasses import dataclass

from werkzeug import Response

from app.language import phrase
from app.store import StoredList
from app.web.common.slots import View
from app.web.lists.screens import (
    display,
    end,
    entry,
    log,
    menu,
    points,
    recount,
    settings,
    share,
    statistics,
    whole_list,
)


@dataclass(frozen=True)
class Screen:
    name: str
    heading: str
    respond: Callable[[str, StoredList], View | Response]
    """Given the writing token, answers a GET or POST: with a redirect, or with the view for the
    template. A view that has `status` is sent with it."""
    blank: Callable[[], View] = dict
    """The view while another screen shows."""
    essential: bool = False
    """Whether every page carries it. Scripts take the others from the page without a list."""
    may_unsettle: bool = False
    """Whether a post to it can put dealers or Bock out of step."""
    tab: str = "menue"
    """The `ansicht` of the tab that is marked while it shows."""


# By the query's `ansicht`.
SCREENS = {
    "": Screen(
        "entry", phrase("Spiel eintragen"), entry.respond, essential=True, may_unsettle=True, tab=""
    ),
    "ergebnis": Screen("end", phrase("Ergebnis"), end.respond, may_unsettle=True),
    "liste": Screen("whole_list", phrase("Liste"), whole_list.respond, tab="liste"),
    "teilen": Screen("share", phrase("Teilen"), share.respond, tab="teilen"),
    "menue": Screen("menu", phrase("Menü"), menu.respond),
    "verlauf": Screen("log", phrase("Änderungen"), log.respond, may_unsettle=True),
    "zaehlen": Screen("recount", phrase("Neu zählen"), recount.respond, tab=""),
    "punkte": Screen("points", phrase("Freie Punkte"), points.respond, may_unsettle=True, tab=""),
    "statistik": Screen("statistics", phrase("Statistik"), statistics.respond),
    "anzeige": Screen("display", phrase("Großanzeige"), display.respond),
    "einstellungen": Screen(
        "settings", phrase("Einstellungen"), settings.respond, settings.blank, may_unsettle=True
    ),
}

# The styles of the screens that are not essential. They come as one file, with their scripts.
LATER_STYLES = [
    f"css/{name}.css"
    for name in (
        *("parts", "shortcuts", "whole-list", "end", "menu"),
        *("points", "recount", "settings", "share", "statistics", "display", "sheet"),
    )
]
