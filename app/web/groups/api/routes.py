"""Groups: their terms, members, lists and cash book."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from flask import Blueprint, Response, request

from app.documents.from_json import ListDocument
from app.documents.group import (
    Adoption,
    EveningTotals,
    MemberChange,
    MemberMerge,
    NewBooking,
    NewGroup,
    NewMembers,
    Settling,
)
from app.language import t
from app.rules import RuleError
from app.store.groups import adopting, cash, members, results, settings
from app.store.groups.locked import LockedGroup
from app.web.common.api.description import described
from app.web.common.api.inputs import (
    WAIT,
    check_wait,
    idempotency_key,
    number,
    sent,
    token_to_check,
)
from app.web.common.context import store
from app.web.common.etags import etag, not_modified
from app.web.common.forms.pasted_link import tokens_in
from app.web.common.polls import hold_for
from app.web.groups.api.models import GroupLinkChoice, GroupState, GroupTermsPatch
from app.web.groups.creating import list_for
from app.web.groups.states import group_response
from app.web.lists.api.models import State
from app.web.lists.states import state_response

blueprint = Blueprint("api_groups", __name__)

P = ParamSpec("P")

_ONE = "/groups/<token>"
_MEMBER = f"{_ONE}/members/<member_id>"
_RESULT = f"{_ONE}/results/<result_id>"
_STATE, _CREATED = {200: GroupState}, {201: GroupState}


@blueprint.before_request
def link_before_content() -> None:
    if token := token_to_check():
        store().groups.stamp(token, write=True)


def _changed(
    token: str,
    status: int,
    operation: Callable[Concatenate[LockedGroup, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Response:
    store().groups.change(token, idempotency_key(), operation, *args, **kwargs)
    return group_response(token, status)


@blueprint.post("/groups")
@described("Start a group.", takes=NewGroup, answers=_CREATED, refuses=(503,), idempotent=True)
def create_group() -> Response:
    new = sent(NewGroup)
    return group_response(store().groups.create(new, new.members, idempotency_key()), 201)


@blueprint.get(_ONE)
@described(
    "Read a group. Takes If-None-Match.",
    answers={**_STATE, 304: None},
    refuses=(422,),
    query={"year": (int, "Limits the standings, and nothing else, to that year."), **WAIT},
)
def get_group(token: str) -> Response:
    stamp, year = hold_for(store().groups.stamp(token)), number("year")
    check_wait()
    return not_modified(etag(stamp, year)) or group_response(token, year=year)


@blueprint.patch(_ONE)
@described("Change a group's terms.", takes=GroupTermsPatch, answers=_STATE, idempotent=True)
def change_group_terms(token: str) -> Response:
    return _changed(token, 200, settings.change_terms, sent(dict[str, Any]))


@blueprint.delete(_ONE)
@described(
    "Delete a group and what it began for good. What it adopted is released.",
    answers={204: None},
    idempotent=True,
)
def delete_group(token: str) -> Response:
    store().groups.delete(token, idempotency_key())
    return Response(status=204)


@blueprint.post(f"{_ONE}/links")
@described("Replace one of its two links.", takes=GroupLinkChoice, answers=_STATE, idempotent=True)
def replace_group_link(token: str) -> Response:
    choice, key = sent(GroupLinkChoice), idempotency_key()
    new = store().groups.replace_link(token, choice.replace, key, of_lists_too=choice.lists)
    return group_response(new)


@blueprint.post(f"{_ONE}/members")
@described("Add members or guests.", takes=NewMembers, answers=_CREATED, idempotent=True)
def add_members(token: str) -> Response:
    new = sent(NewMembers)
    return _changed(token, 201, members.add_members, new.members, guest=new.guest)


@blueprint.patch(_MEMBER)
@described("Rename or mark a member.", takes=MemberChange, answers=_STATE, idempotent=True)
def change_member(token: str, member_id: str) -> Response:
    return _changed(token, 200, members.change_member, member_id, **vars(sent(MemberChange)))


@blueprint.delete(_MEMBER)
@described("Remove a member: 409 once anything refers to him.", answers=_STATE, idempotent=True)
def remove_member(token: str, member_id: str) -> Response:
    return _changed(token, 200, members.remove_member, member_id)


@blueprint.post(f"{_MEMBER}/merge")
@described("Let this name count as another.", takes=MemberMerge, answers=_STATE, idempotent=True)
def merge_member(token: str, member_id: str) -> Response:
    return _changed(token, 200, members.merge_member, member_id, sent(MemberMerge).into)


@blueprint.delete(f"{_MEMBER}/merge")
@described("Make a merged name a person of its own again.", answers=_STATE, idempotent=True)
def split_member(token: str, member_id: str) -> Response:
    return _changed(token, 200, members.split_member, member_id)


@blueprint.post(f"{_ONE}/lists")
@described(
    "Store a new list. Title, scoring and rules default to the group's, and the date to today.",
    takes=ListDocument,
    answers={201: State},
    query={
        "id": (str, "The list's id, 1 to 64 of A-Za-z0-9_-: 409 if it is taken."),
        "members": (str, "The players' ids with commas between: these get their present names."),
    },
    idempotent=True,
)
def add_list(token: str) -> Response:
    ids = request.args.get("members", "").split(",")
    skat_list = list_for(store().groups.open(token), sent(dict[str, Any]), ids)
    stored = store().create(skat_list, idempotency_key(), request.args.get("id"), group=token)
    return state_response(stored, 201)


@blueprint.delete(f"{_ONE}/lists/<list_id>")
@described("Take a list out of the group. It goes on by itself.", answers=_STATE, idempotent=True)
def release_list(token: str, list_id: str) -> Response:
    return _changed(token, 200, adopting.release_list, list_id)


@blueprint.delete(f"{_ONE}/competitions/<competition_id>")
@described("Take a competition out of the group.", answers=_STATE, idempotent=True)
def release_competition(token: str, competition_id: str) -> Response:
    return _changed(token, 200, adopting.release_competition, competition_id)


@blueprint.post(f"{_ONE}/adopt")
@described(
    "Adopt a list or a competition: 409 for a competition's table, or if another group holds it.",
    takes=Adoption,
    answers=_STATE,
    idempotent=True,
)
def adopt(token: str) -> Response:
    wanted = sent(Adoption)
    if not (tokens := tokens_in(wanted.link)):
        raise RuleError("link", t("Link: Darin steht kein Link zu einer Liste oder einem Turnier."))
    store().groups.adopt(token, tokens[0], idempotency_key(), paid=wanted.paid)
    return group_response(token)


@blueprint.post(f"{_ONE}/results")
@described("Add an evening by its totals.", takes=EveningTotals, answers=_CREATED, idempotent=True)
def add_result(token: str) -> Response:
    return _changed(token, 201, results.add_result, sent(EveningTotals))


@blueprint.put(_RESULT)
@described("Correct an evening's totals.", takes=EveningTotals, answers=_STATE, idempotent=True)
def change_result(token: str, result_id: str) -> Response:
    return _changed(token, 200, results.change_result, result_id, sent(EveningTotals))


@blueprint.delete(_RESULT)
@described("Delete an evening's totals.", answers=_STATE, idempotent=True)
def delete_result(token: str, result_id: str) -> Response:
    return _changed(token, 200, results.delete_result, result_id)


@blueprint.post(f"{_ONE}/bookings")
@described("Book money.", takes=NewBooking, answers=_CREATED, idempotent=True)
def book(token: str) -> Response:
    return _changed(token, 201, cash.book, sent(NewBooking))


@blueprint.delete(f"{_ONE}/bookings/<int:booking>")
@described("Cancel a booking. It stays in the book, marked.", answers=_STATE, idempotent=True)
def cancel_booking(token: str, booking: int) -> Response:
    return _changed(token, 200, cash.cancel, [booking])


@blueprint.post(f"{_ONE}/settle")
@described(
    "Book what settles a member, an evening or all. Books nothing if nothing is open.",
    takes=Settling,
    answers=_STATE,
    idempotent=True,
)
def settle(token: str) -> Response:
    return _changed(token, 200, cash.settle, sent(Settling))
