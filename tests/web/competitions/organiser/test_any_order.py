"""The same evening gives the same standings, in whatever order the organiser types it.

Each seed plays an evening with comings and goings, and works out its result without the app. The
sheet is then typed in pieces, between the moves, some of which first get a wrong number. A step
that is refused must change nothing, and is tried again later.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random

import pytest

from app.documents.competition import SeriesPlan
from app.rules import HouseRules
from app.rules.competition import Terms
from app.web.competitions.forms.moves import move_code
from tests.tiers import draws
from tests.web.competitions.organiser.conftest import NAMES

TABLE, ROUNDS, FEE = "/serie/1/tisch/1", 3, 50


@dataclass(frozen=True)
class Row:
    table: tuple
    chair: tuple
    """The declarer, and before him those whose column he went on in on paper."""
    entry: int
    ramsch: bool


def played(rng):
    """Who is seated, the moves as (after, leaves, joins), and the rows."""
    drawn = tuple(NAMES[: rng.choice((3, 4))])
    chairs, waiting = [(name,) for name in drawn], NAMES[len(drawn) :]
    moves, rows, length, dealer = [], [], ROUNDS * len(drawn), -1
    while len(rows) < length:
        size, seat = len(chairs), rng.randrange(len(chairs))
        kind = rng.choice(("leave", "join", "swap")) if rng.random() < 0.25 and waiting else ""
        if kind == "leave" and size > 3:
            moves.append((len(rows), chairs.pop(seat)[-1], None))
        elif kind == "join" and size < 5:
            chairs.append((waiting.pop(),))
            moves.append((len(rows), None, chairs[-1][-1]))
        elif kind == "swap":
            chairs[seat] += (waiting.pop(),)
            moves.append((len(rows), *chairs[seat][-2:]))
        length = len(rows) - (len(rows) - length) * len(chairs) // size
        dealer = (dealer + 1) % len(chairs)
        chair = chairs[(dealer + rng.choice((1, 2))) % len(chairs)]
        entry, ramsch = rng.choice([(18, 0), (48, 0), (-40, 0), (-96, 0), (0, 0), (-61, 1)])
        rows.append(Row(tuple(one[-1] for one in chairs), chair, entry, bool(ramsch)))
    return drawn, moves, rows


def by_hand(rows):
    totals, fees = Counter(), Counter()
    for row in rows:
        lost = row.entry < 0 and not row.ramsch
        for name in row.table:
            if name != row.chair[-1]:
                totals[name] += lost * {3: 40, 4: 30, 5: 24}[len(row.table)]
        bonus = 0 if row.ramsch or not row.entry else -50 if lost else 50
        totals[row.chair[-1]] += row.entry + bonus
        fees[row.chair[-1]] += FEE * lost
    return {name: (total, fees[name]) for name, total in totals.items()}


class Typist:
    def __init__(self, organiser, rows):
        self.organiser, self.rows, self.ids = organiser, rows, organiser.ids

    def sent(self, path, **fields):
        before = self.organiser.table().revision
        status = self.organiser.post(path, **fields).status_code
        assert status == 303 or (status, self.organiser.table().revision) == (422, before)
        return status == 303

    def move(self, after, leaves, joins, path=f"{TABLE}/wechsel"):
        who = {"leaves": self.ids.get(leaves, ""), "joins": self.ids.get(joins, "")}
        return self.sent(path, after=str(after), **who)

    def slip(self, after, leaves, joins):
        """The move with a later number, corrected at once if that is taken."""
        store, table = self.organiser.store, self.organiser.table()
        before = store.open(table.view_token).moves
        taken = any(move.after == after + 1 for move in before)
        if taken or not self.move(after + 1, leaves, joins):
            return self.move(after, leaves, joins)
        (wrong,) = set(store.open(table.view_token).moves) - set(before)
        path = f"{TABLE}/wechsel?statt={move_code(wrong)}"
        if self.move(after, leaves, joins, path):
            return True
        assert self.sent(path, remove="")
        return False

    def sheet(self, until):
        """The rows that are not typed yet, up to that one."""
        result, fields = self.organiser.result(), {}
        for number, row in enumerate(self.rows[:until], 1):
            known = [name for name in row.chair if name in result.list.players]
            if number > len(result.rows) and row.entry:
                column = result.list.players.index(known[-1]) + 1 if known else 9
                fields[f"player-{number}"] = f"{'R' * row.ramsch}{column}"
                fields[f"entry-{number}"] = str(row.entry)
            elif number > len(result.rows):
                fields[f"player-{number}"] = "0"
        return self.sent(f"{TABLE}/spiele", **fields, any_dealer="y")


@pytest.mark.parametrize("seed", range(draws(30)))
def test_an_evening_typed_in_any_order_gives_the_same_standings(organiser, store, seed):
    rng = Random(seed)
    drawn, moves, rows = played(rng)
    for _ in range(3):
        rules = HouseRules(loss_fee_cents=(FEE,), ramsch=True)
        terms = Terms(title="Herbstskat", rounds=ROUNDS, rules=rules)
        organiser.token = store.competitions.create(terms, NAMES).edit_token
        store.competitions.add_series(organiser.token, SeriesPlan(seating="hand", tables=(drawn,)))
        typist = Typist(organiser, rows)
        steps = [(rng.choice((typist.move, typist.slip)), *move) for move in moves]
        steps += [(typist.sheet, until) for until in (rng.randint(1, len(rows)), len(rows))]
        while steps:
            rng.shuffle(steps)
            refused = [step for step in steps if not step[0](*step[1:])]
            assert len(refused) < len(steps), (moves, refused)
            steps = refused
        standings = [row for row in organiser.stored.standings if row.series]
        assert {row.name: (row.total, row.fee_cents) for row in standings} == by_hand(rows), moves
        assert (organiser.table().summary.length, organiser.result().played) == (len(rows),) * 2
