"""The absolute addresses that leave the server."""

from flask import request

from app.store import StoredList


def absolute(path: str) -> str:
    """The public address of a path within the application."""
    return request.root_url + path.lstrip("/")


def list_links(stored: StoredList) -> dict[str, str]:
    """The links that the holder of this one may know."""
    root, edit, view = absolute(""), stored.edit_token, stored.view_token
    writing = {"edit": f"liste/{edit}", "api": f"api/v1/lists/{edit}"} if edit else {}
    reading = {
        "view": f"ansehen/{view}",
        "view_api": f"api/v1/lists/{view}",
        "embed": f"einbetten/{view}",
        **{kind: f"ansehen/{view}/liste.{kind}" for kind in ("pdf", "csv", "xlsx")},
    }
    return {name: root + path for name, path in (writing | reading).items()}
