"""A list may bear any date, also one that a group would refuse for an evening of its own."""

import pytest

from app.documents.group_file import read_group_file
from app.rules.groups.open_evenings import open_evenings
from app.rules.groups.statement import statement
from app.store.groups.from_json import checked_group, store_group
from app.store.groups.to_json import export_group
from tests.store.groups.samples import THREE, Circle


@pytest.mark.parametrize("date", ["0001-01-01", "2126-03-05"])
def test_a_group_that_adopted_it_as_paid_can_be_moved(store, date):
    circle = Circle(store)
    old = circle.single(date, THREE, (0, 48), rules={"stake_cents": 1})
    store.groups.adopt(circle.token, old.edit_token, paid=True)
    file = read_group_file(export_group(store.database, circle.token))
    book = store.groups.open(store_group(store.database, checked_group(file))).cash_book
    assert book.bookings
    assert not any(book.balances.values())
    assert not open_evenings(book)


def test_the_first_year_of_the_calendar_has_a_statement(store):
    circle = Circle(store)
    old = circle.single("0001-01-01", THREE, (0, 48), rules={"stake_cents": 1})
    store.groups.adopt(circle.token, old.edit_token)
    account = statement(circle.open().cash_book, 1).accounts[circle.id_of("Lena")]
    assert (account.opening, account.closing) == (0, 96)
