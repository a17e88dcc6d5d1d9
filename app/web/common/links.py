"""Absolute URLs, for the links that are handed out in pages, JSON and PDFs."""

from typing import Any, Literal, NoReturn
from urllib.parse import urlencode

from flask import abort, redirect, request, url_for

from app.store import StoredCompetition, StoredGroup, StoredList, StoredTable
from app.store.groups.stored import GroupList
from app.web.common import language

Which = Literal["edit", "view"]


def absolute(path: str) -> str:
    """The public address of a path within the application."""
    return request.root_url + path.lstrip("/")


def list_links(stored: StoredList) -> dict[str, str]:
    """The list's links, as far as the link that opened it may know them."""
    links = _list_links(stored.edit_token, stored.view_token)
    if token := stored.stamp.standings_token:
        links["standings"] = absolute(f"tabelle/{token}")
    if token := stored.stamp.table_token:
        links["table_edit"] = absolute(f"liste/{token}")
    if token := stored.stamp.group_token:
        links["group"] = absolute(f"runde/{token}")
    if successor := stored.stamp.successor:
        theirs = _list_links(successor.edit_token, successor.view_token)
        links["next"] = theirs.get("edit", theirs["view"])
        links["next_api"] = theirs.get("api", theirs["view_api"])
    return links


def table_links(table: StoredTable) -> dict[str, str]:
    """The table's own links, and for the organiser the two that write in a closed series too."""
    if not table.view_token:
        return {}
    links = _list_links(table.edit_token, table.view_token)
    if token := table.organiser_token:
        links["organiser_edit"] = absolute(f"liste/{token}")
        links["organiser_api"] = absolute(f"api/v1/lists/{token}")
    return links


def competition_links(stored: StoredCompetition) -> dict[str, str]:
    edit, view = stored.edit_token, stored.view_token
    writing = {
        "edit": f"turnier/{edit}",
        "api": f"api/v1/competitions/{edit}",
        "tables_pdf": f"turnier/{edit}/tische.pdf",
        "website": f"turnier/{edit}/website.zip",
    }
    reading = {
        "view": f"tabelle/{view}",
        "view_api": f"api/v1/competitions/{view}",
        "embed": f"tabelle/{view}/rahmen",
        **{kind: f"tabelle/{view}/tabelle.{kind}" for kind in ("pdf", "csv", "xlsx")},
    }
    if logo := stored.shown_logo_name:
        reading["logo"] = f"tabelle/{view}/logo/{logo}"
    if stored.holder and stored.holder.view_token:
        reading["group"] = f"runde/{stored.holder.view_token}"
    if stored.terms.public.hides:
        full = f"tabelle/{stored.stamp.full_token}"
        writing["full_view"] = full
        writing |= {f"full_{kind}": f"{full}/tabelle.{kind}" for kind in ("pdf", "csv", "xlsx")}
    return {name: absolute(path) for name, path in (writing | reading if edit else reading).items()}


def group_links(stored: StoredGroup) -> dict[str, str]:
    edit, view = stored.edit_token, stored.view_token
    writing = {
        "edit": f"runde/{edit}",
        "api": f"api/v1/groups/{edit}",
        "website": f"runde/{edit}/website.zip",
    }
    reading = {
        "view": f"runde/{view}",
        "view_api": f"api/v1/groups/{view}",
        "embed": f"runde/{view}/rahmen",
        "season_embed": f"runde/{view}/saison/rahmen",
    }
    if stored.logo_name:
        reading["logo"] = f"runde/{view}/logo/{stored.logo_name}"
    return {name: absolute(path) for name, path in (writing | reading if edit else reading).items()}


def group_list_links(one: GroupList) -> dict[str, str]:
    """Empty if the list would show money that is hidden from the group's link."""
    return _list_links(one.edit_token, one.view_token) if one.view_token else {}


def standings_link(view_token: str, query: dict[str, str]) -> str:
    return absolute(f"tabelle/{view_token}?{urlencode(query)}".removesuffix("?"))


def _list_links(edit: str | None, view: str) -> dict[str, str]:
    root = absolute("")
    writing = {"edit": f"liste/{edit}", "api": f"api/v1/lists/{edit}"} if edit else {}
    reading = {
        "view": f"ansehen/{view}",
        "view_api": f"api/v1/lists/{view}",
        "embed": f"einbetten/{view}",
        **{kind: f"ansehen/{view}/liste.{kind}" for kind in ("pdf", "csv", "xlsx")},
    }
    return {name: root + path for name, path in (writing | reading).items()}


def lead_to_the_public(view_token: str) -> NoReturn:
    """Redirects to the same page under the reading token."""
    # The query is passed on whole, so `url_for` must not begin one for the language.
    changed = {"token": view_token, language.PARAMETER: None}
    values: dict[str, Any] = (request.view_args or {}) | changed
    query = request.query_string.decode(errors="replace")
    abort(redirect(f"{url_for(str(request.endpoint), **values)}?{query}".removesuffix("?")))
