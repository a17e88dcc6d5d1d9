"""Choosing what the public sees, and the club's name and logo."""

from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from app.documents import plain
from app.documents.club import LOGO_TOO_LARGE
from app.language import joined, phrase, t
from app.rules import RuleError
from app.rules.competition import Terms
from app.rules.publicity import shortened
from app.store import StoredCompetition
from app.web.common.clubs import shown_club
from app.web.common.context import store
from app.web.common.forms.fields import Typed
from app.web.common.forms.stale import Merge
from app.web.competitions.forms.logo import logo_field, uploaded_logo
from app.web.competitions.forms.public import PublicForm, public_fields
from app.web.competitions.pages.organiser.shared import (
    blueprint,
    go,
    if_too_large,
    organised,
    render,
)

_CHOOSE_AGAIN = phrase("Logo: Noch nicht gespeichert. Bitte die Datei noch einmal wählen.")


@blueprint.route("/<token>/oeffentlich", methods=["GET", "POST"])
def public(token: str) -> ResponseReturnValue:
    stored, posted = organised(token), request.method == "POST"
    now = _fields(stored)
    typed = request.form if posted else now
    form, merge = PublicForm(typed), Merge(PublicForm, now, typed)
    if not posted:
        return _page(stored, form, merge)
    logo, logo_fault = uploaded_logo()
    choose_again = _CHOOSE_AGAIN if logo else ""
    try:
        patch = _patch(stored.terms, PublicForm(merge.fields))
    except RuleError as error:
        form.validate()
        form.show(error)
        return _page(stored, form, merge, logo_fault or choose_again), 422
    if logo_fault:
        return _page(stored, form, merge, logo_fault), 422
    if not merge.may_save(changes=any(patch.values()) or "club" in patch):
        return _page(stored, form, merge, choose_again), 409
    if logo or "remove_logo" in request.form:
        store().competitions.change_logo(token, logo, terms=patch)
    else:
        store().competitions.change_terms(token, patch)
    return go(token, "public", erledigt=merge.notice)


@if_too_large("organiser.public")
def too_large(token: str) -> str:
    """A request past the general limit is never read, so the form comes back as it is stored."""
    stored = organised(token)
    now = _fields(stored)
    fault = joined(" ", [LOGO_TOO_LARGE, t("Auch die übrigen Angaben sind nicht gespeichert.")])
    return _page(stored, PublicForm(now), Merge(PublicForm, now, now), fault)


def _fields(stored: StoredCompetition) -> Typed:
    return public_fields(stored.terms.club, stored.terms.public)


def _patch(old: Terms, form: PublicForm) -> dict[str, Any]:
    """Only what differs, so that a concurrent change to the rest is kept."""
    was, wanted = plain(old.public), plain(form.publicity())
    patch: dict[str, Any] = {"public": {key: x for key, x in wanted.items() if x != was[key]}}
    return patch if form.club.data == old.club else patch | {"club": form.club.data}


def _page(stored: StoredCompetition, form: PublicForm, merge: Merge, logo_fault: str = "") -> str:
    names = [player.name for player in stored.roster]
    return render(
        "public",
        stored,
        form=form,
        merge=merge,
        club=shown_club(stored),
        short_names=list(zip(names, shortened(names), strict=True)),
        logo=logo_field(logo_fault),
    )
