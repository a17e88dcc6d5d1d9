"""A competition in the database: its terms, roster and series, and the lists of its tables."""

from app.store.competitions.store import Competitions

__all__ = ["Competitions"]
