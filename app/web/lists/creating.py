"""Storing a new list from a form."""

from contextlib import suppress

from app.rules import SkatList
from app.store import NoList, StoredList
from app.web.common.context import store


def create_once(skat_list: SkatList, once: str | None) -> StoredList:
    """The same form sent twice makes one list, unless the first has been put to use since."""
    with suppress(NoList):
        created = store().create(skat_list, once or None)
        if not created.changes:
            return created
    return store().create(skat_list)
