"""The organiser and the tables write at once, which must never deadlock."""

from concurrent.futures import ThreadPoolExecutor

from app.documents.competition import SeriesPlan
from app.rules import PassedDeal
from app.rules.competition import Terms


def test_organisers_and_tables_all_get_through(store, other_process):
    season = store.competitions.create(Terms(title="Pokal"), list("ABCDEFGHIJKL")).edit_token
    tables = store.competitions.add_series(season, SeriesPlan()).tables

    def write(n):
        process = (store, other_process)[n % 2]
        if n % 5:
            process.add_deal(tables[n % 3].edit_token, PassedDeal(), key=str(n))
        else:
            process.competitions.change_terms(season, {"title": f"Pokal {n}"})

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(write, range(45)))
    title = store.competitions.open(season).terms.title
    for table in tables:
        stored = store.open(table.edit_token)
        assert (len(stored.versions), stored.competition.title) == (12, title)
