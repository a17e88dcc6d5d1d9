"""A held request ends only if the write that changes its stamp announces that."""

import datetime
import queue

import pytest

from app.documents.competition import SeriesPlan
from app.rules import PassedDeal, SkatList, Totals
from app.rules.competition import Terms
from app.store import StoreError, news
from tests.servers import PATIENCE_SECONDS
from tests.store.groups.samples import Circle

HEAD = SkatList(players=("Lena", "Tom", "Mia"))
DAY = datetime.date(2026, 1, 2)
TOTALS = [Totals(game_points=0, won=0, lost=0)] * 3

OF_A_LIST = {
    "deal": lambda store, token: store.add_deal(token, PassedDeal()),
    "settings": lambda store, token: store.change_head(token, {"title": "Neu"}),
    "successor": lambda store, token: store.create(HEAD, follows=token),
    "link": lambda store, token: store.replace_link(token, "view"),
    "deletion": lambda store, token: store.delete_list(token),
}
OF_A_COMPETITION = {
    "title": lambda it, token: it.change_terms(token, {"title": "Neu"}),
    "newcomer": lambda it, token: it.add_players(token, ["Neu"]),
    "name": lambda it, token: it.change_player(token, it.open(token).roster[0].id, name="Neu"),
    "series": lambda it, token: it.add_series(token, SeriesPlan()),
    "seating": lambda it, token: it.reseat_series(token, 1, SeriesPlan()),
    "closing": lambda it, token: it.change_series(token, 1, closed=True),
    "date": lambda it, token: it.change_series(token, 1, date=DAY),
    "rows": lambda it, token: it.set_rows(token, 1, 1, [PassedDeal()]),
    "totals": lambda it, token: it.set_totals(token, 1, 1, TOTALS),
    "no series": lambda it, token: it.delete_series(token, 1),
    "link": lambda it, token: it.replace_link(token, "edit"),
    "deletion": lambda it, token: it.delete(token),
}


def assert_announced(store, reads, write):
    """`reads` gives a function for each id. All whose stamp `write` changes are heard of."""

    def stamp(read):
        try:
            return read()
        except StoreError:
            return None

    heard, before = queue.Queue(), {name: stamp(read) for name, read in reads.items()}
    with news.listening(store.database, heard.put):
        if store.database.engine.dialect.name == "postgresql":
            assert heard.get(timeout=PATIENCE_SECONDS) is None
        write()
        unheard = {name for name, read in reads.items() if stamp(read) != before[name]}
        assert unheard
        while unheard:
            unheard -= set(heard.get(timeout=PATIENCE_SECONDS))


@pytest.mark.parametrize("write", OF_A_LIST)
def test_a_change_to_a_list_is_announced(store, write):
    stored = store.create(HEAD)
    reads = {stored.id: lambda: store.stamp(stored.view_token)}
    assert_announced(store, reads, lambda: OF_A_LIST[write](store, stored.edit_token))


@pytest.mark.parametrize("write", OF_A_COMPETITION)
def test_an_organisers_change_is_announced_with_the_lists_that_it_touches(store, write):
    competitions = store.competitions
    token = competitions.create(Terms(title="Preisskat"), list("ABCDEFGHI")).edit_token
    reads = {competitions.stamp(token).id: lambda: competitions.stamp(token)}
    for table in competitions.add_series(token, SeriesPlan()).tables:
        own = table.organiser_token
        reads[store.stamp(own).list_id] = lambda own=own: store.stamp(own)
    assert_announced(store, reads, lambda: OF_A_COMPETITION[write](competitions, token))


@pytest.mark.parametrize("write", ["closing", "totals", "deletion"])
def test_an_organisers_change_is_announced_to_the_group_that_holds_it(store, write):
    circle, competitions = Circle(store), store.competitions
    token = competitions.create(Terms(title="Preisskat"), list("ABC")).edit_token
    competitions.add_series(token, SeriesPlan())
    store.groups.adopt(circle.token, token)
    reads = {circle.open().stamp.id: lambda: store.groups.stamp(circle.token)}
    assert_announced(store, reads, lambda: OF_A_COMPETITION[write](competitions, token))
