"""Changes to a group's terms and logo: operations for `Groups.change`."""

from contextlib import suppress
from typing import Any

from app.documents.club import Logo
from app.documents.group import patched_group_terms
from app.rules.groups.terms import checked_group_terms
from app.store import logos
from app.store.errors import NoCompetition
from app.store.groups.competitions import organising, refresh_competitions
from app.store.groups.currency import rename_in_lists
from app.store.groups.locked import LockedGroup
from app.store.schema import lists


def change_terms(it: LockedGroup, patch: dict[str, Any]) -> None:
    """No list changes: each keeps its own scoring and rules. Only a new currency goes to all."""
    it.body.terms = checked_group_terms(patched_group_terms(it.body.terms, patch))
    if (currency := it.body.terms.rules.currency) != it.seen.currency:
        for held in it.seen.competitions:
            # Its organiser may have deleted it a moment ago.
            with suppress(NoCompetition), organising(it, held.stored.stamp.id) as competition:
                competition.follow_group(currency)
        rename_in_lists(it.connection, lists.c.group_id == it.id, currency)
    refresh_competitions(it.connection, it.id)


def change_logo(it: LockedGroup, logo: Logo | None) -> None:
    """Replaces the logo, or with None removes it."""
    it.body.logo_name = logo.name if logo else ""
    logos.put(it.connection, it.id, logo)
    refresh_competitions(it.connection, it.id)
