"""A list as an A4 sheet. WeasyPrint is loaded only in the worker process of a `Renderer`."""

from app import old_names
from app.sheets.booklet import Booklet
from app.sheets.errors import PrintingError, QueueFull
from app.sheets.renderer import Renderer
from app.sheets.sheet import QrCode, Sheet, blank_sheet

__all__ = ["Booklet", "PrintingError", "QrCode", "QueueFull", "Renderer", "Sheet", "blank_sheet"]

old_names.serve_in(__name__)
