"""Evenings that are known only by their totals: operations for `Groups.change`."""

import datetime
import secrets

from sqlalchemy import delete, insert, update

from app.documents.group import EveningTotals
from app.language import phrase, pphrase
from app.rules import RuleError
from app.rules.dates import day
from app.rules.errors import check_range
from app.rules.groups.evenings import MAX_TOTAL, TypedEvening, check_date, check_number_of_totals
from app.rules.words import MAX_NAME, check_visible, clean_text
from app.store.errors import Conflict, NotInGroup
from app.store.groups.locked import LockedGroup, check_room_for_a_list
from app.store.groups.stored import StoredGroup
from app.store.schema import results

NO_RESULT = phrase("Dieses Ergebnis gibt es in der Runde nicht oder nicht mehr.")
_PLAYER = pphrase("one", "Spieler")


def add_result(it: LockedGroup, sent: EveningTotals, *, alone: bool = False) -> None:
    """With `alone`, a date that has other results is refused with Conflict."""
    row = _row(it, sent)
    if alone:
        _check_alone(it.seen, sent.date)
    check_room_for_a_list(it.connection, it.id)
    it.connection.execute(insert(results), row | {"group_id": it.id, "id": secrets.token_hex(8)})


def change_result(
    it: LockedGroup, result_id: str, sent: EveningTotals, *, alone: bool = False
) -> None:
    """`alone` is as for `add_result`, if the date changes."""
    if result_of(it.seen, result_id).date != sent.date and alone:
        _check_alone(it.seen, sent.date)
    this = update(results).where(results.c.group_id == it.id, results.c.id == result_id)
    it.connection.execute(this.values(_row(it, sent)))


def delete_result(it: LockedGroup, result_id: str) -> None:
    result_of(it.seen, result_id)
    this = delete(results).where(results.c.group_id == it.id, results.c.id == result_id)
    it.connection.execute(this)


def result_of(group: StoredGroup, result_id: str) -> TypedEvening:
    for result in group.results:
        if result.id == result_id:
            return result
    raise NotInGroup(NO_RESULT)


def _check_alone(group: StoredGroup, date: datetime.date) -> None:
    if any(evening.date == date for evening in group.played(date.year)):
        raise Conflict(
            phrase(
                "Für den %(date)s gibt es schon Ergebnisse. Diese Punkte kämen dazu.",
                date=day(date),
            )
        )


def _row(it: LockedGroup, sent: EveningTotals) -> dict[str, object]:
    """The checked date, and the totals by member's id. Unknown names are enrolled as guests."""
    check_date(sent.date)
    check_number_of_totals(len(sent.totals))
    people, totals = it.seen.people(), {}
    for typed, total in sent.totals.items():
        field = f"totals.{typed[:MAX_NAME]}"
        found = people.find(field, _PLAYER, typed)
        name = found.name if found else clean_text(field, _PLAYER, typed, MAX_NAME)
        check_visible(field, _PLAYER, name)
        check_range(field, phrase("Punkte von %(name)s", name=name), total, -MAX_TOTAL, MAX_TOTAL)
        member = people.named(name)
        if member in totals:
            raise RuleError(field, phrase("Spieler: „%(name)s“ ist doppelt genannt.", name=name))
        totals[member] = total
    it.enrol(*(player for player in people.everyone if player.id in totals))
    return {"date": sent.date, "totals": totals}
