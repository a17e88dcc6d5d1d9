"""Evenings that come into a group from files. A whole group's own file is `groups/importing.py`."""

from app.store.groups.imports.store import Imports

__all__ = ["Imports"]
