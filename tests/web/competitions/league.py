"""A league day with known results, in plain game points."""

from app.documents import read_list
from app.rules import Totals
from app.rules.moves import Move
from tests.web.competitions.samples import FIRST, Club, game

TEAMS = {
    "Kiel": ("Karl Kahl", "Kai Kern"),
    "Lübeck": ("Lena Lang", "Lutz Lohe"),
    "Mölln": ("Mia Moor", "Max Mohn"),
    "Niebüll": ("Nina Noll", "Nils Naht"),
}
TABLES = list(zip(*TEAMS.values(), strict=True))
SUBSTITUTE = "Kurt Kost"


class League(Club):
    """Four teams of two, and a substitute for Kiel. Four deals make a list."""

    def __init__(self, store, teams=None, **terms):
        pairs = [(name, team) for team, names in (teams or TEAMS).items() for name in names]
        team_of = dict(pairs if teams else [*pairs, (SUBSTITUTE, "Kiel")])
        super().__init__(store, list(team_of), **{"team_ranking": "places"} | terms)
        for name, team in team_of.items():
            self.note(name, team=team)

    def id_of(self, name):
        return next(player.id for player in self.open().roster if player.name == name)

    def note(self, *names, **details):
        for name in names:
            self.competitions.change_player(self.token, self.id_of(name), details=details)

    def type_in(self, series, table, *points):
        totals = [Totals(game_points=one, won=int(one > 0), lost=int(one < 0)) for one in points]
        self.competitions.set_totals(self.token, series.number, table, totals)

    def first_series(self, date=FIRST):
        """Lübeck 168, Kiel 120, Mölln 36, Niebüll −48."""
        series = self.seat(date, *TABLES)
        self.type_in(series, 1, 48, 96, 36, 0)
        self.type_in(series, 2, 72, 72, 0, -48)
        return self

    def second_series(self, date=FIRST):
        """Kiel 204, Mölln 96, Niebüll 60, Lübeck 36. Kurt comes for Karl after two deals."""
        series = self.seat(date, *TABLES)
        table = series.tables[0]
        self.play(table, game(1), game(0))
        move = Move(after=2, leaves="Karl Kahl", joins=SUBSTITUTE)
        self.competitions.set_moves(self.token, series.number, 1, [move])
        for deal in (game(4, "grand"), game(4, "grand")):
            self.store.add_deal(table.edit_token, read_deal(deal))
        self.type_in(series, 2, 24, 0, 96, 60)
        return self


def read_deal(deal):
    return read_list({"players": list("ABCDE"), "deals": [deal]}).deals[0]
