"""The cash book of a stored group."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import copy
from random import Random

import pytest

from app.documents import read_deal
from app.rules import RuleError
from app.rules.groups.open_evenings import open_evenings
from app.store import Conflict, NotInGroup
from app.store.groups import adopting, cash, members, settings
from tests.store.groups.samples import THREE, Circle, day, value
from tests.strategies import random_list
from tests.tiers import draws
from tests.web.competitions.samples import MEMBERS, Club


@pytest.fixture
def circle(store):
    circle = Circle(store, stake_cents=1, loss_fee_cents=[50])
    circle.play("2026-01-08", THREE, (0, 48), (1, -20))
    return circle


def test_balances_and_cash_follow_from_lists_and_bookings(circle):
    assert circle.balances() == {"Lena": 136, "Tom": -178, "Mia": -8}
    circle.book("paid", 128, "tom", circle.id_of("Lena"))
    circle.book("deposit", 200, "Tom")
    circle.book("expense", 150, note="Karten")
    circle.book("charge", 500, "Udo")
    circle.book("income", 30)
    circle.book("payout", 8, "Lena")
    book = circle.open().cash
    assert circle.balances() == {"Tom": 150, "Mia": -8, "Udo": -500}
    assert (book.cash_cents, book.settled_cents) == (72, 430)


def test_a_cancelled_booking_stays_in_the_book(circle):
    before = circle.balances()
    circle.book("deposit", 200, "Tom")
    for _ in range(2):
        circle.change(cash.cancel, [1])
    [booking] = circle.open().cash.bookings
    assert (booking.cents, bool(booking.cancelled), circle.balances()) == (200, True, before)
    with pytest.raises(NotInGroup):
        circle.change(cash.cancel, [2])


@pytest.mark.parametrize(
    ("booking", "field"),
    [
        (("deposit", 0, "Tom"), "cents"),
        (("deposit", 10**20, "Tom"), "cents"),
        (("deposit", 1), "member"),
        (("deposit", 1, "Niemand"), "member"),
        (("income", 1, "Tom"), "member"),
        (("paid", 1, "Tom"), "to"),
        (("paid", 1, "Tom", "TOM"), "to"),
        (("charge", 1, "Tom", "Mia"), "to"),
    ],
)
@pytest.mark.parametrize("configuration", [{}])
def test_a_wrong_booking_names_its_field_and_changes_nothing(circle, booking, field):
    before = circle.open().stamp
    with pytest.raises(RuleError) as refused:
        circle.book(*booking)
    assert (refused.value.field, circle.open().stamp) == (field, before)


def test_an_evening_leaves_out_whoever_has_paid_since(circle):
    circle.settle(member="Tom")
    circle.play("2099-01-01", THREE, (0, 18))
    circle.settle(evening="2026-01-08")
    assert circle.balances() == {"Lena": 36, "Tom": -18, "Mia": -18}
    assert list(open_evenings(circle.open().cash)) == [day("2099-01-01")]
    assert circle.open().cash.cash_cents == 50


def test_an_amount_that_has_changed_is_not_settled_blindly(circle):
    seen = -circle.balances()["Tom"]
    circle.book("charge", 100, "Tom")
    with pytest.raises(Conflict):
        circle.settle(member="Tom", cents=seen)


def test_phones_that_book_at_once_lose_nothing_and_settle_once(circle, other_process):
    phones = [circle, copy(circle)]
    phones[1].store = other_process
    debt = -circle.balances()["Tom"]

    def tap(number):
        phone = phones[number % 2]
        phone.book("expense", 100, key=f"key {number // 2}")
        phone.settle(member="Tom", cents=debt)
        phone.book("income", 1)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(tap, range(12)))
    bookings = circle.open().cash.bookings
    assert Counter(one.kind for one in bookings) == {"expense": 6, "income": 12, "deposit": 1}
    assert [one.id for one in bookings] == list(range(1, 20))
    assert circle.open().cash.cash_cents == debt - 600 + 12


class Years:
    """Does at random what people do to a group."""

    NAMES = (*THREE, "Udo", "Kai", "Ida", "Ole", "Eva")

    def __init__(self, store, seed):
        self.store, self.rng, self.circle = store, Random(seed), Circle(store)
        self.tokens, self.club = [], None

    def step(self):
        often = [self.play, self.correct, self.book, self.settle] * 2
        with suppress(RuleError, Conflict):
            self.rng.choice([*often, self.cancel, self.drop, self.merge, self.rename, self.other])()

    def name(self):
        return self.rng.choice(self.circle.open().roster).name

    def date(self):
        return f"202{self.rng.randint(5, 6)}-01-0{self.rng.randint(1, 3)}"

    def play(self):
        document = random_list(self.rng.randrange(10**6), deals=self.rng.randint(0, 8))
        document["players"] = self.rng.sample(self.NAMES, len(document["players"]))
        document["date"] = self.date()
        if self.rng.random() < 0.6:
            self.tokens.append(self.circle.play(**document).edit_token)
        else:
            token = self.circle.single(**document).edit_token
            self.store.groups.adopt(self.circle.token, token, paid=self.rng.random() < 0.5)
            self.tokens.append(token)

    def correct(self):
        for token in self.rng.sample(self.tokens, bool(self.tokens)):
            result, rng = self.store.open(token).result, self.rng
            for row in rng.sample(result.rows, bool(result.rows)):
                if rng.random() < 0.3:
                    self.store.delete_deal(token, row.deal.id)
                else:
                    deal = value(rng.choice(row.table), rng.choice([-48, 23, 72]))
                    self.store.correct_deal(token, row.deal.id, read_deal(deal))
            self.store.change_head(token, {"rules": {"list_fee_cents": rng.choice([0, 75])}})

    def book(self):
        kind = self.rng.choice(["paid", "deposit", "payout", "charge", "income", "expense"])
        member = None if kind in ("income", "expense") else self.name()
        to = self.name() if kind == "paid" else None
        self.circle.book(kind, self.rng.randint(1, 999), member, to, date=self.date())

    def settle(self):
        self.circle.settle(**self.rng.choice([{"member": self.name()}, {"evening": self.date()}]))

    def cancel(self):
        if count := len(self.circle.open().cash.bookings):
            self.circle.change(cash.cancel, [self.rng.randint(1, count)])

    def drop(self):
        if self.tokens and self.rng.random() < 0.5:
            self.store.delete_list(self.tokens.pop(0))
        elif self.tokens:
            self.circle.change(adopting.release_list, self.store.open(self.tokens.pop()).id)

    def merge(self):
        self.circle.change(members.merge_member, self.circle.id_of(self.name()), self.name())

    def rename(self):
        name = self.rng.choice([*self.NAMES, "Neu"])
        self.circle.change(members.change_member, self.circle.id_of(self.name()), name=name)

    def other(self):
        scoring = self.rng.choice(["plain", "seeger_fabian", "bierlachs"])
        self.circle.change(settings.change_terms, {"scoring": scoring})
        if not self.club:
            self.club = Club(self.store, [*MEMBERS, "Ida", "Ole"]).first_evening()
            self.store.groups.adopt(self.circle.token, self.club.token)

    def fees(self):
        """From the lists and the competition themselves, and not from the group."""
        of_lists = sum(self.store.open(token).result.kitty_cents for token in self.tokens)
        return of_lists + (self.club.open().kitty_cents if self.club else 0)


@pytest.mark.parametrize("configuration", [{}])
@pytest.mark.parametrize("seed", range(draws(20)))
def test_cash_less_all_balances_is_fees_charges_and_income_less_expenses(store, seed):
    years = Years(store, seed)
    for _ in range(40):
        years.step()
        group = years.circle.open()
        book, sums = group.cash, Counter()
        for booking in book.bookings:
            sums[booking.kind] += 0 if booking.cancelled else booking.cents
        balances = sum(book.balances[player.id] for player in group.roster)
        expected = years.fees() + sums["charge"] + sums["income"] - sums["expense"]
        assert book.cash_cents - balances == expected == book.settled_cents
    assert book.dues or book.bookings

    open_balances = len(years.circle.balances())
    years.circle.settle()
    settled = years.circle.open().cash
    assert (years.circle.balances(), settled.cash_cents) == ({}, expected)
    assert len(settled.bookings) - len(book.bookings) <= open_balances
