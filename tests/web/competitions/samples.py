"""A small competition with known results, in plain game points."""

import datetime

from app.documents import read_list
from app.documents.competition import SeriesPlan
from app.rules import Totals
from app.rules.competition import Terms
from app.rules.house import HouseRules

FIRST, SECOND = "2026-12-19", "2026-12-26"
MEMBERS = ["Lena", "Tom", "Mia", "Udo", "Eva Müller"]


def game(declarer, name="kreuz", *, won=True):
    """Mit 2: Kreuz is worth 36, Grand 72."""
    return {"declarer": declarer, "game": name, "spitzen": 2, "won": won}


class Club:
    """Three deals make a list, and a lost game costs 50 cents."""

    def __init__(self, store, names=MEMBERS, **terms):
        usual = {"title": "Pokal", "scoring": "plain", "rounds": 1}
        terms = Terms(rules=HouseRules(loss_fee_cents=(50,)), **usual | terms)
        self.store, self.competitions = store, store.competitions
        stored = self.competitions.create(terms, names)
        self.token, self.view = stored.edit_token, f"/tabelle/{stored.view_token}"

    def open(self):
        return self.competitions.open(self.token)

    def seat(self, date, *tables):
        plan = SeriesPlan(
            seating="hand" if tables else "draw",
            date=datetime.date.fromisoformat(date),
            tables=tables or None,
        )
        return self.competitions.add_series(self.token, plan)

    def play(self, table, *deals):
        for deal in read_list({"players": list("ABC"), "deals": list(deals)}).deals:
            self.store.add_deal(table.edit_token, deal)

    def first_evening(self):
        """Tom 108, Gustav 72, Udo 36, Mia 0, Eva 0, Lena −72. The second table is on paper."""
        self.competitions.add_players(self.token, ["Gustav"], guest=True)
        series = self.seat(FIRST, ("Lena", "Tom", "Mia"), ("Udo", "Eva Müller", "Gustav"))
        self.play(series.tables[0], game(1), game(0, won=False), game(1, "grand"))
        totals = [Totals(game_points=p, won=int(p > 0), lost=0) for p in (36, 0, 72)]
        self.competitions.set_totals(self.token, series.number, 2, totals)
        return self

    def second_series(self, date):
        """Udo has won 144 in two of the three deals."""
        table = self.seat(date, ("Udo", "Tom", "Lena")).tables[0]
        self.play(table, game(0, "grand"), game(0, "grand"))
        return table

    def player_page(self, name):
        [player] = [player for player in self.open().roster if player.name == name]
        return f"{self.view}/spieler/{player.id}"
