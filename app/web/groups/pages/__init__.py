"""Everything under /runde. Both links of a group open the same pages."""

from app.web.groups.pages import (
    adopting,
    cash,
    cash_files,
    cash_writing,
    evenings,
    export,
    founding,
    from_list,
    members,
    menu,
    records,
    results,
    starting,
    table,
    table_files,
)
from app.web.groups.pages.shared import blueprint

__all__ = [
    "adopting",
    "blueprint",
    "cash",
    "cash_files",
    "cash_writing",
    "evenings",
    "export",
    "founding",
    "from_list",
    "members",
    "menu",
    "records",
    "results",
    "starting",
    "table",
    "table_files",
]
