"""Undoing a paper footer, along with the rows that it replaced or that replaced it."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from app.documents import head_json, read_deal, read_list
from app.rules import Deal, Result, score
from app.store.changes import Change, Edit, Step
from app.store.competitions.table_edits import row_steps
from app.store.errors import Conflict
from app.store.lists import heads
from app.store.lists.edits import OVERTAKEN, is_about_totals

# Each step of a write is logged with its own time in whole seconds, so they can differ by this.
_ONE_WRITE = datetime.timedelta(seconds=1)


def first_footer(log: Sequence[Change]) -> Change | None:
    """The latest change that gave the list totals. Undoing it also undoes their corrections."""
    return next((change for change in reversed(log) if _brought_totals(change)), None)


def undo(now: Result, change: Change, log: Sequence[Change]) -> Edit:
    """Undoes a change for which `is_about_totals` holds. `log` is the list's whole log."""
    head, later = head_json(now.list), [one for one in log if one.revision > change.revision]
    before, after = change.before or {}, change.after or {}
    corrected = head.get("totals") != after["totals"]
    reseated = any(heads.touched(one.after) & {"table"} for one in later if not one.deal)
    if reseated or any(one.deal for one in later) or (corrected and not _brought_totals(change)):
        raise Conflict(OVERTAKEN)
    # The length is entered with the footer, so it is undone with it.
    for correction in reversed(later):
        head["length"] = (correction.before or {}).get("length", head["length"])
    rows = _replaced_by(change, log) if _brought_totals(change) else ()
    result = score(replace(read_list(head | before), deals=rows))
    was, is_now = heads.difference(now.list, result.list)
    step = Step(kind="settings", before=was, after=is_now, undoes=change.id)
    return Edit(step, result, row_steps(now.list.deals, result.list.deals))


def _brought_totals(change: Change) -> bool:
    return is_about_totals(change) and (change.before or {})["totals"] is None


def _replaced_by(footer: Change, log: Sequence[Change]) -> tuple[Deal, ...]:
    """The rows that the footer replaced. Their deletions are logged just before it, last first."""
    rows: list[Deal] = []
    following = footer
    for change in reversed(log[: log.index(footer)]):
        deleted = change.kind == "delete" and change.row == len(rows) + 1
        if not (deleted and change.before and following.at - change.at <= _ONE_WRITE):
            break
        rows.append(read_deal(change.before))
        following = change
    return tuple(rows)
