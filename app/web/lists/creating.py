"""Storing a new list from a form."""

from contextlib import suppress

from app.rules import SkatList
from app.store import NoList, StoredList
from app.web.common.context import store


def create_once(skat_list: SkatList, once: str | None, group: str | None = None) -> StoredList:
    """Creates a list. A repeat with the same `once` gets the same list, if it is still unused.

    `group` is the writing token of the group that it joins.
    """
    with suppress(NoList):
        created = store().create(skat_list, once or None, group=group)
        if not created.changes:
            return created
    return store().create(skat_list, group=group)
