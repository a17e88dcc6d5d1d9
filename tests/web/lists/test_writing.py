"""The writing page by plain form posts."""

import re

import pytest

HERZ = {"declarer": "1", "game": "herz", "spitzen": "2", "action": "won", "seen": "", "once": "x"}
PLAYED = {"id": "a", "declarer": 1, "game": "pik", "spitzen": 1, "won": True}


@pytest.fixture
def start(client):
    def create(**document):
        players = ["Lena", "Tom", "Mia", "Udo"]
        return client.post("/api/v1/lists", json={"players": players, **document}).json["links"]

    return create


@pytest.fixture
def entries(client):
    return lambda links: [
        deal["entry"] for deal in client.get(links["api"]).json["result"]["deals"]
    ]


def test_the_same_form_sent_twice_saves_once(client, start, entries):
    links = start()
    for _ in range(2):
        assert client.post(links["edit"], data=HERZ, follow_redirects=True).status_code == 200
    assert entries(links) == [30]


def test_another_deal_from_a_stale_page_is_kept_and_put_to_the_user(client, start, entries):
    links = start()
    client.post(links["edit"], data=HERZ)
    other = {**HERZ, "declarer": "2", "game": "kreuz"}
    refused = client.post(links["edit"], data=other)
    assert refused.status_code == 409
    assert 'value="kreuz" checked' in refused.text
    seen = re.search(r'name="seen" value="([^"]+)"', refused.text)[1]
    client.post(links["edit"], data={**other, "seen": seen})
    assert entries(links) == [30, 36]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"declarer": ""}, "Alleinspieler: Wer hat gespielt?"),
        ({"declarer": "0"}, "Lena setzt bei diesem Spiel aus"),
        ({"game": "skat"}, "Spiel: Farbe, Grand oder Null?"),
        ({"spitzen": ""}, "Spitzen: Mit oder ohne wie viele?"),
        ({"game": "grand", "spitzen": "5"}, "Spitzen bei Grand: Möglich sind 1 bis 4."),
        ({"augen": "viel"}, "Augen: Bitte eine ganze Zahl eingeben."),
        ({"augen": "60"}, "60 reichen nicht zum Gewinnen"),
        ({"augen": "75", "sixty": "y"}, "75 passen nicht zu 60:60"),
        ({"bid": "19"}, "19 kann nicht gereizt werden"),
        ({"game": "null", "bid": "24"}, "Als welches Spiel wird es verloren?"),
        ({"kind": "ramsch", "losers": "1", "ramsch_augen": "7"}, "Möglich sind 33 bis 120"),
    ],
)
def test_bad_input_is_named_kept_and_not_stored(client, start, entries, fields, message):
    links = start()
    refused = client.post(links["edit"], data={**HERZ, "note": "<b>Notiz", **fields})
    assert refused.status_code == 422
    assert message in refused.text
    assert 'value="&lt;b&gt;Notiz"' in refused.text
    assert entries(links) == []


def test_an_overbid_null_is_lost_as_the_cheapest_game_once_the_form_has_asked(
    client, start, entries
):
    links = start()
    null = {**HERZ, "game": "null", "bid": "24", "lost_as_game": "", "lost_as_spitzen": ""}
    client.post(links["edit"], data=null)
    assert entries(links) == [-48]


def test_checking_shows_the_overbid_and_stores_nothing(client, start, entries):
    links = start()
    page = client.post(links["edit"], data={**HERZ, "bid": "33", "action": "check"}).text
    assert "Überreizt: 33 gereizt, das Spiel zählt nur 30. Das kostet 80." in page
    assert entries(links) == []


def test_tapped_trumps_stand_for_the_spitzen(client, start, entries):
    links = start()
    client.post(links["edit"], data={**HERZ, "spitzen": "", "trumps": ["DJ", "A"]})
    assert client.get(links["api"]).json["result"]["deals"][0]["label"] == "Herz ohne 3"


def test_a_row_is_corrected_preceded_and_deleted(client, start, entries):
    links = start(deals=[PLAYED])
    assert 'value="pik" checked' in client.get(f"{links['edit']}?spiel=a").text
    client.post(f"{links['edit']}?spiel=a", data={**HERZ, "seen": "1"})
    client.post(f"{links['edit']}?vor=a", data={"action": "passed"})
    assert entries(links) == [0, 30]
    client.post(f"{links['edit']}?spiel=a", data={"action": "delete", "seen": "2"})
    assert entries(links) == [0]


def test_a_correction_never_overwrites_one_that_it_has_not_seen(client, start, entries):
    links = start(deals=[PLAYED])
    client.put(f"{links['api']}/deals/a", json={**PLAYED, "spitzen": 3})
    assert client.post(f"{links['edit']}?spiel=a", data={**HERZ, "seen": "1"}).status_code == 409
    assert entries(links) == [44]


def test_undo_walks_back(client, start, entries):
    links = start()
    for deal_id in "ab":
        client.post(f"{links['api']}/deals", json={"id": deal_id, "kind": "passed"})
    for left in ([0], []):
        change = re.search(r'name="change" [^>]*value="(\w+)"', client.get(links["edit"]).text)[1]
        client.post(links["edit"], data={"action": "undo", "change": change})
        assert entries(links) == left


def test_the_log_restores_a_deleted_row(client, start, entries):
    links = start(deals=[PLAYED])
    change = client.delete(f"{links['api']}/deals/a").json["changes"][-1]["id"]
    log = f"{links['edit']}?ansicht=verlauf"
    assert "Spiel 1 gelöscht" in client.get(log).text
    client.post(log, data={"change": change})
    assert entries(links) == [22]


@pytest.mark.parametrize(("action", "length"), [("settle", 1), ("last_round", 4)])
def test_a_list_ends_early_and_the_next_has_the_agreed_length(client, start, action, length):
    links = start(length=48, deals=[PLAYED])
    table = f"{links['edit']}?ansicht=liste"
    client.post(table, data={"action": action})
    assert client.get(links["api"]).json["list"]["length"] == length
    first, second = (client.post(table, data={"action": "again"}).location for _ in range(2))
    assert first == second
    following = client.get(f"/api/v1/lists/{first.rpartition('/')[2]}").json["list"]
    assert (following["length"], following["players"]) == (48, ["Tom", "Mia", "Udo", "Lena"])


def test_a_reading_token_cannot_write_here(client, start):
    links = start()
    address = links["view"].replace("/ansehen/", "/liste/")
    assert client.get(address).location == links["view"]
    assert client.post(address, data=HERZ).status_code == 403


def test_names_stay_text(client, start):
    page = client.get(start(players=["</script><i>", "Tom", "Mia"], title="<u>")["edit"]).text
    assert "</script><i>" not in page
    assert "<u>" not in page


def test_the_calculator_counts_from_its_address(client):
    page = client.get("/rechner?game=pik&spitzen=2&hand=y").text
    assert "mit 2, Spiel 3, Hand 4 × 11 =" in page
    assert "−88" in page
