"""Everything under /runde. Both links of a group open the same pages."""

from app.web.groups.pages import menu
from app.web.groups.pages.shared import blueprint

__all__ = [
    "blueprint",
    "menu",
]
