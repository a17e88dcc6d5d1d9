"""What is past a limit is refused in German, and the largest real input is not."""

import json
import re
from html import unescape
from io import BytesIO

import pytest
from werkzeug.datastructures import MultiDict

from tests.store.groups.samples import Circle
from tests.web.competitions.samples import FIRST, Club

PLAYERS = {"players": ["Lena", "Tom", "Mia"]}
PLAIN_FORM = "application/x-www-form-urlencoded"
EXCESSIVE = {
    "deep": ('{"rules":' + "[" * 1_000_000, "kein lesbares JSON"),
    "long": (json.dumps({"players": [0] * 100_000}), "Höchstens 1000 Einträge"),
    "long throughout": (json.dumps({"players": [[0] * 100] * 1000}), "Höchstens 50000 Einträge"),
}


@pytest.fixture
def json_routes(app, store):
    """Method and address of each API route that takes JSON."""
    club = Club(store)
    table = club.seat(FIRST).tables[0]
    tokens = {"lists": table.edit_token, "competitions": club.token, "groups": Circle(store).token}
    found = []
    for rule in app.url_map.iter_rules():
        described = getattr(app.view_functions[rule.endpoint], "description", None)
        if described and described.takes not in (None, "multipart/form-data"):
            token = tokens.get(rule.rule.split("/")[3])
            values = dict.fromkeys(rule.arguments, 1) | {"token": token}
            [method] = rule.methods - {"OPTIONS"}
            found.append((method, rule.build(values, append_unknown=False)[1]))
    assert len(found) >= 19
    return found


@pytest.mark.parametrize(("text", "cause"), EXCESSIVE.values(), ids=EXCESSIVE)
def test_excessive_json_is_refused_at_every_entrance(client, json_routes, text, cause):
    replies = [client.open(address, method=method, data=text) for method, address in json_routes]
    replies += [upload(client, address, text) for address in ("/api/v1/import", "/import")]
    replies.append(client.post("/import", data=f"list={text}", content_type=PLAIN_FORM))
    for reply in replies:
        assert reply.status_code in (400, 422), reply.request.path
        assert cause in unescape(reply.text), reply.request.path


def upload(client, address, text, fields=0):
    part = '--x\r\nContent-Disposition: form-data; name="{}\r\n\r\n{}\r\n'
    body = part.format('a"', "") * fields + part.format('file"; filename="a"', text) + "--x--"
    kind = "multipart/form-data; boundary=x"
    return client.post(address, data=BytesIO(body.encode()), content_type=kind)


def test_the_fullest_list_is_within_the_limits(client):
    deal = {"kind": "game", "declarer": 1, "game": "herz", "spitzen": 1, "augen": 70, "won": False}
    deal |= {"table": [0, 1, 2, 3, 4], "dealer": 0, "bid": 48, "doublings": 0, "note": "&" * 200}
    deal |= {"lost_as": {"game": "pik", "spitzen": 1}, "id": None}
    flags = "ohne hand schneider schneider_announced schwarz schwarz_announced ouvert bock"
    deal |= dict.fromkeys([*flags.split(), "ramsch_slot", "starts_bock"], False)
    text = json.dumps({"players": list("ABCDE"), "deals": [deal] * 1000})
    # curl sends this type unless it is told another.
    reply = client.post("/api/v1/score", data=text, content_type=PLAIN_FORM)
    assert len(reply.json["deals"]) == 1000


def test_every_writing_route_refuses_more_than_2_mb(app, client):
    body = b" " * (2 * 1024 * 1024 + 1)
    for rule in app.url_map.iter_rules():
        choices = {name: one for one, name in re.findall(r"<any\((\w+)[^)]*\):(\w+)>", rule.rule)}
        for method in rule.methods - {"GET", "HEAD", "OPTIONS"}:
            _, address = rule.build(dict.fromkeys(rule.arguments, 1) | choices, False)
            reply = client.open(address, method=method, data=body)
            assert (reply.status_code, "höchstens 2 MB" in reply.text) == (413, True), address


def test_a_form_with_too_many_fields_is_refused(client):
    reply = client.post("/", data="a=&" * 5000, content_type=PLAIN_FORM)
    assert (reply.status_code, "zu viele Felder" in reply.text) == (413, True)
    for address in ("/import", "/api/v1/import"):
        reply = upload(client, address, json.dumps(PLAYERS), fields=1000)
        assert (reply.status_code, "zu viele Felder" in reply.text) == (413, True)


def test_a_thousand_players_can_be_seated_by_hand(client, store):
    club = Club(store, [f"Spieler {number}" for number in range(1000)])
    form = MultiDict({"date": FIRST, "seating": "hand", "by_hand": "1"})
    for number, player in enumerate(club.open().roster):
        table, seat = divmod(number, 4)
        form.update(
            {"present": player.id, f"table-{player.id}": table + 1, f"seat-{player.id}": seat + 1}
        )
    assert client.post(f"/turnier/{club.token}/serie/neu", data=form).status_code == 303
    assert len(club.open().series[0].tables) == 250
