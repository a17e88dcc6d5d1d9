"""What a group's pages share: access checks, rendering and redirects."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template, request
from werkzeug import Response

from app.clock import today
from app.rules.dates import day, short_day
from app.rules.groups.evenings import evenings_words
from app.rules.words import listed, points, signed
from app.store import StoredGroup
from app.store.changes import now
from app.web.common.context import store
from app.web.common.forms.once import once
from app.web.common.language import followed
from app.web.common.links import group_links, group_list_links
from app.web.common.live import allow_sandboxed_frames, live_page
from app.web.common.look import look_query
from app.web.common.polls import hold_for
from app.web.common.too_large import TooLargePages
from app.web.groups.forms.members import shown_name

blueprint = Blueprint("groups", __name__, url_prefix="/runde")
blueprint.after_request(allow_sandboxed_frames)
if_too_large = TooLargePages(blueprint)

WORDS = {
    one.__name__: one
    for one in (day, evenings_words, listed, points, short_day, shown_name, signed)
}
"""The functions with which a group's templates put values into words."""


def opened(token: str, *, write: bool = False) -> StoredGroup:
    """The group as this link sees it. With `write`, the reading link is refused."""
    if write:
        store().groups.stamp(token, write=True)
    return store().groups.open(token)


def own_url(token: str, path: str = "", **query: object) -> str:
    """The address of one of a group's pages, such as "kasse". It keeps the current look."""
    given = {name: value for name, value in (look_query() | query).items() if value is not None}
    page = f"{request.script_root}/runde/{token}/{path}".removesuffix("/")
    return f"{page}?{urlencode(given)}".removesuffix("?")


def go(token: str, path: str = "", **query: object) -> Response:
    """Redirects to one of the group's pages after a form post."""
    return redirect(own_url(token, path, **query), 303)


def in_this_language(links: Mapping[str, str]) -> dict[str, str]:
    return {name: followed(link) for name, link in links.items()}


def context(group: StoredGroup) -> dict[str, Any]:
    """The template variables that all of a group's pages have."""
    return {
        "group": group,
        "links": group_links(group),
        "list_links": lambda one: in_this_language(group_list_links(one)),
        "to": partial(own_url, group.edit_token or group.view_token),
        "done": request.args.get("erledigt", ""),
        "today": today(),
        **WORDS,
    }


def render(template: str, group: StoredGroup, **values: Any) -> str:
    """A page that does not update itself. Its forms get a `once`."""
    return render_template(f"groups/{template}.html", **context(group), **values, once=once())


def live(
    token: str,
    template: str,
    view_of: Callable[[StoredGroup], Mapping[str, object]],
    query: Mapping[str, str] | None = None,
) -> Response:
    """A page that updates itself: see `live_page`. All readers of a link share its markup."""
    stamp = hold_for(store().groups.stamp(token))

    def values() -> dict[str, object]:
        group = store().groups.open(token)
        return {**context(group), **view_of(group)}

    # The hour is part of the state, since which lists are tonight's depends on the time.
    state = (stamp, today(), now().hour, request.args.get("erledigt"))
    return live_page(state, f"groups/{template}.html", values, query)
