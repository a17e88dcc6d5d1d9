"""Registrations, prizes, teams, adjustments and lots through the API."""

from random import Random

import pytest

from tests.web.competitions.test_api import NEW, refusal

NAMES = ["Lena Zimmermann", "Tom Yilmaz", "Mia Xanthos", "Udo Wagenknecht"]
TERMS = {"title": "Preisskat", "scoring": "plain", "rounds": 1, "players": NAMES}
TERMS |= {"entry_fee_cents": 1000, "prize_shares": [50, 30, 20]}


class Desk:
    """Four players have paid 10 € each. Lena has 120, Tom and Mia 48 each, and Udo 0."""

    def __init__(self, client):
        self.client = client
        state = client.post(NEW, json=TERMS).json
        self.api, self.links = state["links"]["api"], state["links"]
        self.ids = {one["name"].split()[0]: one["id"] for one in state["players"]}
        for name in self.ids:
            self.note(name, paid=True)
        self.play(120, 48, 48, 0)

    def play(self, *points):
        plan = {"seating": "hand", "tables": [NAMES], "date": "2026-12-26"}
        number = self.client.post(f"{self.api}/series", json=plan).json["number"]
        totals = [{"game_points": x, "won": int(x > 0), "lost": 0} for x in points]
        sent = self.client.put(
            f"{self.api}/series/{number}/tables/1/totals", json={"totals": totals}
        )
        assert sent.status_code == 200, sent.text

    def note(self, name, /, **details):
        return self.client.patch(f"{self.api}/players/{self.ids[name]}", json=details)

    def terms(self, **terms):
        return self.client.patch(self.api, json=terms)

    def lot(self, *names, **more):
        among = [self.ids[name] for name in names]
        return self.client.post(f"{self.api}/lots", json={"among": among, **more})

    def state(self, link="api"):
        return self.client.get(self.links[link]).json

    def rows(self, *keys, link="api"):
        rows = self.state(link)["standings"]
        return [(row["name"].split()[0], *(row[key] for key in keys)) for row in rows]


@pytest.fixture
def desk(client):
    return Desk(client)


def test_details_are_cleaned_and_null_clears_them(desk):
    given = {"number": 7, "club": " SC  Herz ", "team": "A", "categories": ["Damen", "damen", ""]}
    lena = desk.note("Lena", **given).json["players"][0]
    assert lena.items() >= (given | {"club": "SC Herz", "categories": ["Damen"]}).items()
    lena = desk.note("Lena", number=None, team=None, categories=None).json["players"][0]
    assert [lena[key] for key in (*given, "paid")] == [None, "SC Herz", "", [], True]


@pytest.mark.parametrize(
    "bad",
    [
        *({"number": x} for x in (0, 10_000, 7, "8")),
        *({"club": "x" * 101}, {"team": "\u2800"}, {"tandem": 3}, {"paid": "ja"}),
        *({"categories": x} for x in ("Damen", list("abcdefghi"), ["x" * 41])),
    ],
)
def test_a_bad_detail_is_refused_at_its_field_and_changes_nothing(desk, bad):
    before = desk.note("Tom", number=7).json
    assert refusal(desk.note("Lena", name="Helena", **bad)) == (422, *bad)
    assert desk.state() == before


@pytest.mark.parametrize(
    "bad",
    [
        *({"minimum_divisor": 0}, {"minimum_dates": 501}, {"drop_worst_from": [30, 0]}),
        *({"team_ranking": "points"}, {"entry_fee_cents": 9.5}, {"prize_shares": [50, -1]}),
    ],
)
def test_a_bad_term_is_refused_at_its_field_and_changes_nothing(desk, bad):
    before = desk.state()
    assert refusal(desk.terms(**bad)) == (422, *bad)
    assert desk.state() == before


def test_a_scale_of_one_kind_replaces_the_other_and_both_are_refused(desk):
    def scales(state):
        return state["prize_shares"], state["prize_amounts_cents"]

    assert scales(desk.terms(prize_amounts_cents=[]).json) == ([50, 30, 20], [])
    assert scales(desk.terms(prize_amounts_cents=[2000, 950]).json) == ([], [2000, 950])
    both = desk.terms(prize_shares=[1], prize_amounts_cents=[100])
    assert refusal(both) == (422, "prize_amounts_cents")
    assert scales(desk.terms(prize_shares=[2, 1]).json) == ([2, 1], [])


def test_only_a_writer_learns_who_has_paid_or_is_present(desk, store):
    desk.note("Lena", present_on="2026-12-26")
    public = desk.state("view_api")
    assert not {"paid", "present_on"} & {key for one in public["players"] for key in one}
    assert not {"payout", "lots"} & set(public)
    stamp = store.competitions.stamp(desk.api[-32:])
    for token in (stamp.view_token, stamp.full_token):
        assert not any(x.paid or x.present_on for x in store.competitions.open(token).roster)
    assert desk.rows("prize_cents", link="view_api") == desk.rows("prize_cents")


def test_a_prize_goes_by_place_whether_he_has_paid_or_not(desk):
    assert desk.rows("prize_cents") == [("Lena", 2000), ("Mia", 1000), ("Tom", 1000), ("Udo", 0)]
    desk.note("Lena", paid=False)
    assert desk.rows("prize_cents") == [("Lena", 1500), ("Mia", 750), ("Tom", 750), ("Udo", 0)]


def test_prizes_for_a_category_a_series_and_a_tandem(desk):
    desk.play(0, 144, 24, 24)
    for name, tandem in (("Lena", "1"), ("Tom", "2"), ("Mia", "1"), ("Udo", "2")):
        desk.note(name, tandem=tandem, categories=["Damen"] * (tandem == "1"))
    prizes = [
        {"kind": "category", "category": "damen", "place": 2, "cents": 100},
        {"kind": "series", "series": 1, "cents": 200},
        {"kind": "series", "cents": 300, "item": "Gans"},
        {"kind": "tandem", "cents": 400},
    ]
    payout = desk.terms(prizes=prizes).json["payout"]
    # 30 € remain for the places: 15, 9 and 6.
    assert desk.rows("prize_cents") == [("Tom", 1800), ("Lena", 1100), ("Mia", 700), ("Udo", 0)]
    assert [(x["name"], x["cents"]) for x in payout["awards"] if x["kind"] == "tandem"] == [
        ("Tandem 2", 400)
    ]
    assert (payout["paid_out_cents"], payout["kitty_cents"]) == (4000, 0)


def test_a_lot_is_stored_and_can_be_taken_back(desk):
    [lot] = desk.lot("Tom", "Mia", drawn=True).json["lots"]
    decided = [("Lena", 1, 2000), ("Tom", 2, 1200), ("Mia", 3, 800), ("Udo", 4, 0)]
    assert desk.rows("rank", "prize_cents", link="view_api") == decided
    assert [row["rank"] for row in desk.state()["dates"][0]["standings"]] == [1, 2, 3, 4]
    assert desk.lot("Mia", "Tom").status_code == 409
    desk.client.delete(f"{desk.api}/lots/{lot['id']}")
    assert [rank for _, rank in desk.rows("rank")] == [1, 2, 2, 4]


def test_either_can_win_a_lot(desk, store):
    store.competitions.rng, winners = Random(1), set()
    for _ in range(10):
        [lot] = desk.lot("Tom", "Mia").json["lots"]
        winners.add(desk.rows()[1][0])
        desk.client.delete(f"{desk.api}/lots/{lot['id']}")
    assert winners == {"Tom", "Mia"}


@pytest.mark.parametrize("among", [(), ("Tom",), ("Tom", "Lena"), ("Tom", "Mia", "Mia")])
def test_a_lot_needs_exactly_those_who_tie(desk, among):
    assert desk.lot(*among).status_code == 409


def test_a_deleted_series_takes_its_lot_with_it(desk):
    assert desk.lot("Tom", "Mia", kind="series", series=1).status_code == 201
    assert desk.client.delete(f"{desk.api}/series/1?force=true").json["lots"] == []


def test_an_adjustment_can_be_changed_and_removed(desk):
    own = f"{desk.api}/players/{desk.ids['Lena']}/adjustments"
    assert refusal(desk.client.post(own, json={"points": -9, "reason": " "})) == (422, "reason")
    state = desk.client.post(own, json={"points": -100, "reason": "Zu spät"}).json
    this = f"{own}/{state['players'][0]['adjustments'][0]['id']}"
    assert desk.rows("total", "adjusted")[2] == ("Lena", 20, -100)
    desk.client.put(this, json={"points": -10, "reason": "Zu spät"})
    assert desk.rows("total")[0] == ("Lena", 110)
    desk.client.delete(this)
    assert desk.rows("total")[0] == ("Lena", 120)
    assert desk.client.put(this, json={"points": 1, "reason": "x"}).status_code == 404


def test_a_guest_counts_for_his_team_and_only_places_give_match_points(desk):
    for name, team in (("Lena", "A"), ("Tom", "B"), ("Mia", "B"), ("Udo", "A")):
        desk.note(name, team=team, guest=name == "Mia")
    assert "match_points" not in desk.state()["teams"][0]
    state = desk.terms(team_ranking="places").json
    rows = [(x["name"], x["rank"], x["total"], x["match_points"]) for x in state["teams"]]
    assert (rows, state["tandems"]) == ([("A", 1, 120, 1), ("B", 2, 96, 0)], [])


def test_hidden_money_includes_the_entry_fee_and_the_prizes(desk):
    desk.terms(public={"hidden": ["fees"]})
    text = desk.client.get(desk.links["view_api"]).text
    assert "prize" not in text
    assert "entry_fee" not in text


@pytest.mark.parametrize("public", [{"short_names": True}, {"top": 1}])
def test_a_tandem_that_is_named_after_its_players_does_not_give_them_away(desk, public):
    for name in ("Lena", "Tom"):
        desk.note(name, tandem="Zimmermann/Yilmaz", team="Herz-Asse")
    own = f"{desk.api}/players/{desk.ids['Tom']}/adjustments"
    desk.client.post(own, json={"points": -1, "reason": "Yilmaz kam zu spät"})
    desk.terms(public=public)
    reply = desk.client.get(desk.links["view_api"])
    assert "Yilmaz" not in reply.text
    assert [reply.json[key][0]["name"] for key in ("teams", "tandems")] == ["Herz-Asse", "Tandem 1"]


@pytest.mark.parametrize("name", ["Gruenewald & Co", "GRUNEWALDS", "Die Dombrowskys"])
def test_no_spelling_of_a_surname_stays_and_the_new_name_is_nobody_elses(desk, name):
    desk.note("Lena", name="Lena Grünewald", tandem=name)
    desk.note("Tom", name="Tom Dombrowski", tandem=name)
    desk.note("Mia", tandem="1")
    desk.terms(public={"short_names": True})
    assert [one["name"] for one in desk.state("view_api")["tandems"]] == ["Tandem 2", "1"]


def test_a_new_season_keeps_the_rules_and_teams_but_not_who_has_paid(client):
    group = client.post("/api/v1/groups", json={"title": "Club", "members": NAMES}).json
    seasons = f"{group['links']['api']}/competitions"
    terms = {"title": "2026", "minimum_divisor": 24, "entry_fee_cents": 500}
    first = client.post(seasons, json=terms).json
    lena = f"{first['links']['api']}/players/{first['players'][0]['id']}"
    client.patch(lena, json={"number": 3, "team": "Erste", "paid": True})
    single = client.post(seasons, json={"title": "Pokal", "current": False}).json
    assert (single["minimum_divisor"], single["entry_fee_cents"], single["teams"]) == (None, 0, [])
    second = client.post(seasons, json={"title": "2027"}).json
    assert (second["minimum_divisor"], second["entry_fee_cents"]) == (24, 500)
    assert [second["players"][0][key] for key in ("number", "team", "paid")] == [3, "Erste", False]
