"""Taking earlier lists and competitions into a group, and a list out of it again."""

from collections.abc import Sequence

from flask import request
from flask.typing import ResponseReturnValue
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from app.language import t
from app.rules import RuleError
from app.store import Conflict, StoredGroup
from app.store.groups import adopting, members
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.common.links import list_links
from app.web.groups.forms.adopting import JOINS, MOST_AT_ONCE, Candidate, LinksForm, Questions
from app.web.groups.pages.evenings import evening_on
from app.web.groups.pages.shared import blueprint, go, in_this_language, opened, render
from app.web.groups.views.adopting import balances_without, look_up


@blueprint.route("/<token>/uebernehmen", methods=["GET", "POST"])
def adopt(token: str) -> ResponseReturnValue:
    """Asks for links, and then about what they lead to. A single plain list is adopted at once."""
    group, posted = opened(token, write=True), request.method == "POST"
    typed = request.form if posted else request.args
    form = LinksForm(MultiDict({"link": typed.get("link", "")}))
    if not posted and "link" not in typed:
        return render("adopting", group, form=form)
    # `held` has the links of the lists that were ticked on the device, or shown in the questions.
    every = LinksForm(
        MultiDict({"link": " | ".join([*typed.getlist("held"), form.link.data or ""])})
    )
    if len(tokens := every.tokens) > MOST_AT_ONCE:
        form.link.errors = [
            t("Link: Möglich sind höchstens %(most)s auf einmal.", most=MOST_AT_ONCE)
        ]
        return render("adopting", group, form=form), 422
    found = look_up(store(), group, tokens)
    if not found.candidates:
        every.refuse(request.host)
        form.link.errors = [" ".join(found.refusals)] if found.known else every.link.errors
        return render("adopting", group, form=form), 422
    questions, status, fault = Questions(group, found.candidates, typed), 200, None
    confirmed = posted and "confirmed" in typed
    if not (confirmed or found.refusals) and all(one.held for one in found.candidates):
        return _go_on(token, found.candidates)
    if confirmed or (
        posted and len(found.candidates) == 1 and not (found.refusals or questions.any)
    ):
        try:
            if found.refusals:
                raise Conflict(t("Noch nicht übernommen: Inzwischen hat sich etwas geändert."))
            _adopt(token, questions)
            return _go_on(token, found.candidates)
        except RuleError as error:
            status, fault = 422, error
        except Conflict as error:
            status, fault = 409, RuleError(None, error.message)
    values = {"questions": questions, "refusals": found.refusals, "fault": fault, "joins": JOINS}
    return render("adopting_questions", group, typed=typed, **values), status


def _adopt(token: str, questions: Questions) -> None:
    """Each step changes nothing if it is repeated, so a form that broke off can be sent again."""
    same, joining, paid = questions.same(), questions.joining(), questions.paid()
    for one in questions.candidates:
        if not one.held:
            store().groups.adopt(token, one.token, paid=one.token in paid)
    if joining or same:
        store().groups.change(token, None, members.assign_guests, joining, same)


def _go_on(token: str, adopted: Sequence[Candidate]) -> Response:
    tokens = {one.token for one in adopted}
    dates = {one.date for one in opened(token).lists if one.edit_token in tokens}
    if len(dates) == 1:
        return go(token, f"abend/{dates.pop()}", erledigt="uebernommen")
    if dates:
        years = {date.year for date in dates}
        return go(
            token, "abende", erledigt="uebernommen", jahr=min(years) if len(years) == 1 else "ewig"
        )
    return go(token, "turniere", erledigt="gespeichert")


@blueprint.get("/<token>/abend/<date>/entfernen")
def choose_release(token: str, date: str) -> str:
    group = opened(token, write=True)
    evening, booked = evening_on(group, date), store().groups.booked_as_paid(token)
    balances = {
        one.id: balances_without(group, one, booked.get(one.id, ())) for one in evening.lists
    }
    return render("releasing", group, evening=evening, balances=balances, booked=booked)


@blueprint.post("/<token>/listen/<list_id>/entfernen")
def release(token: str, list_id: str) -> Response:
    group = opened(token, write=True)
    # A second tap finds the list gone, and takes what its form was opened with.
    link, paid = request.form.get("list", ""), request.form.get("paid", "")
    if held := _writing_token(group, list_id):
        link, paid = held, "ja" if list_id in store().groups.booked_as_paid(token) else "nein"
    store().groups.change(token, form_key(), adopting.release_list, list_id)
    return go(token, "entfernt", liste=link, bezahlt=paid)


@blueprint.get("/<token>/entfernt")
def released(token: str) -> ResponseReturnValue:
    """The way back from taking a list out. Only this page still knows the list's link."""
    group, link = opened(token, write=True), request.args.get("liste", "")
    stored = store().open(link, store().stamp(link, write=True))
    if stored.stamp.group_id == group.stamp.id:
        return _go_on(token, look_up(store(), group, [link]).candidates)
    paid = "ja" if request.args.get("bezahlt") == "ja" else "nein"
    own = list_links(stored)
    return render(
        "released", group, stored=stored, own=own, opening=in_this_language(own), paid=paid
    )


def _writing_token(group: StoredGroup, list_id: str) -> str | None:
    return next((one.edit_token for one in group.lists if one.id == list_id), None)
