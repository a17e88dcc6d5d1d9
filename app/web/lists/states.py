"""A stored list as JSON."""

from typing import Any

from flask import Response
from pydantic_core import to_json

from app.documents import list_json, plain, result_json
from app.store import Change, StoredList
from app.store.lists.cache import StampCache
from app.web.common.etags import etag
from app.web.common.links import list_links
from app.web.common.older_scripts import withhold_list

# Every phone at a table fetches each new state, and encoding it costs more than scoring it.
_ENCODED: StampCache[bytes] = StampCache(8 * 1024 * 1024, len)


def state_json(stored: StoredList) -> dict[str, Any]:
    return _for_this_link(stored) | _for_every_link(stored)


def state_response(stored: StoredList, status: int = 200) -> Response:
    shared = _ENCODED.get(stored.stamp)
    if shared is None:
        shared = _ENCODED.put(stored.stamp, to_json(_for_every_link(stored)))
    # Join the two JSON objects into one, by cutting off the braces where they meet.
    text = to_json(_for_this_link(stored))[:-1] + b"," + shared[1:]
    response = Response(text, status, mimetype="application/json")
    response.set_etag(etag(stored.stamp), weak=True)
    return response


def change_json(change: Change) -> dict[str, Any]:
    fields = {**vars(change), "at": f"{change.at:%Y-%m-%dT%H:%M:%SZ}"}
    if not change.recount:
        del fields["recount"]
    return fields


def _for_this_link(stored: StoredList) -> dict[str, Any]:
    withhold_list(stored)
    state: dict[str, Any] = {"links": list_links(stored)}
    if stored.may_write:
        changes = [change_json(change) for change in stored.changes]
        state |= {"id": stored.id, "epoch": stored.epoch, "changes": changes}
    if place := stored.competition:
        shown = {name: getattr(place, name) for name in ("title", "series", "table", "closed")}
        state["competition"] = shown | {"length": place.length, "organiser": stored.organiser}
        if place.clock:
            state["competition"]["clock"] = plain(place.clock)
    return state


def _for_every_link(stored: StoredList) -> dict[str, Any]:
    return {
        "revision": stored.revision,
        "versions": dict(stored.versions),
        "list": list_json(stored.result.list),
        "result": result_json(stored.result),
    }
