"""Large competitions, inserted straight into the database: saving each deal would take too long."""

import datetime
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from random import Random

from sqlalchemy import insert, select, update

from app.documents import deal_json, read_list
from app.rules import Result, score
from app.rules.competition import Terms
from app.store import Store, StoredCompetition, schema, summary_cache
from app.store.competitions import summaries
from app.store.competitions.body import load_body
from app.store.competitions.organising import Organising
from app.store.competitions.stored import Series
from app.store.competitions.table_lists import TableLists
from app.store.place import read_place
from benchmarks.common import played_deals

DEALS = 48
_EVENINGS = 100
_FIRST_DATE = datetime.date(2017, 1, 2)


def document(seed: int, seats: int = 4) -> dict[str, object]:
    """Twelve rounds, for three or four."""
    length = DEALS // 4 * seats
    deals = [deal | {"id": f"d{row}"} for row, deal in enumerate(played_deals(length, seed))]
    if seats == 3:
        deals = [deal | {"declarer": (row + seed) % 3} for row, deal in enumerate(deals)]
    players = list("ABCD"[:seats])
    return {"players": players, "scoring": "seeger_fabian", "length": length, "deals": deals}


def championship(store: Store, players: int, series: int = 8) -> StoredCompetition:
    """Everyone plays every series, all on one day."""
    return _played(store, players, [range(players)] * series, days_apart=0)


def weekly_club(store: Store, players: int, series: int) -> StoredCompetition:
    return _played(store, players, [range(players)] * series, days_apart=7)


def ten_year_club(store: Store) -> StoredCompetition:
    """500 evenings at 7 tables. The first of its 30 members has played 470 of them."""
    rng = Random(1)
    present = [
        [0, *rng.sample(range(1, 30), 27)] if evening >= 30 else rng.sample(range(1, 30), 28)
        for evening in range(500)
    ]
    return _played(store, 30, present, days_apart=7)


@cache
def _evening(seed: int, seats: int) -> tuple[Result, list[dict[str, object]]]:
    result = score(read_list(document(seed, seats)))
    return result, [
        {"id": deal.id, "version": 1, "position": row, "body": deal_json(deal)}
        for row, deal in enumerate(result.list.deals, 1)
    ]


def _tables(seats: Sequence[str]) -> list[tuple[str, ...]]:
    """Tables of four, and as few of three as it takes."""
    fours = len(seats) - 3 * (-len(seats) % 4)
    starts = [*range(0, fours, 4), *range(fours, len(seats) + 1, 3)]
    return [tuple(seats[start:end]) for start, end in pairwise(starts)]


def _played(
    store: Store, players: int, present: Sequence[Sequence[int]], days_apart: int
) -> StoredCompetition:
    names, rng = [f"Spieler {number}" for number in range(players)], Random(1)
    created = store.competitions.create(Terms(title="Meisterschaft"), names)
    its_id = created.stamp.id
    own = schema.lists.c.competition_id == its_id
    with store.database.writing() as connection:
        body = load_body(connection, its_id)
        organising = Organising(body, TableLists(connection, its_id))
        for index, numbers in enumerate(present):
            seats = [body.roster[number].id for number in rng.sample(numbers, len(numbers))]
            date = _FIRST_DATE + datetime.timedelta(days=index * days_apart)
            organising.add_series(
                Series(id=str(index), number=index + 1, date=date, seating="draw"),
                _tables(seats),
            )
        its_row = update(schema.competitions).where(schema.competitions.c.id == its_id)
        connection.execute(its_row.values(body=body.json(), revision=2))
        for seed, one in enumerate(connection.execute(select(schema.lists).where(own)).all()):
            result, rows = _evening(seed % _EVENINGS, len(one.head["players"]))
            connection.execute(insert(schema.deals), [row | {"list_id": one.id} for row in rows])
            summary_cache.put(connection, [summaries.row(one.id, 2, result, read_place(one.place))])
        connection.execute(update(schema.lists).where(own).values(revision=2))
    return store.competitions.open(str(created.edit_token))
