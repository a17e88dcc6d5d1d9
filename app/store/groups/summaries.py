"""The summary of a group's list. `app/store/summary_cache.py` keeps it.

It holds no name, title or date, and the totals of every scoring. So neither renaming a member nor
changing the group's scoring makes anyone wait for the lists to be scored again.
"""

from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from app.rules import Result
from app.rules.groups.shares import Share, shares
from app.rules.publicity import is_for_money
from app.store import summary_cache

KEY = "group"
"""Stands in the column `scoring`."""


@dataclass(frozen=True, kw_only=True, slots=True)
class ListSummary:
    played: int
    finished: bool
    for_money: bool
    """Whether its rules have a stake or a fee."""
    shares: tuple[Share, ...]

    def of_columns(self, columns: list[int]) -> "ListSummary":
        """As if the list had only these columns."""
        own = (one for one in self.shares if one.column in columns)
        return replace(self, shares=tuple(replace(x, column=columns.index(x.column)) for x in own))


_SUMMARY = TypeAdapter(ListSummary)


def row(list_id: str, revision: int, result: Result) -> summary_cache.Row:
    summary = ListSummary(
        played=result.played,
        finished=result.finished,
        for_money=is_for_money(result.list.rules),
        shares=shares(result),
    )
    return summary_cache.row(list_id, KEY, revision, _SUMMARY.dump_json(summary))


def read(body: str) -> ListSummary:
    return _SUMMARY.validate_json(body)
