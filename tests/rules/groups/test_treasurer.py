"""What a treasurer expects of the open evenings, the proposal and the statement."""

import datetime
import random
from dataclasses import astuple

import pytest

from app.rules.groups.cash import Booking, CashBook, Due, settlement
from app.rules.groups.open_evenings import open_evenings
from app.rules.groups.proposal import proposal
from app.rules.groups.statement import entries, statement

FIVE = "abcde"


def day(number):
    return datetime.date(2025, 12, 1) + datetime.timedelta(number)


def evening(number, fee=0, **money):
    return tuple(Due(day(number), who, cents, fee) for who, cents in money.items())


def plus(book, *bookings):
    numbered = (one._replace(id=n) for n, one in enumerate(bookings, len(book.bookings) + 1))
    return CashBook(book.dues, (*book.bookings, *numbered))


def settled(book, number):
    return plus(book, *(one.booking(day(number)) for one in settlement(book.balances)))


def some_book(seed, step=100):
    """With a large `step`, amounts often cancel each other out."""
    draw, book = random.Random(seed), CashBook((), ())
    for number in range(0, 420, 30):
        one, two, three = draw.sample(FIVE, 3)
        first, second = (draw.randrange(-300, 301, step) for _ in range(2))
        money = {one: first, two: second, three: -first - second}
        book = CashBook(book.dues + evening(number, draw.choice([0, 100]), **money), book.bookings)
        kind = draw.choice(["paid", "deposit", "payout", "charge", "income", "expense"])
        member = None if kind in ("income", "expense") else one
        to, cancelled = two if kind == "paid" else None, draw.choice([None, None, day(500)])
        cents = draw.randrange(100, 401, step)
        book = plus(book, Booking(kind, cents, day(number), member, to, cancelled=cancelled))
    return book


def test_dues_do_not_reopen_an_evening_that_was_paid():
    book = settled(CashBook(evening(0, a=-500, b=500), ()), 0)
    book = plus(book, *(Booking("charge", 1200, day(0), who) for who in "ab"))
    assert open_evenings(book) == {}
    assert open_evenings(plus(book, Booking("deposit", 600, day(5), "a"))) == {}


def test_paying_dues_leaves_the_evening_open():
    book = CashBook(evening(0, a=-500, b=500), ())
    book = plus(book, Booking("charge", 1200, day(0), "a"), Booking("deposit", 1200, day(0), "a"))
    assert open_evenings(book) == {day(0): {"a": -500, "b": 500}}


def test_a_deposit_in_advance_covers_the_fees():
    book = plus(CashBook(evening(7, 100, a=0), ()), Booking("deposit", 2000, day(0), "a"))
    assert open_evenings(book) == {}


def test_an_evening_is_open_in_full_although_an_earlier_one_went_the_other_way():
    book = CashBook(evening(0, a=1000, b=-1000) + evening(7, a=-400, b=400), ())
    assert open_evenings(book) == {day(7): {"a": -400, "b": 400}, day(0): {"a": 1000, "b": -1000}}


def test_once_all_have_settled_only_later_evenings_are_open():
    for seed in range(300):
        book = settled(some_book(seed), 400)
        assert open_evenings(book) == {}, seed
        later = CashBook(book.dues + evening(430, a=-300, b=100, c=200), book.bookings)
        assert open_evenings(later) == {day(430): {"a": -300, "b": 100, "c": 200}}, seed


def test_an_evening_that_is_paid_is_no_longer_open():
    for seed in range(200):
        book = some_book(seed, step=100 if seed < 100 else 1)
        for date, amounts in open_evenings(book).items():
            paid = (one.booking(day(400))._replace(evening=date) for one in settlement(amounts))
            assert date not in open_evenings(plus(book, *paid)), seed


def paid_for(book, number):
    payments = settlement(open_evenings(book)[day(number)])
    return plus(book, *(one.booking(day(number))._replace(evening=day(number)) for one in payments))


def test_a_paid_list_stays_paid_under_another_date():
    earlier = evening(0, 100, a=50, b=-50)
    book = paid_for(CashBook(earlier + evening(8, 100, a=-30, b=30), ()), 8)
    moved = CashBook(earlier + evening(7, 100, a=-30, b=30), book.bookings)
    assert open_evenings(moved) == {day(0): {"a": -50, "b": -150}}


def test_payments_for_a_deleted_list_count_toward_the_other_evenings():
    earlier = evening(0, 100, a=0, b=0)
    book = paid_for(CashBook(earlier + evening(7, 60, a=0), ()), 7)
    assert open_evenings(CashBook(earlier, book.bookings)) == {day(0): {"a": -40, "b": -100}}


def test_a_proposal_stays_while_its_payments_come_in_any_order():
    for seed in range(50):
        book = some_book(seed)
        first = proposal(book)
        for payment in random.Random(seed).sample(first.payments, len(first.payments)):
            book = plus(book, payment.booking(day(400)))
            now = proposal(book, first.since)
            assert (now.payments, payment in now.paid) == (first.payments, True)
        assert not any(book.balances.values())


def test_a_proposal_is_made_anew_after_any_other_change():
    book = some_book(1)
    changed = plus(book, Booking("charge", 1, day(400), "a"))
    assert proposal(changed, len(book.bookings)) == proposal(changed)


@pytest.mark.parametrize("seed", range(10))
def test_statements_add_up_and_follow_each_other(seed):
    book, cash, balances = some_book(seed), 0, {}
    for year in range(2025, 2029):
        it = statement(book, year)
        sums, total = it.sums, it.total
        assert it.opening_cents == cash
        assert {who: one.opening for who, one in it.accounts.items() if one.opening} == balances
        cash += sums["deposit"] - sums["payout"] + sums["income"] - sums["expense"]
        assert it.closing_cents == cash
        moved = (0, total.fees, -sums["charge"], sums["deposit"], -sums["payout"], 0)
        assert astuple(total)[1:] == moved
        balances = {who: one.closing for who, one in it.accounts.items() if one.closing}
    assert cash == book.cash_cents == statement(book, None).closing_cents
    for who in FIVE:
        assert entries(book, who)[-1].balance_cents == balances.get(who, 0) == book.balances[who]
