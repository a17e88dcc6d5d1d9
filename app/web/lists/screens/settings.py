"""A running list's settings: who sits where, the scoring, the length and the house rules."""

import json
from dataclasses import replace

from flask import request
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from app.documents import head_json, read_list
from app.language import joined, phrase, t
from app.rules import RuleError, SkatList, score
from app.rules.lists import MAX_PLAYERS, checked_head
from app.store import Closed, Conflict, StoredList
from app.store.lists.heads import patched
from app.web.common.context import store
from app.web.common.digest import digest
from app.web.common.slots import View
from app.web.lists.forms.house_rules import with_preset
from app.web.lists.forms.settings import SettingsForm, head_fields, with_fitting_length
from app.web.lists.views.addresses import to_screen
from app.web.lists.views.effects import effects
from app.web.lists.views.table_terms import terms_view

_OVERTAKEN = phrase(
    "Nicht gespeichert: Dasselbe wurde inzwischen an anderer Stelle geändert. "
    "Hier steht jetzt der neue Stand. Bitte prüfen und die Änderung wiederholen."
)
_LIST_CHANGED = phrase(
    "Nicht gespeichert: Die Liste wurde inzwischen an anderer Stelle geändert. "
    "Hier steht jetzt der neue Stand. Bitte prüfen und die Änderung wiederholen."
)
_OPEN_END = phrase("Leer: offenes Ende, beim Bierlachs bis zur Grenze.")


def blank() -> View:
    return {"form": SettingsForm(MultiDict())}


def respond(token: str, stored: StoredList) -> View | Response:
    view = _answer(token, stored)
    return view | _offered(stored) if isinstance(view, dict) else view


def _offered(stored: StoredList) -> View:
    """A competition's table changes only its seats and its length, and a paper list neither."""
    terms, place = terms_view(stored), stored.competition
    limit = (
        t("Höchstens %(most)s.", most=place.length) if place and not stored.organiser else _OPEN_END
    )
    offered = {
        **terms,
        "at_table": bool(place),
        "in_group": bool(stored.stamp.group_token),
        "own_currency": not stored.stamp.group_token,
        "changeable": not (terms["closed"] or (place and terms["paper"])),
        "length_hint": limit,
    }
    return offered | {"newcomer": []} if place else offered


def _answer(token: str, stored: StoredList) -> View | Response:
    if request.method == "GET":
        return _opened(stored)
    revision = request.form.get("revision", 0, type=int)
    try:
        seen = checked_head(read_list(request.form.get("seen", "")))
    except RuleError:
        return _opened(stored, t("Das Formular kam unvollständig an. Bitte noch einmal."), 422)
    if not 0 < revision <= stored.revision or len(seen.players) != len(stored.result.list.players):
        # Seats and names go by position, so they mean something else after a newcomer.
        return _opened(stored, _LIST_CHANGED, 409)
    form = SettingsForm(with_fitting_length(with_preset(request.form), seen, stored.result.played))
    if "preset" in request.form:
        return _view(form, seen, revision)
    try:
        patch = form.patch(seen)
        lines = effects(stored.result, score(patched(stored.result.list, patch)))
        # A yes holds only for the change and the figures that were shown.
        consent = digest(patch, lines)
        if lines and request.form.get("consent") != consent:
            shown = [{"line": line} for line in lines]
            return {**_view(form, seen, revision), "effects": shown, "consent": consent}
        store().change_head(token, patch, revision)
    except RuleError as error:
        return {**_view(form, seen, revision, error), "status": 422}
    except Closed:
        return _opened(stored, t("Nicht gespeichert."), 423)
    except Conflict:
        return _opened(store().open(token), _OVERTAKEN, 409)
    return to_screen()


def _opened(stored: StoredList, message: str = "", status: int = 200) -> View:
    head = stored.result.list
    view = _view(SettingsForm(head_fields(head)), head, stored.revision)
    return {**view, "notice": message, "status": status}


def _view(
    form: SettingsForm, seen: SkatList, revision: int, error: RuleError | None = None
) -> View:
    messages = {}
    if error:
        form.show(error)
        messages[form.field_of(error)] = error.message
    players = [_player(form, number, messages) for number in range(1, len(seen.players) + 2)]
    places = [
        {"value": f"{how} {player}", "words": _place_words(how, seen.players[player])}
        for how in ("after", "for")
        for player in seen.seated
    ]
    at_a_player = any(name.startswith(("name", "seat", "table")) for name in messages)
    return {
        "form": form,
        "notice": "" if at_a_player else joined("", form.form_errors),
        "seen": json.dumps(head_json(replace(seen, deals=())), ensure_ascii=False),
        "revision": revision,
        "players": players[:-1],
        "newcomer": players[-1:] if len(seen.players) < MAX_PLAYERS else [],
        "places": [{**place, "chosen": place["value"] == form.joins.data} for place in places],
        "joining": bool(players[-1]["value"] or form.joins.data),
        "table_error": messages.get("table", ""),
    }


def _place_words(how: str, name: str) -> str:
    if how == "after":
        return t("links neben %(name)s", name=name)
    return t("anstelle von %(name)s", name=name)


def _player(form: SettingsForm, number: int, messages: dict[str, str]) -> View:
    name, seat = f"name{number}", f"seat{number}"
    return {
        "name": name,
        "seat": seat,
        "label": t("Spieler %(number)s", number=number),
        "seat_label": t("Platz von Spieler %(number)s", number=number),
        "value": form.typed.get(name, ""),
        f"at{form.typed.get(seat, '')}": True,
        "name_error": messages.get(name, ""),
        "seat_error": messages.get(seat, ""),
    }
