"""Sheets as the HTML that WeasyPrint renders."""

from collections.abc import Sequence

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from app.language import speaking
from app.language.templates import teach
from app.resources import TEMPLATES
from app.sheets.layout import lay_out
from app.sheets.sheet import Sheet

_TEMPLATES = Environment(
    loader=FileSystemLoader(TEMPLATES / "sheets"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
teach(_TEMPLATES)


def sheets_html(sheets: Sequence[Sheet]) -> str:
    """The document takes its title and its language from the first sheet."""
    with speaking(sheets[0].language):
        return _TEMPLATES.get_template("sheets.html").render(sheets=[lay_out(s) for s in sheets])
