"""A list as an A4 sheet. WeasyPrint is loaded only in the worker process of a `Renderer`."""

from app import old_names
from app.documents.club import Club, read_logo
from app.sheets.booklet import Booklet
from app.sheets.errors import NoPango, PrintingError, QueueFull
from app.sheets.job import Job
from app.sheets.paper import PAPER_NAMES, Paper
from app.sheets.renderer import Renderer
from app.sheets.sheet import QrCode, Sheet, blank_sheet

__all__ = [
    "PAPER_NAMES",
    "Booklet",
    "Club",
    "Job",
    "NoPango",
    "Paper",
    "PrintingError",
    "QrCode",
    "QueueFull",
    "Renderer",
    "Sheet",
    "blank_sheet",
    "read_logo",
]

old_names.serve_in(__name__)
