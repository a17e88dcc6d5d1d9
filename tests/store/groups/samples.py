"""A group for tests, with short ways to play, type in and book."""

import datetime

from app.documents import read_list
from app.documents.group import EveningTotals, NewBooking, Settling, read_group_terms
from app.rules.groups.imports.incoming import IncomingEvening
from app.store.groups import cash, members, results
from app.store.groups.imports.planning import Upload
from app.web.groups.creating import list_for

THREE = ["Lena", "Tom", "Mia"]


def value(declarer, worth):
    """A game known by its value, which is lost if that is negative."""
    return {"kind": "value", "declarer": declarer, "value": abs(worth), "won": worth > 0}


def day(text):
    return datetime.date.fromisoformat(text)


class Circle:
    def __init__(self, store, names=(*THREE, "Udo"), terms=None, **rules):
        self.store = store
        document = {"title": "Donnerstagsrunde", "rules": rules} | (terms or {})
        self.token = store.groups.create(read_group_terms(document), names)

    def open(self):
        return self.store.groups.open(self.token)

    def as_reader(self):
        return self.store.groups.open(self.open().view_token)

    def change(self, operation, *args, key=None, **more):
        self.store.groups.change(self.token, key, operation, *args, **more)

    def id_of(self, name):
        return self.open().people().one("name", "Name", name).id

    def play(self, date, players, *games, **document):
        """Stores a list. Each game is a pair of arguments for `value`."""
        whole = {"date": date, "players": players, "deals": [value(*game) for game in games]}
        return self.store.create(list_for(self.open(), whole | document), group=self.token)

    def single(self, date, players, *games, **document):
        """Stores a list that belongs to no group."""
        whole = {"date": date, "players": players, "deals": [value(*game) for game in games]}
        return self.store.create(read_list(whole | document))

    def import_totals(self, date, **totals):
        evenings = [IncomingEvening(date=day(date), totals=totals)]
        self.store.imports.store(self.token, Upload(evenings=evenings))

    def type_in(self, date, **totals):
        self.change(results.add_result, EveningTotals(date=day(date), totals=totals))

    def book(self, kind, cents, member=None, to=None, *, date=None, note="", key=None):
        date = date and day(date)
        booking = NewBooking(kind=kind, cents=cents, member=member, to=to, date=date, note=note)
        self.change(cash.book, booking, key=key)

    def settle(self, member=None, evening=None, cents=None):
        wanted = Settling(member=member, evening=evening and day(evening), cents=cents)
        self.change(cash.settle, wanted)

    def with_history(self):
        """Adds one of each kind of thing that a group stores, but for a competition."""
        self.play("2026-03-05", ["Lena", "Tom", "Kai"], (0, 48), (1, -20))
        old = self.single("2025-11-06", ["Leni", "Tom", "Mia"], (0, 30), rules={"stake_cents": 1})
        self.store.groups.adopt(self.token, old.edit_token, paid=True)
        self.change(members.merge_member, self.id_of("Leni"), "Lena")
        self.type_in("2025-12-18", Lena=100, Tom=-20, Ole=0)
        self.book("deposit", 200, "Tom", note="bar 🂡")
        self.book("expense", 150)
        self.change(cash.cancel, [len(self.open().cash.bookings)])
        return self

    def table(self, year=None):
        return [(p.rank, p.name, p.total, p.series) for p in self.open().standings(year)]

    def balances(self):
        """By name, without those that are 0."""
        group = self.open()
        return {group.names[who]: cents for who, cents in group.cash.balances.items() if cents}
