"""Competitions with chosen totals, for the tests of certificates and the report."""

import datetime

from app.documents.competition import SeriesPlan
from app.rules import Totals
from app.rules.competition import Terms
from tests.sheets.pdfs import pages

FIRST, SECOND = datetime.date(2026, 12, 19), datetime.date(2026, 12, 26)
SIX = ["Anna Alt", "Bernd Berg", "Carla Cohn", "Dieter Dahl", "Emil Ernst", "Frieda Funk"]
PAIRED = [
    {"club": "SC Kiel", "team": "Herz Ass", "tandem": "1", "categories": ("Damen",)},
    {"team": "Herz Ass", "tandem": "2"},
    {"club": "Pik Plön", "team": "Herz Ass", "tandem": "3", "categories": ("damen",)},
    {"team": "Die Buben", "tandem": "1"},
    {"team": "Die Buben", "tandem": "2", "categories": ("Jugend",)},
    {"team": "Die Buben", "tandem": "3", "categories": ("Damen",)},
]


def pdf_pages(response):
    with response:
        assert (response.status_code, response.mimetype) == (200, "application/pdf")
        return pages(response.data)


class Tournament:
    """In plain game points, at tables of three in the order of the names."""

    def __init__(self, client, store, names=SIX, details=(), **terms):
        self.client, self.store, self.names = client, store, names
        self.competitions = store.competitions
        terms = Terms(**{"title": "Pokal", "scoring": "plain"} | terms)
        self.token = self.competitions.create(terms, names, details=details).edit_token

    @property
    def stored(self):
        return self.competitions.open(self.token)

    def seat(self, date=FIRST):
        tables = tuple(tuple(self.names[at : at + 3]) for at in range(0, len(self.names), 3))
        plan = SeriesPlan(seating="hand", date=date, tables=tables)
        return self.competitions.add_series(self.token, plan)

    def play(self, *results, date=FIRST):
        """A series with each player's game points, or with his points, games won and games lost."""
        series = self.seat(date)
        triples = [x if isinstance(x, tuple) else (x, 4 * (x > 0), int(x < 0)) for x in results]
        totals = [Totals(game_points=p, won=won, lost=lost) for p, won, lost in triples]
        for table, at in enumerate(range(0, len(totals), 3), 1):
            self.competitions.set_totals(self.token, series.number, table, totals[at : at + 3])
        return self

    def get(self, path, **query):
        address = f"/turnier/{self.token}{path}"
        return self.client.get(address, query_string=query, follow_redirects=True)
