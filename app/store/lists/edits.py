"""How each write alters a list, and when it is refused. Nothing here touches the database."""

import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from app.documents import deal_json, read_deal
from app.language import phrase
from app.rules import Deal, Result, RuleError, SkatList, score
from app.rules import recount as recounting
from app.rules.recount import Counted, Shift
from app.rules.result import rescore
from app.rules.words import check_new_names
from app.store.changes import Change, Edit, Step, is_by_group
from app.store.errors import ORGANISERS_TOTALS, Conflict, NoDeal
from app.store.lists import heads
from app.store.lists.history import place_on_return

# The fields that depend on a deal's position. A correction that omits them keeps their values.
_PLACE = ("table", "dealer", "bock", "ramsch_slot")
OVERTAKEN = phrase(
    "Das lässt sich nicht mehr zurücknehmen: Es wurde inzwischen wieder geändert. "
    "Bitte erst die spätere Änderung zurücknehmen, oder es direkt ändern."
)


def with_id(deal: Deal) -> Deal:
    return replace(deal, id=secrets.token_hex(8)) if deal.id is None else deal


def add(now: Result, deal: Deal, after: str | None, before: str | None) -> Edit:
    skat_list = now.list
    if skat_list.totals is not None:
        raise RuleError(
            None, phrase("Diese Liste hat nur Summen und nimmt keine einzelnen Spiele auf.")
        )
    last = skat_list.deals[-1].id if skat_list.deals else ""
    if after is not None and after != last:
        raise Conflict(
            phrase("Die Liste wurde inzwischen geändert: Das letzte Spiel ist ein anderes.")
        )
    index = len(skat_list.deals) if before is None else _index(skat_list, before)
    if before is not None and deal.table is None:
        # An inserted deal takes its neighbour's table, as the players may have changed since.
        with suppress(RuleError):
            table = now.rows[max(index - 1, 0)].table
            return _splice(now, index, None, with_id(replace(deal, table=table)))
    return _splice(now, index, None, with_id(deal))


def correct(now: Result, deal_id: str, deal: Deal) -> Edit:
    index = _index(now.list, deal_id)
    if deal.id not in (None, deal_id):
        raise RuleError("id", phrase("Kennung: Eine Korrektur kann sie nicht ändern."))
    old = now.list.deals[index]
    kept = {name: getattr(old, name) for name in _PLACE if getattr(deal, name) is None}
    return _splice(now, index, old, replace(deal, id=deal_id, **kept))


def remove(now: Result, deal_id: str) -> Edit:
    index = _index(now.list, deal_id)
    return _splice(now, index, now.list.deals[index], None)


def recount(now: Result, deal_id: str, what: Collection[Counted]) -> Edit | None:
    """Recounts from this deal on. None if no row would change."""
    shifts = recounting.recount(now, _index(now.list, deal_id), what)
    return _shift(now, shifts) if shifts else None


def change_head(skat_list: SkatList, patch: heads.Patch, unseen: tuple[Change, ...]) -> Edit | None:
    """Patches the head. None if that changes nothing.

    `unseen` are the changes of settings that the user has not seen. A patch to one of their fields
    raises Conflict.
    """
    changed = heads.patched(skat_list, patch)
    if len(changed.players) < len(skat_list.players):
        raise RuleError("players", phrase("Spieler: Namen lassen sich nur ändern oder anfügen."))
    edit = _settings(skat_list, changed)
    check_new_names(edit.result.list.players, skat_list.players)
    touched = heads.touched(edit.step.after)
    if any(touched & heads.touched(change.after) for change in unseen):
        raise Conflict(phrase("Diese Einstellung wurde inzwischen an anderer Stelle geändert."))
    return edit if touched else None


def undo(now: Result, change: Change, log: Sequence[Change] = ()) -> Edit:
    """Takes back a change. To restore a deleted deal in its position, it needs the list's `log`."""
    try:
        if change.kind == "settings":
            edit = _undo_settings(now.list, change)
        elif change.recount:
            edit = _undo_recount(now, change.recount)
        else:
            edit = _undo_deal(now, change, log or [change])
    except RuleError as error:
        raise Conflict(
            phrase("Das lässt sich nicht mehr zurücknehmen. %(cause)s", cause=error.message)
        ) from None
    return replace(edit, step=replace(edit.step, undoes=change.id))


def is_about_totals(change: Step) -> bool:
    return change.kind == "settings" and "totals" in (change.after or {})


def _undo_settings(skat_list: SkatList, change: Change) -> Edit:
    if is_about_totals(change):
        raise Conflict(ORGANISERS_TOTALS)
    if is_by_group(change.id):
        raise Conflict(
            phrase("Dieser Name wurde in der Runde geändert. Nur dort geht das auch zurück.")
        )
    _, lost_since = heads.difference(skat_list, heads.patched(skat_list, change.after or {}))
    if lost_since:
        raise Conflict(OVERTAKEN)
    return _settings(skat_list, heads.patched(skat_list, change.before or {}))


def _undo_recount(now: Result, rows: Sequence[dict[str, Any]]) -> Edit:
    """A row that has been deleted since is left out."""
    deals = {deal.id: vars(deal) for deal in now.list.deals}
    shifts = [
        Shift(deal=row["deal"], before=row["after"], after=row["before"])
        for row in rows
        if row["deal"] in deals
    ]
    if not shifts or any(not shift.before.items() <= deals[shift.deal].items() for shift in shifts):
        raise Conflict(OVERTAKEN)
    return _shift(now, shifts)


def _undo_deal(now: Result, change: Change, log: Sequence[Change]) -> Edit:
    skat_list = now.list
    indexes = {deal.id: index for index, deal in enumerate(skat_list.deals)}
    present = skat_list.deals[indexes[change.deal]] if change.deal in indexes else None
    if skat_list.totals is not None:
        raise Conflict(
            phrase("Für diese Liste gelten die Summen vom Papier. Bitte erst sie zurücknehmen.")
        )
    before, after = (read_deal(side) if side else None for side in (change.before, change.after))
    if present != after:
        raise Conflict(OVERTAKEN)
    index = indexes[change.deal] if present else place_on_return(list(indexes), log, change.deal)
    return _splice(now, index, present, before)


def _index(skat_list: SkatList, deal_id: str) -> int:
    for index, deal in enumerate(skat_list.deals):
        if deal.id == deal_id:
            return index
    raise NoDeal


def _splice(now: Result, index: int, old: Deal | None, new: Deal | None) -> Edit:
    """Put `new` in the place of `old`; either may be missing."""
    deals = list(now.list.deals)
    deals[index : index + bool(old)] = [new] if new else []
    with _refusing(index if new else None):
        result = rescore(now, index, deals[index:])
    step = Step(
        kind="correct" if old and new else "delete" if old else "add",
        deal=old.id if old else deals[index].id,
        row=index + 1,
        follows=deals[index - 1].id if index else None,
        before=deal_json(old) if old else None,
        after=deal_json(result.list.deals[index]) if new else None,
    )
    return Edit(step, result)


def _shift(now: Result, shifts: Sequence[Shift]) -> Edit:
    """Applies a recount.

    It is logged as a correction of its first row, which is all that an older client sees of it.
    """
    with _refusing(None):
        result = recounting.shifted(now, shifts)
    index = _index(now.list, str(shifts[0].deal))
    first = _splice(now, index, now.list.deals[index], result.list.deals[index])
    return Edit(replace(first.step, recount=[vars(shift) for shift in shifts]), result)


def _settings(old: SkatList, new: SkatList) -> Edit:
    with _refusing(None):
        result = score(new)
    before, after = heads.difference(old, result.list)
    return Edit(Step(kind="settings", before=before, after=after), result)


@contextmanager
def _refusing(sent: int | None) -> Iterator[None]:
    """Makes an error's field relative to the request: the deal at index `sent`, or the head.

    An error in any other deal loses its field, and names that deal's number in its message.
    """
    try:
        yield
    except RuleError as error:
        match (error.field or "").split(".", 2):
            case ["deals", index, *field] if int(index) == sent:
                raise RuleError("".join(field) or None, error.message) from None
            case ["deals", index, *_]:
                raise RuleError(
                    None,
                    phrase(
                        "Spiel %(number)s: %(cause)s", number=int(index) + 1, cause=error.message
                    ),
                ) from None
            case ["deals"]:
                raise RuleError(None, error.message) from None
        raise
