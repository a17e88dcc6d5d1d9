"""How a new list joins a group, within the transaction that stores it."""

from sqlalchemy import Connection, select, update

from app.rules import Result, score
from app.rules.publicity import is_for_money
from app.store import summary_cache
from app.store.groups import summaries
from app.store.groups.access import authorize_group
from app.store.groups.currency import check_same_currency, currency_of, in_currency
from app.store.groups.locked import check_room_for_a_list, lock, lock_by_link
from app.store.schema import groups, lists


def lock_group(connection: Connection, token: str) -> str:
    """Locks the group of this writing token, and returns its id."""
    lock_by_link(connection, token)
    return authorize_group(connection, token, write=True).id


def lock_group_of_list(connection: Connection, list_token: str) -> None:
    """Locks the group, if any, that holds the list of this writing token."""
    holder = select(lists.c.group_id).where(lists.c.edit_token == list_token)
    if group_id := connection.scalar(holder):
        lock(connection, groups.c.id == group_id)


def in_its_currency(
    connection: Connection, group_id: str, result: Result, *, from_device: bool
) -> Result:
    """A new list in the locked group's currency. One with money in another is refused.

    A device may have begun its list offline, before the group's currency was changed. That change
    then applies to it as to the other lists.
    """
    currency, rules = currency_of(connection, group_id), result.list.rules
    if is_for_money(rules) and not from_device:
        check_same_currency(rules, currency)
    return result if rules.currency == currency else score(in_currency(result.list, currency))


def join(
    connection: Connection, group_id: str, list_id: str, result: Result, follows: str | None = None
) -> None:
    """Puts a list at its first revision into a locked group.

    `follows` is the id of the list before it. The successor of an adopted list counts as adopted,
    so that deleting the group spares it too.
    """
    check_room_for_a_list(connection, group_id)
    adopted = follows and connection.scalar(select(lists.c.adopted).where(lists.c.id == follows))
    this = update(lists).where(lists.c.id == list_id)
    connection.execute(this.values(group_id=group_id, adopted=bool(adopted)))
    summary_cache.put(connection, [summaries.row(list_id, 1, result)])
