"""The form of `Abend starten`. Without scripts, each tap on a name posts it.

static/js/start/who.js does the same on the device.
"""

import datetime
from urllib.parse import parse_qsl

from werkzeug.datastructures import MultiDict

from app.language import phrase, t
from app.rules import RuleError, SkatList
from app.rules.groups.evenings import check_date
from app.rules.words import MAX_NAME, check_visible, clean_text
from app.web.common.forms.fields import Typed
from app.web.lists.forms.start import StartForm

FULL = phrase(
    "An einem Tisch sitzen höchstens fünf. Zu sechst spielen Sie an zwei Dreiertischen, zu siebt "
    "zu viert und zu dritt. Starten Sie erst diesen Tisch, und dann jeden weiteren mit "
    "„Abend starten“, am besten auf einem Handy dort."
)
_SEATS = ("name1", "name2", "name3", "name4", "name5")
_TAPS = ("key", "earlier", "ask_guest", "seat_guest", "preset")


def usual_fields(title: str, rules: str) -> Typed:
    """The form with nobody tapped. `rules` has the group's scoring and rules, as a query."""
    return MultiDict([*parse_qsl(rules), ("title", title), ("open_end", "y")])


def seated_in(typed: Typed) -> list[str]:
    return [name for seat in _SEATS if (name := typed.get(seat, "").strip())]


def is_a_tap(typed: Typed) -> bool:
    """Whether the post only changes the form, and does not start the list."""
    return any(name in typed for name in _TAPS)


def after_tap(typed: Typed) -> Typed:
    """The fields with the tapped name seated or taken off, or with the typed guest seated."""
    filled, seated = MultiDict(typed), seated_in(typed)
    if name := typed.get("key") or typed.get("earlier"):
        others = [other for other in seated if other.lower() != name.lower()]
        if len(others) == len(_SEATS):
            raise RuleError("who", FULL)
        seated = others if len(others) < len(seated) else [*seated, name]
    elif "seat_guest" in typed or (typed.get("guest", "").strip() and not is_a_tap(typed)):
        seated.append(_guest(filled.pop("guest", ""), seated))
    for index, seat in enumerate(_SEATS):
        filled[seat] = seated[index] if index < len(seated) else ""
    return filled


def _guest(typed: str, seated: list[str]) -> str:
    name = clean_text("guest", t("Gast"), typed, MAX_NAME)
    if not name:
        raise RuleError("guest", t("Gast: Der Name fehlt."))
    check_visible("guest", t("Gast"), name)
    if name.lower() in map(str.lower, seated):
        raise RuleError(
            "guest",
            t(
                "Gast: „%(name)s“ gibt es schon. Bitte etwas ergänzen, etwa den Nachnamen.",
                name=name,
            ),
        )
    if len(seated) == len(_SEATS):
        raise RuleError("guest", FULL)
    return name


def evening_list(form: StartForm, typed: Typed, day: datetime.date) -> SkatList:
    if len(seated_in(typed)) < 3:
        raise RuleError("who", t("Wer ist da: Bitte mindestens drei Spieler antippen."))
    skat_list = form.skat_list(day)
    check_date(skat_list.date or day)
    return skat_list
