"""Stored lists: their deals, settings, log and links."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, request
from pydantic import TypeAdapter
from pydantic_core import to_json

from app.documents import read, read_deal, read_list
from app.documents.from_json import AnyDeal, ListDocument
from app.language import t
from app.rules import RuleError
from app.rules.errors import check_range
from app.store import StoreError
from app.store.lists.log_parts import LARGEST_SIZE, USUAL_SIZE, log_part
from app.web.common.api.description import described
from app.web.common.api.inputs import WAIT, body, check_wait, idempotency_key, number
from app.web.common.api.models import LinkChoice
from app.web.common.context import store
from app.web.common.errors import content_refusal, store_refusal
from app.web.common.etags import etag, not_modified
from app.web.common.older_scripts import check_write, withhold_log
from app.web.common.polls import polled_stamp
from app.web.lists.api.models import HeadPatch, Log, Recount, State
from app.web.lists.states import change_json, state_response

blueprint = Blueprint("api_lists", __name__)
blueprint.before_request(check_write)

# Any JSON object: the store checks a patch's keys and values, as it does for forms.
_PATCH = TypeAdapter(dict[str, Any])
_LINK_CHOICE = TypeAdapter(LinkChoice)
_RECOUNT = TypeAdapter(Recount)
_NEW_ID = {"id": (str, "The list's id, 1 to 64 of A-Za-z0-9_-: 409 if it is taken.")}
_VERSION = {"version": (int, "The deal's version as the client knows it: 409 if it is another.")}
_LOG_PART = {
    "before": (str, "A change's id. The part ends before it; by default with the newest."),
    "limit": (int, f"How many changes at most, 1 to {LARGEST_SIZE}. Default: {USUAL_SIZE}."),
}
_UNCHANGED = {"revision": (int, "409 if the list has been changed since that revision.")}


@blueprint.errorhandler(RuleError)
def _link_before_content(error: RuleError) -> Response:
    """Answers invalid input, but reports an invalid or read-only link first."""
    try:
        if token := (request.view_args or {}).get("token"):
            store().stamp(token, write=request.method not in ("GET", "HEAD"))
    except StoreError as denied:
        return store_refusal(denied)
    return content_refusal(error)


@blueprint.post("/lists")
@described(
    "Store a new list.",
    takes=ListDocument,
    answers={201: State},
    refuses=(409, 503),
    query=_NEW_ID,
    idempotent=True,
)
def create_list() -> Response:
    stored = store().create(read_list(body()), idempotency_key(), request.args.get("id"))
    return state_response(stored, 201)


@blueprint.post("/lists/<token>/next")
@described(
    "Store the list that follows this one. If it has one already, the answer is that, with 200.",
    takes=ListDocument,
    answers={201: State, 200: State},
    query={**_NEW_ID, "members": (str, "In a group, as for its new lists: the players' ids.")},
    idempotent=True,
)
def create_successor(token: str) -> Response:
    skat_list, ids = read_list(body()), request.args.get("members")
    if ids and (group := store().stamp(token).group_token):
        names = store().groups.open(group).present_names(skat_list.players, ids.split(","))
        skat_list = replace(skat_list, players=names)
    stored = store().create(skat_list, idempotency_key(), request.args.get("id"), token)
    return state_response(stored, 200 if stored.repeated else 201)


@blueprint.get("/lists/<token>")
@described(
    "Read a list. Takes If-None-Match.", answers={200: State, 304: None}, refuses=(422,), query=WAIT
)
def get_list(token: str) -> Response:
    stamp = polled_stamp(token)
    check_wait()
    return not_modified(etag(stamp)) or state_response(store().open(token, stamp))


@blueprint.patch("/lists/<token>")
@described(
    "Change a list's settings.",
    takes=HeadPatch,
    answers={200: State},
    query={"revision": (int, "409 if a key that this changes was changed since that revision.")},
    idempotent=True,
)
def change_settings(token: str) -> Response:
    patch = read(_PATCH, body())
    return state_response(store().change_head(token, patch, number("revision"), idempotency_key()))


@blueprint.delete("/lists/<token>")
@described("Delete a list for good.", answers={204: None}, idempotent=True)
def delete_list(token: str) -> Response:
    store().delete_list(token, idempotency_key())
    return Response(status=204)


@blueprint.post("/lists/<token>/deals")
@described(
    "Add a deal. One whose id was used before gets 200 and no new row.",
    takes=AnyDeal,
    answers={201: State, 200: State},
    query={
        "after": (str, "The last deal that the client has seen, empty for none: else 409."),
        "before": (str, "The deal before which this one is inserted."),
        **_UNCHANGED,
    },
    idempotent=True,
)
def add_deal(token: str) -> Response:
    after, before = request.args.get("after"), request.args.get("before")
    deal, key = read_deal(body()), idempotency_key()
    stored = store().add_deal(token, deal, after, before, key, number("revision"))
    return state_response(stored, 200 if stored.repeated else 201)


@blueprint.put("/lists/<token>/deals/<deal_id>")
@described("Correct a deal.", takes=AnyDeal, answers={200: State}, query=_VERSION, idempotent=True)
def correct_deal(token: str, deal_id: str) -> Response:
    deal, version = read_deal(body()), number("version")
    return state_response(store().correct_deal(token, deal_id, deal, version, idempotency_key()))


@blueprint.delete("/lists/<token>/deals/<deal_id>")
@described("Delete a deal.", answers={200: State}, refuses=(422,), query=_VERSION, idempotent=True)
def delete_deal(token: str, deal_id: str) -> Response:
    return state_response(store().delete_deal(token, deal_id, number("version"), idempotency_key()))


@blueprint.post("/lists/<token>/recount")
@described(
    "Make the dealers, the Bock flags or both follow from the rows before, from one deal on.",
    takes=Recount,
    answers={200: State},
    query=_UNCHANGED,
    idempotent=True,
)
def recount(token: str) -> Response:
    asked, key = read(_RECOUNT, body()), idempotency_key()
    if not asked.what:
        raise RuleError("what", t("„what“: Bitte „dealer“, „bock“ oder beides angeben."))
    return state_response(store().recount(token, asked.start, asked.what, key, number("revision")))


@blueprint.get("/lists/<token>/changes")
@described(
    "Read a list's change log: all of it, or with either parameter a part.",
    answers={200: Log},
    refuses=(403, 422),
    query=_LOG_PART,
)
def get_changes(token: str) -> Response:
    before, limit = request.args.get("before"), number("limit")
    if limit is not None:
        check_range("limit", t("„limit“ in der Adresse"), limit, 1, LARGEST_SIZE)
    if before is None and limit is None:
        log: dict[str, Any] = {"changes": store().log(token)}
    else:
        log = vars(log_part(store().database, token, before, limit or USUAL_SIZE))
    withhold_log(log["changes"])
    answer = log | {"changes": [change_json(change) for change in log["changes"]]}
    return Response(to_json(answer), mimetype="application/json")


@blueprint.post("/lists/<token>/changes/<change_id>/undo")
@described(
    "Take a change back: 409 if it was overtaken.",
    answers={200: State},
    query=_UNCHANGED,
    idempotent=True,
)
def undo_change(token: str, change_id: str) -> Response:
    return state_response(store().undo(token, change_id, idempotency_key(), number("revision")))


@blueprint.post("/lists/<token>/links")
@described(
    "Replace the writing or the reading link. The old one stops working.",
    takes=LinkChoice,
    answers={200: State},
    idempotent=True,
)
def replace_link(token: str) -> Response:
    which = read(_LINK_CHOICE, body()).replace
    return state_response(store().replace_link(token, which, idempotency_key()))
