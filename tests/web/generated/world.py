"""A list, a competition and a group for generated requests, and what must hold for them after."""

import json
from dataclasses import replace

from sqlalchemy import select

from app.documents import read_deal, read_list
from app.documents.club import read_logo
from app.rules.adjustments import Adjustment
from app.rules.lots import Lot
from app.rules.moves import Move
from app.store.competitions import desk
from app.store.schema import competitions, deals, groups, lists, metadata
from app.web.competitions.views.ties import open_ties
from tests.pictures import picture
from tests.tiers import draws
from tests.web.competitions.samples import FIRST, MEMBERS, SECOND, Club, game
from tests.web.generated.group import OF_A_GROUP, new_group
from tests.web.generated.request import Request

LIST = {
    "title": "Stammtisch",
    "date": "2026-12-26",
    "players": ["Lena", "Tom", "Mia", "Udo"],
    "scoring": "seeger_fabian",
    "length": 12,
    "rules": {"kontra": True, "ramsch": True, "stake_cents": 0.5, "loss_fee_cents": [50, 100]},
    "deals": [
        {"id": "a", "declarer": 1, "game": "herz", "spitzen": 2, "augen": 75, "note": "knapp"},
        {"id": "b", "kind": "ramsch", "players": [0], "augen": 70, "pushes": 1},
    ],
}
LOGO = picture()
_OF_A_LIST = [
    *("/liste/{edit}", "/liste/{edit}?ansicht=verlauf", "/liste/{edit}?ansicht=einstellungen"),
    *("/ansehen/{view}", "/ansehen/{view}/statistik", "/ansehen/{view}/anzeige"),
    *(f"/ansehen/{{view}}/liste.{ending}" for ending in ("json", "csv", "xlsx", "pdf")),
]
_OF_A_COMPETITION = [
    *("/api/v1/competitions/{edit}", "/turnier/{edit}", "/turnier/{edit}/serie/neu"),
    *(f"/turnier/{{edit}}/{page}" for page in ("preise", "auszahlung", "spielbericht", "bericht")),
    *("/tabelle/{view}", "/tabelle/{view}/anzeige"),
    *(f"/tabelle/{{view}}/tabelle.{ending}" for ending in ("csv", "xlsx", "pdf")),
]


def _at_the_desk(it):
    """Prizes beyond the pot, teams, a penalty, a lot, and a substitute without a team.

    Mia and Eva still tie, and Lena has not paid.
    """
    ids = {player.name: player.id for player in it.body.roster}
    it.change_terms(
        {"entry_fee_cents": 500, "prize_amounts_cents": [900] * 3, "prizes": [{"item": "Ei"}]}
    )
    teams = {"Tom": "A", "Mia": "A", "Udo": "B", "Eva Müller": "B"}
    desk.note(it, {ids[name]: {"team": team, "paid": True} for name, team in teams.items()})
    desk.adjust(it, ids["Lena"], Adjustment(id="5" * 16, points=-5, reason="Strafe"), new=True)
    it.set_moves(2, 1, [Move(after=2, leaves="Udo", joins="Ida")], None)
    it.body.lots = (Lot(id="6" * 16, order=(ids["Ida"], ids["Tom"])),)


class World:
    """Series 1 is played and closed. In series 2, table 1 has a deal. Series 3 has none."""

    def __init__(self, client, store):
        self.client, self.store = client, store
        with store.database.writing() as connection:
            for table in reversed(metadata.sorted_tables):
                connection.execute(table.delete())
        stored = store.create(read_list(LIST))
        # Dealt out of turn, so that a recount has something to change.
        stored = store.add_deal(stored.edit_token, read_deal(game(0) | {"id": "c", "dealer": 3}))
        club = Club(store, [*MEMBERS, "Ida", "Ole"]).first_evening()
        club.competitions.change_series(club.token, 1, closed=True)
        club.competitions.change_logo(club.token, read_logo(LOGO))
        club.second_series(FIRST)
        club.seat(SECOND, ("Lena", "Tom", "Mia", "Udo"))
        club.competitions.change(club.token, "desk", _at_the_desk)
        competition = club.open()
        closed, running = (series.tables[0] for series in competition.series[:2])
        self.tokens = {
            "edit": stored.edit_token,
            "view": stored.view_token,
            "organiser": club.token,
            "standings": competition.view_token,
            "closed": closed.edit_token,
            "reopening": closed.organiser_token,
            "table": running.edit_token,
            "table_view": running.view_token,
            "paper": competition.series[0].tables[1].organiser_token,
        }
        group_tokens, group_names = new_group(store)
        self.tokens |= group_tokens
        self.names = self.tokens | {player.name: player.id for player in competition.roster}
        self.names |= group_names
        self.names["logo"] = competition.logo_name
        self.names["adjustment"] = competition.roster[0].adjustments[0].id
        self.names["lot"], self.names["tie"] = (
            competition.lots[0].id,
            open_ties(competition)[0].handle,
        )
        self.names["change"] = stored.changes[-1].id
        for series in competition.series:
            for table in series.tables:
                listed = store.open(table.edit_token)
                place = f"{series.number}.{table.number}"
                self.names |= {f"view {place}": table.view_token, f"edit {place}": table.edit_token}
                self.names[f"organiser {place}"] = table.organiser_token
                self.names |= {f"deal {place}.{n}": deal for n, deal in enumerate(listed.versions)}
                self.names |= {f"log {place}.{n}": c.id for n, c in enumerate(listed.changes)}
        self.built = self.rows()

    def adopted(self, request, names):
        """The request to another world with these `names`, as it would go to this one."""
        parts = [request.path, request.document, request.query, request.form, request.offered]
        text = json.dumps(parts)
        for name, theirs in names.items():
            text = text.replace(theirs, self.names[name])
        path, document, *pairs = json.loads(text)
        query, form, offered = (tuple(map(tuple, part)) for part in pairs)
        return replace(
            request, path=path, document=document, query=query, form=form, offered=offered
        )

    def rows(self):
        with self.store.database.reading() as connection:
            return {
                table: connection.execute(select(table)).all() for table in metadata.sorted_tables
            }

    def assert_still_shown(self, before, after, rng):
        """Whatever was accepted, the pages and files of what it changed can be made."""
        changed = {
            table: [row for row in after[table] if row not in before[table]]
            for table in (lists, competitions)
        }
        addresses = []
        for row in changed[lists][:1]:
            pages = (
                _OF_A_LIST
                + [
                    f"/liste/{{edit}}?spiel={deal.id}"
                    for deal in after[deals]
                    if deal.list_id == row.id and deal.body and deal not in before[deals]
                ][:1]
            )
            addresses += [page.format(edit=row.edit_token, view=row.view_token) for page in pages]
        owners = {row.competition_id for row in changed[lists]} | {
            r.id for r in changed[competitions]
        }
        for row in after[competitions]:
            if row.id in owners:
                pages = _OF_A_COMPETITION + ["/turnier/{edit}/tische.pdf"] * bool(
                    row.body["series"]
                )
                addresses += [
                    page.format(edit=row.edit_token, view=row.view_token) for page in pages
                ]
        for row in after[groups]:
            if row not in before[groups]:
                tokens = {"edit": row.edit_token, "view": row.view_token}
                addresses += [page.format(**tokens) for page in OF_A_GROUP]
        for address in rng.sample(addresses, draws(len(addresses))):
            assert Request.to("GET", address).send(self.client).status_code == 200, address
