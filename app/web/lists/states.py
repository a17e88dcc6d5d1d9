"""A stored list as JSON, and the ETag that spares a poll from fetching it again."""

import hashlib
from typing import Any

from flask import Response, request
from pydantic_core import to_json

from app.documents import list_json, result_json
from app.store import Change, CompetitionStamp, Stamp, StoredList
from app.store.lists.cache import StampCache
from app.web.common.links import list_links

# Every phone at a table fetches each new state, and encoding it costs more than scoring it.
_ENCODED: StampCache[bytes] = StampCache(8 * 1024 * 1024, len)


def state_json(stored: StoredList) -> dict[str, Any]:
    return _for_this_link(stored) | _for_every_link(stored)


def state_response(stored: StoredList, status: int = 200) -> Response:
    shared = _ENCODED.get(stored.stamp)
    if shared is None:
        shared = _ENCODED.put(stored.stamp, to_json(_for_every_link(stored)))
    # Two JSON objects, joined into one.
    text = to_json(_for_this_link(stored))[:-1] + b"," + shared[1:]
    response = Response(text, status, mimetype="application/json")
    response.set_etag(etag(stored.stamp), weak=True)
    return response


def change_json(change: Change) -> dict[str, Any]:
    entry = {**vars(change), "at": f"{change.at:%Y-%m-%dT%H:%M:%SZ}"}
    if not change.recount:
        del entry["recount"]
    return entry


def etag(stamp: Stamp | CompetitionStamp, *variant: object) -> str:
    """`variant` is whatever else the answer depends on, such as the version of the templates."""
    return hashlib.blake2b(repr((stamp, variant)).encode(), digest_size=12).hexdigest()


def not_modified(tag: str) -> Response | None:
    """The 304, if the client has what `tag` stands for."""
    if not request.if_none_match.contains_weak(tag):
        return None
    return Response(status=304, headers={"ETag": f'W/"{tag}"'})


def _for_this_link(stored: StoredList) -> dict[str, Any]:
    state: dict[str, Any] = {"links": list_links(stored)}
    if stored.may_write:
        changes = [change_json(change) for change in stored.changes]
        state |= {"id": stored.id, "epoch": stored.epoch, "changes": changes}
    if place := stored.competition:
        shown = {name: getattr(place, name) for name in ("title", "series", "table", "closed")}
        state["competition"] = shown | {"length": place.length, "organiser": stored.organiser}
    return state


def _for_every_link(stored: StoredList) -> dict[str, Any]:
    return {
        "revision": stored.revision,
        "versions": dict(stored.versions),
        "list": list_json(stored.result.list),
        "result": result_json(stored.result),
    }
