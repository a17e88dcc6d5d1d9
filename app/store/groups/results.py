"""Evenings that are known only by their totals: operations for `Groups.change`."""

import secrets

from sqlalchemy import delete, insert, update

from app.documents.group import EveningTotals
from app.rules import RuleError
from app.rules.errors import check_range
from app.rules.groups.evenings import MAX_TOTAL, check_date, check_number_of_totals
from app.rules.words import MAX_NAME, check_visible, clean_text
from app.store.errors import NotInGroup
from app.store.groups.locked import LockedGroup, check_room_for_a_list
from app.store.schema import results

NO_RESULT = "Dieses Ergebnis gibt es in der Runde nicht oder nicht mehr."


def add_result(it: LockedGroup, sent: EveningTotals) -> None:
    row = _row(it, sent)
    check_room_for_a_list(it.connection, it.id)
    it.connection.execute(insert(results), row | {"group_id": it.id, "id": secrets.token_hex(8)})


def change_result(it: LockedGroup, result_id: str, sent: EveningTotals) -> None:
    _check_exists(it, result_id)
    this = update(results).where(results.c.group_id == it.id, results.c.id == result_id)
    it.connection.execute(this.values(_row(it, sent)))


def delete_result(it: LockedGroup, result_id: str) -> None:
    _check_exists(it, result_id)
    this = delete(results).where(results.c.group_id == it.id, results.c.id == result_id)
    it.connection.execute(this)


def _check_exists(it: LockedGroup, result_id: str) -> None:
    if not any(result.id == result_id for result in it.seen.results):
        raise NotInGroup(NO_RESULT)


def _row(it: LockedGroup, sent: EveningTotals) -> dict[str, object]:
    """The checked date, and the totals by member's id. Unknown names are enrolled as guests."""
    check_date(sent.date)
    check_number_of_totals(len(sent.totals))
    people, totals = it.seen.people(), {}
    for typed, total in sent.totals.items():
        field = f"totals.{typed[:MAX_NAME]}"
        found = people.find(field, "Spieler", typed)
        name = found.name if found else clean_text(field, "Spieler", typed, MAX_NAME)
        check_visible(field, "Spieler", name)
        check_range(field, f"Punkte von {name}", total, -MAX_TOTAL, MAX_TOTAL)
        member = people.named(name)
        if member in totals:
            raise RuleError(field, f"Spieler: „{name}“ ist doppelt genannt.")
        totals[member] = total
    it.enrol(*(player for player in people.everyone if player.id in totals))
    return {"date": sent.date, "totals": totals}
