"""Everything under /runde. Both links of a group open the same pages."""

from app.web.groups.pages import evenings, export, founding, menu, table, table_files
from app.web.groups.pages.shared import blueprint

__all__ = [
    "blueprint",
    "evenings",
    "export",
    "founding",
    "menu",
    "table",
    "table_files",
]
