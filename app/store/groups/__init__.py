"""A group in the database: its terms and roster, the lists that it holds, and its cash book."""

from app.store.groups.store import Groups

__all__ = ["Groups"]
