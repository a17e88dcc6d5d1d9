"""The embed page says when a site's visitors could not open its address."""

import pytest

from app.web.common.reach import reach
from tests.web.competitions.samples import Club
from tests.web.visiting import words

HOSTS = {
    "computer": "localhost LOCALHOST. skat.localhost 127.0.0.1 127.3.2.1 0.0.0.0 [::1] "
    "[::ffff:127.0.0.1]",
    "network": "192.168.178.20 10.0.0.5 172.31.0.1 100.64.0.1 [fd00::1] [fe80::1] vereinslaptop "
    "skat.local Skat.Local. laptop.fritz.box skat.home.arpa",
    "internet": "skat.example localhost.example local.example 172.32.0.1 [2a00::1]",
}


@pytest.mark.parametrize("wanted", HOSTS)
def test_an_address_tells_its_reach(wanted):
    found = {host: reach(f"http://{host}:8000/skat/") for host in HOSTS[wanted].split()}
    assert found == dict.fromkeys(found, wanted)


@pytest.mark.parametrize(
    ("address", "warnings"),
    [
        ("http://localhost", ["nur auf diesem Computer"]),
        ("http://192.168.178.20:8000", ["nur in diesem Netzwerk"]),
        ("http://skat.example", ["beginnt mit „http“"]),
        ("https://skat.example", []),
    ],
)
def test_every_embed_page_warns_by_its_address(client, store, address, warnings):
    view = client.post("/api/v1/lists", json={"players": list("ABC")}).json["links"]["view"]
    for path in ("", view.removeprefix("http://localhost"), Club(store).view):
        text = words(client.get(f"{path}/einbetten", base_url=address))
        known = ["nur auf diesem Computer", "nur in diesem Netzwerk", "beginnt mit „http“"]
        assert [one for one in known if one in text] == warnings
        assert "Code für die Website" in text


def test_standings_offer_the_fixed_table_as_a_way_out(client, store):
    page = client.get(f"{Club(store).view}/einbetten").text
    assert 'href="#fest"' in page
    assert 'id="fest"' in page
