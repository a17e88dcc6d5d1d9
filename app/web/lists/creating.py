"""Storing a new list from a form."""

from contextlib import suppress

from app.rules import SkatList
from app.store import NoList, StoredList
from app.web.common.context import store


def create_once(skat_list: SkatList, once: str | None) -> StoredList:
    """Creates a list. A repeat with the same `once` gets the same list, if it is still unused."""
    with suppress(NoList):
        created = store().create(skat_list, once or None)
        if not created.changes:
            return created
    return store().create(skat_list)
