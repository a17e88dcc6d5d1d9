"""Evenings that come into a group from spreadsheets, and taking them back."""

from app.store.groups.imports.store import Imports

__all__ = ["Imports"]
