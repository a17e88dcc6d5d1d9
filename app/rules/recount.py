"""Recomputing dealers and Bock flags from the rows before them.

Each row keeps the dealer and the Bock flag that it was saved with. So after a row is inserted,
deleted or corrected, later ones can be "out of step": they differ from what the rotation and the
Bock queue give.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from app.rules.deals import is_extra
from app.rules.result import Result, rescore
from app.rules.rows import Evening, PlayedRow
from app.rules.table import playing

Counted = Literal["dealer", "bock"]
COUNTED: tuple[Counted, ...] = ("dealer", "bock")


@dataclass(frozen=True, kw_only=True)
class Shift:
    """What a recount changes in one row: its `dealer`, its `bock` or both."""

    deal: str | None
    """The deal's id."""
    before: dict[str, Any]
    after: dict[str, Any]


def recount(result: Result, start: int, what: Collection[Counted]) -> list[Shift]:
    """What changes if the row at index `start` and each later one follow from the rows before."""
    evening, shifts = Evening(result.list), []
    for index, row in enumerate(result.rows):
        due = _due(evening, row) if index >= start else {}
        after = {name: value for name, value in due.items() if name in what}
        if after:
            before = {name: getattr(row.deal, name) for name in after}
            shifts.append(Shift(deal=row.deal.id, before=before, after=after))
        evening.pass_by(replace(row, dealer=after.get("dealer", row.dealer)))
    return shifts


def shifted(result: Result, shifts: Sequence[Shift]) -> Result:
    """The list scored again with the shifts applied."""
    changed = {shift.deal: shift.after for shift in shifts}
    return rescore(result, 0, [replace(d, **changed.get(d.id, {})) for d in result.list.deals])


def out_of_step(result: Result) -> dict[str | None, dict[str, Any]]:
    """By deal id, for each row that is out of step: the `dealer` or `bock` that it should have."""
    evening, found = Evening(result.list), {}
    for row in result.rows:
        if due := _due(evening, row):
            found[row.deal.id] = due
        evening.pass_by(row)
    return found


def put_out_of_step(
    old: Result, new: Result, chosen: Collection[str | None]
) -> tuple[str, list[Counted]]:
    """The id of the first row that a change has put out of step, and which fields are affected.

    Returns `("", [])` if there is no such row. The rows with the ids in `chosen` are ignored, since
    the user has set their dealers and Bock flags himself.
    """
    known = out_of_step(old)
    fresh = [
        (str(deal), name)
        for deal, due in out_of_step(new).items()
        for name, value in due.items()
        if deal not in chosen and known.get(deal, {}).get(name) != value
    ]
    return _summed_up(fresh)


def nearest_out_of_step(result: Result, index: int) -> tuple[str, list[Counted]]:
    """Like `put_out_of_step`, for the first such row from `index` on, or else the last before."""
    found = out_of_step(result)
    later = [row.deal.id for row in result.rows[index:] if row.deal.id in found]
    return _summed_up(
        [(str(deal), name) for deal in later or list(found)[-1:] for name in found[deal]]
    )


def _summed_up(faults: Sequence[tuple[str, str]]) -> tuple[str, list[Counted]]:
    wrong = {name for _, name in faults}
    return faults[0][0] if faults else "", [name for name in COUNTED if name in wrong]


def _due(evening: Evening, row: PlayedRow) -> dict[str, Any]:
    """The row's `dealer` and `bock` as the rows before give them, where they differ from its own.

    The first deal keeps its dealer, and so does one whose declarer or Ramsch loser would sit out.
    An extra row has no use for either.
    """
    if is_extra(row.deal):
        return {}
    upcoming, due = evening.upcoming(row.table), {}
    may_deal = evening.begun and set(row.scorers) <= set(playing(row.table, upcoming.dealer))
    if may_deal and upcoming.dealer != row.dealer:
        due["dealer"] = upcoming.dealer
    if not row.deal.ramsch_slot and upcoming.bock != row.deal.bock:
        due["bock"] = upcoming.bock
    return due
