"""Changes to a group's terms and logo: operations for `Groups.change`."""

from typing import Any

from app.documents.club import Logo
from app.documents.group import patched_group_terms
from app.rules.groups.terms import checked_group_terms
from app.store import logos
from app.store.groups.competitions import refresh_competitions
from app.store.groups.locked import LockedGroup


def change_terms(it: LockedGroup, patch: dict[str, Any]) -> None:
    """No list changes: each keeps its own scoring and rules."""
    it.body.terms = checked_group_terms(patched_group_terms(it.body.terms, patch))
    refresh_competitions(it.connection, it.id)


def change_logo(it: LockedGroup, logo: Logo | None) -> None:
    """Replaces the logo, or with None removes it."""
    it.body.logo_name = logo.name if logo else ""
    logos.put(it.connection, it.id, logo)
    refresh_competitions(it.connection, it.id)
