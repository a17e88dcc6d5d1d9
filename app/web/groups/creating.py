"""A new list as its group fills it in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from app.clock import today
from app.documents import plain, read_list
from app.rules import SkatList
from app.rules.groups.evenings import check_date
from app.store import StoredGroup


def list_for(group: StoredGroup, document: dict[str, Any], ids: Sequence[str] = ()) -> SkatList:
    """The list document with the group's defaults, and each member under his present name.

    A player may be given by id. `ids` has the members whom a phone meant by the first names: it may
    have begun the list offline, and not have heard of a new name.
    """
    terms = group.terms
    usual = {"title": terms.title, "scoring": terms.scoring, "rules": plain(terms.rules)}
    if isinstance(own := document.get("rules"), dict):
        document = document | {"rules": {"currency": group.currency} | own}
    skat_list = read_list(usual | document)
    date = skat_list.date or today()
    check_date(date)
    return replace(skat_list, date=date, players=group.present_names(skat_list.players, ids))
