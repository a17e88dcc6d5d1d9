"""Everything under /turnier: the pages of whoever runs a Preisskat or a season."""

from app.web.competitions.pages.organiser import (
    booklet,
    home,
    keys,
    moves,
    paper,
    public,
    roster,
    seating,
    series,
    table_file,
    terms,
)
from app.web.competitions.pages.organiser.shared import blueprint

__all__ = [
    "blueprint",
    "booklet",
    "home",
    "keys",
    "moves",
    "paper",
    "public",
    "roster",
    "seating",
    "series",
    "table_file",
    "terms",
]
