import re

import pytest

NAMES = ["Lena", "Tom", "Mia", "Jürgen", "Özlem", "Łukasz", "Дмитрий"]
NEW = "/api/v1/competitions"
HERZ = {"declarer": 1, "game": "herz", "spitzen": 2, "won": True}
LINE = {"game_points": 48, "won": 1, "lost": 0}
ROW = {"kind": "value", "declarer": 1, "value": 48, "won": True}
PENALTY = {"points": -50, "reason": "Strafe"}
# One valid request for each route that writes. {player} is on no list.
WRITES = [
    ("PATCH", "", {"title": "Neu"}),
    ("DELETE", "", None),
    ("POST", "/links", {"replace": "edit"}),
    ("POST", "/players", {"players": ["Uwe"]}),
    ("PATCH", "/players/{player}", {"name": "Uwe"}),
    ("DELETE", "/players/{player}", None),
    ("POST", "/series", {"seating": "draw"}),
    ("PUT", "/series/1", {"seating": "draw"}),
    ("PATCH", "/series/1", {"closed": True}),
    ("DELETE", "/series/1", None),
    ("POST", "/series/1/tables/2/seats", {"joins": "Spät"}),
    ("PUT", "/series/1/tables/1/totals", {"totals": [LINE] * 4}),
    ("PUT", "/series/1/tables/1/deals", {"deals": [ROW]}),
    ("POST", "/players/{player}/adjustments", PENALTY),
    ("PUT", "/players/{player}/adjustments/{adjustment}", PENALTY),
    ("DELETE", "/players/{player}/adjustments/{adjustment}", None),
    ("POST", "/lots", {"among": ["{tied[0]}", "{tied[1]}"]}),
    ("DELETE", "/lots/{lot}", None),
]


@pytest.fixture
def state(client):
    created = client.post(NEW, json={"title": "Preisskat", "players": [*NAMES, "Spät"]})
    assert created.status_code == 201
    plan = {"seating": "hand", "tables": [NAMES[:4], NAMES[4:]], "date": "2026-12-26"}
    assert client.post(f"{created.json['links']['api']}/series", json=plan).status_code == 201
    return client.get(created.json["links"]["api"]).json


@pytest.fixture
def api(state):
    return state["links"]["api"]


@pytest.fixture
def table(state):
    return state["series"][0]["tables"][0]["links"]


def refusal(reply):
    assert reply.json["error"]["message"]
    return reply.status_code, reply.json["error"]["field"]


def tokens(text):
    return set(re.findall(r"[0-9a-f]{32}", text))


def test_an_evening_with_a_phone_table_and_a_paper_table(client, api, state, table):
    client.patch(api, json={"rules": {"loss_fee_cents": [50]}})
    client.post(f"{table['api']}/deals", json=HERZ)
    footer = [LINE, {"game_points": -36, "won": 0, "lost": 1}, LINE | {"game_points": 72}]
    paper = client.put(f"{api}/series/1/tables/2/totals", json={"totals": footer}).json
    assert [player["total"] for player in paper["result"]["players"]] == [138, -86, 162]
    now = client.get(state["links"]["view_api"]).json
    assert [(row["name"], row["total"], row["rank"]) for row in now["standings"]] == [
        ("Дмитрий", 162, 1),
        ("Özlem", 138, 2),
        ("Tom", 80, 3),
        ("Jürgen", 0, 4),
        ("Lena", 0, 4),
        ("Mia", 0, 4),
        ("Łukasz", -86, 7),
        ("Spät", 0, None),
    ]
    progress = [(t["played"], t["length"], t["paper"]) for t in now["series"][0]["tables"]]
    assert (progress, now["kitty_cents"]) == ([(1, 48, False), (36, 36, True)], 50)
    plan = {"seating": "standing", "date": "2026-12-26", "players": NAMES}
    first, last = client.post(f"{api}/series", json=plan).json["tables"]
    assert (first["players"][:3], last["players"][-1]) == (["Дмитрий", "Özlem", "Tom"], "Łukasz")


def test_a_renamed_player_keeps_his_id_and_points(client, api, state, table):
    client.post(f"{table['api']}/deals", json=HERZ)
    tom = state["players"][1]["id"]
    best = client.patch(f"{api}/players/{tom}", json={"name": "Thomas"}).json["standings"][0]
    assert (best["id"], best["name"], best["total"]) == (tom, "Thomas", 80)
    assert client.get(table["api"]).json["list"]["players"][1] == "Thomas"


def test_the_etag_changes_with_every_deal_and_differs_by_link(client, api, state, table):
    view = state["links"]["view_api"]
    seen = {"If-None-Match": client.get(view).headers["ETag"]}
    assert [client.get(url, headers=seen).status_code for url in (view, api)] == [304, 200]
    client.post(f"{table['api']}/deals", json=HERZ)
    assert client.get(view, headers=seen).status_code == 200


@pytest.mark.parametrize(("method", "path", "body"), WRITES)
def test_a_write_needs_the_writing_link_and_can_be_repeated(client, api, state, method, path, body):
    # Two pairs tie by what they carry in, and a lot has decided between the second.
    ids = [player["id"] for player in state["players"]]
    for player, points in zip(ids[-4:], (9, 9, 5, 5), strict=True):
        client.post(f"{api}/players/{player}/adjustments", json=PENALTY | {"points": points})
    state = client.post(f"{api}/lots", json={"among": ids[-2:]}).json
    names = {"player": ids[-1], "tied": ids[-4:], "lot": state["lots"][0]["id"]}
    names["adjustment"] = state["players"][-1]["adjustments"][0]["id"]
    if path == "/lots":
        body = {"among": [one.format(**names) for one in body["among"]]}

    def send(url):
        url += path.format(**names)
        return client.open(url, method=method, json=body, headers={"Idempotency-Key": "once"})

    assert refusal(send(state["links"]["view_api"])) == (403, None)
    assert refusal(send(f"{NEW}/{'0' * 32}")) == (404, None)
    assert client.get(api).json == state
    first = send(api)
    after = client.get(api)
    assert first.status_code in {200, 201, 204}
    assert after.json != state
    again = send(api)
    assert (again.status_code, again.data) == (first.status_code, first.data)
    assert client.get(api).data == after.data


def test_the_writes_above_are_all_that_there_are(app):
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith(f"{NEW}/")]
    # test_logo.py has the logo's two, of which one takes a file.
    rules = [rule for rule in rules if not rule.rule.endswith("/logo")]
    assert sum(bool(rule.methods - {"GET", "HEAD", "OPTIONS"}) for rule in rules) == len(WRITES)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"title": " "}, "title"),
        ({"players": ["Tom", "Mia", "tom "]}, "players.2"),
        ({"players": ["Tom", ""]}, "players.1"),
        ({"players": [str(number) for number in range(1001)]}, "players"),
        ({"rounds": 0}, "rounds"),
        ({"ranking": "median"}, "ranking"),
        ({"best_series": 0}, "best_series"),
        ({"rules": {"stake_cents": -1}}, "rules.stake_cents"),
        ({"runden": 3}, "runden"),
    ],
)
def test_a_bad_competition_is_refused_at_its_field(client, change, field):
    reply = client.post(NEW, json={"title": "Preisskat", "players": NAMES} | change)
    assert refusal(reply) == (422, field)


def test_bad_changes_are_refused_at_their_field_and_change_nothing(client, api, state):
    lena, first = f"/players/{state['players'][0]['id']}", "/series/1/tables/1"
    wrong_sum = [LINE, LINE | {"game_points": 19}, LINE, LINE]
    for method, path, body, status, field in [
        ("PATCH", "", {"rounds": 201}, 422, "rounds"),
        ("PATCH", "", {"players": []}, 422, "players"),
        ("PATCH", "", {"rules": None}, 422, "rules"),
        ("PATCH", "", [], 422, None),
        ("POST", "/links", {"replace": "all"}, 422, "replace"),
        ("POST", "/players", {"players": ["Uwe", "LENA"]}, 422, "players.1"),
        ("PATCH", lena, {"name": "tom"}, 422, "name"),
        ("DELETE", lena, None, 409, None),
        ("PATCH", "/players/nobody", {"left": True}, 404, None),
        ("POST", "/series", {"players": ["Lena", "Tom"]}, 422, "players"),
        ("POST", "/series", {"players": ["Lena", "Tom", "Uwe"]}, 422, "players.2"),
        ("POST", "/series", {"players": ["Lena", "Tom", "lena"]}, 422, "players.2"),
        ("POST", "/series", {"seating": "hand"}, 422, "tables"),
        ("POST", "/series", {"tables": [NAMES[:3]]}, 422, "tables"),
        ("POST", "/series", {"date": "0"}, 422, "date"),
        ("PUT", "/series/1", {"players": []}, 422, "players"),
        ("PATCH", "/series/1", {"date": "2026-02-30"}, 422, "date"),
        ("PATCH", "/series/2", {"closed": True}, 404, None),
        ("DELETE", f"/series/{10**30}", None, 404, None),
        ("POST", f"{first}/seats", {}, 422, None),
        ("POST", f"{first}/seats", {"joins": "Özlem"}, 422, "joins"),
        ("POST", f"{first}/seats", {"leaves": "Özlem"}, 422, "leaves"),
        ("POST", "/series/1/tables/2/seats", {"leaves": "Özlem"}, 422, "leaves"),
        ("POST", f"{first}/seats", {"after": 3}, 422, None),
        ("POST", f"{first}/seats", {"leaves": "Lena", "after": 49}, 422, "after"),
        ("POST", f"{first}/seats", {"instead_of": {"after": 1, "leaves": "Lena"}}, 409, None),
        ("PUT", "/series/1/tables/3/totals", {"totals": [LINE] * 4}, 404, None),
        ("PUT", f"{first}/totals", {"totals": [LINE] * 3}, 422, "totals"),
        ("PUT", f"{first}/totals", {"totals": wrong_sum}, 422, "totals.1.game_points"),
        ("PUT", f"{first}/totals", {"totals": [LINE] * 4, "length": 0}, 422, "length"),
        ("PUT", f"{first}/totals?revision=9", {"totals": [LINE] * 4}, 409, None),
        ("PUT", f"{first}/deals", {"deals": [ROW | {"value": 19}]}, 422, "deals.0.value"),
        ("PUT", f"{first}/deals", {"deals": [ROW | {"won": "ja"}]}, 422, "deals.0.won"),
        ("PUT", f"{first}/deals", {"deals": [ROW, ROW]}, 422, "deals.1.declarer"),
        ("PUT", f"{first}/deals", {"deals": [{"kind": "passed"}] * 49}, 422, "deals"),
    ]:
        reply = client.open(api + path, method=method, json=body)
        assert refusal(reply) == (status, field), (path, body)
    assert client.get(api).json == state


@pytest.mark.parametrize("date", ["0", "86400", "20261226", "2026-12-26T00:00:00", 0])
def test_a_list_takes_only_a_date_as_its_date(client, date):
    reply = client.post("/api/v1/score", json={"players": NAMES[:3], "date": date})
    assert refusal(reply) == (422, "date")
    assert "2026-12-26" in reply.json["error"]["message"]


def test_a_move_is_stated_read_changed_and_removed(client, api, table):
    seats = f"{api}/series/1/tables/1/seats"

    def sent(**change):
        return client.post(seats, json=change).json["series"][0]["tables"][0]

    first = sent(leaves="lena", after=24)
    (move,) = client.get(seats).json["moves"]
    assert move == {"after": 24, "leaves": first["player_ids"][0], "joins": None}
    assert first["length"] == 42
    footer = client.put(f"{api}/series/1/tables/1/totals", json={"totals": [LINE] * 4})
    assert refusal(footer) == (422, "totals")
    undated = client.post(seats, json={"leaves": "Tom", "instead_of": move})
    assert refusal(undated) == (422, "after")
    assert sent(leaves="Tom", after=12, instead_of=move)["length"] == 39
    assert sent(instead_of={"leaves": "Tom", "after": 12})["length"] == 48
    assert client.get(seats).json == {"moves": []}


def test_a_phones_deals_are_not_overwritten_unseen(client, api, table):
    revision = client.post(f"{table['api']}/deals", json=HERZ).json["revision"]
    totals, footer = f"{api}/series/1/tables/1/totals", {"totals": [LINE] * 4}
    for reply in (
        client.put(f"{api}/series/1", json={}),
        client.delete(f"{api}/series/1"),
        client.put(totals, json=footer),
        client.put(f"{api}/series/1/tables/1/deals", json={"deals": []}),
    ):
        assert refusal(reply) == (409, None)
    assert client.put(f"{totals}?revision={revision}", json=footer).json["list"]["deals"] == []
    assert client.delete(f"{api}/series/1?force=true").json["series"] == []
    assert client.get(table["api"]).status_code == 404


def test_only_the_organiser_writes_in_a_closed_series(client, api, table):
    change = client.post(f"{table['api']}/deals", json=HERZ | {"id": "a"}).json["changes"][0]["id"]
    client.patch(f"{api}/series/1", json={"closed": True})
    for method, path, body in [
        ("POST", "/deals", {"kind": "passed"}),
        ("PUT", "/deals/a", HERZ | {"won": False}),
        ("DELETE", "/deals/a", None),
        ("POST", f"/changes/{change}/undo", None),
        ("PATCH", "", {"length": 4}),
    ]:
        reply = client.open(table["api"] + path, method=method, json=body)
        assert (reply.status_code, reply.json["error"]["code"]) == (423, "closed")
    corrected = client.put(f"{table['organiser_api']}/deals/a", json=HERZ | {"spitzen": 3})
    assert corrected.json["result"]["deals"][0]["entry"] == 40
    client.patch(f"{api}/series/1", json={"closed": False})
    assert client.post(f"{table['api']}/deals", json={"kind": "passed"}).status_code == 201


def test_a_table_changes_only_its_seats_and_shortens_its_list(client, table):
    url = table["api"]
    for field, value in {
        "title": "Neu",
        "date": None,
        "players": ["Uwe", *NAMES[1:4]],
        "scoring": "plain",
        "rules": {"kontra": True},
        "length": 49,
    }.items():
        assert refusal(client.patch(url, json={field: value})) == (422, field)
    assert refusal(client.patch(url, json={"length": None})) == (422, "length")
    assert refusal(client.delete(url)) == (403, None)
    assert refusal(client.post(f"{url}/links", json={"replace": "edit"})) == (403, None)
    assert client.patch(url, json={"table": [3, 2, 1, 0], "length": 44}).status_code == 200


def test_a_table_plays_no_more_than_its_rounds(client, api, table):
    client.patch(api, json={"rounds": 1})
    replies = [client.post(f"{table['api']}/deals", json={"kind": "passed"}) for _ in range(5)]
    assert [reply.status_code for reply in replies] == [201] * 4 + [422]


def test_no_link_reveals_a_stronger_one(client, api, state, table):
    tables = [one["links"] for one in state["series"][0]["tables"]]
    organisers = tokens(api + "".join(links["organiser_api"] for links in tables))
    own, other = (tokens(links["api"]) for links in tables)
    # Caches are filled by the strongest link first.
    assert client.get(table["organiser_api"]).json["links"]["table_edit"] == table["edit"]
    written = client.get(table["api"])
    assert written.json["links"]["standings"] == state["links"]["view"]
    assert not tokens(written.text) & (organisers | other)
    assert not tokens(client.get(state["links"]["view_api"]).text) & (organisers | own | other)
    assert tokens(client.get(table["view_api"]).text) == tokens(table["view_api"])


def test_a_new_writing_link_ends_the_organisers_links_but_not_the_tables(client, api, state, table):
    new = client.post(f"{api}/links", json={"replace": "edit"}).json["links"]["api"]
    old = [api, table["organiser_api"], table["api"], state["links"]["view_api"]]
    assert [client.get(url).status_code for url in old] == [404, 404, 200, 200]
    view = client.post(f"{new}/links", json={"replace": "view"}).json["links"]["view"]
    assert client.get(state["links"]["view_api"]).status_code == 404
    assert client.get(table["api"]).json["links"]["standings"] == view
