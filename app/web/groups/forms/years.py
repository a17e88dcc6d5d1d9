"""Which year an address asks for: `?jahr=2026`, or `?jahr=ewig` for all time."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from app.clock import today
from app.language import t
from app.rules import RuleError
from app.store import StoredGroup

ALL_TIME = "ewig"


@dataclass(frozen=True)
class WantedYear:
    jahr: str = ""
    """Four digits, `ALL_TIME`, or empty if the address names no year."""

    def of(self, group: StoredGroup) -> int | None:
        """None for all time. The default is the latest year with an evening, or else this one."""
        if not self.jahr:
            return group.years[0] if group.years else today().year
        return None if self.jahr == ALL_TIME else int(self.jahr)

    def query(self, **changes: object) -> dict[str, str]:
        """For a link that keeps the choice, and for a live page's `query`."""
        return {name: str(value) for name, value in (vars(self) | changes).items() if value}


def read_year(query: Mapping[str, str]) -> WantedYear:
    typed = query.get("jahr", "").strip().lower()
    if not re.fullmatch(f"|{ALL_TIME}|[1-9][0-9]{{3}}", typed):
        raise RuleError(
            "jahr",
            t("Jahr: Möglich ist eine Jahreszahl wie 2026 oder „%(all_time)s“.", all_time=ALL_TIME),
        )
    return WantedYear(typed)
