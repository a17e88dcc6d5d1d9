"""How a request's language is found, and that no cache mixes two."""

import re

import pytest

from tests.language.german import Markup

AMERICAN = {"Accept-Language": "en-US,en;q=0.9"}
DEAL = {"declarer": 0, "game": "kreuz", "spitzen": 2, "won": True}


@pytest.fixture
def links(client):
    document = {"players": ["Lena", "Tom", "Mia"], "deals": [DEAL]}
    return client.post("/api/v1/lists", json=document).json["links"]


@pytest.mark.parametrize(
    ("query", "accepted", "language"),
    [
        ("", None, "de"),
        ("", "en-AU", "en"),
        ("", "en-US,de;q=0.8", "en"),
        ("", "de-CH,en;q=0.8", "de"),
        ("", "fr,en;q=0.5", "en"),
        ("", "fr,*;q=0.5", "de"),
        ("", "en;q=0", "de"),
        ("?lang=en", "de", "en"),
        ("?lang=EN-us", None, "en"),
        ("?lang=de", "en", "de"),
        ("?lang=../xx", "en", "en"),
    ],
)
@pytest.mark.parametrize("path", ["/", "/nirgends"])
def test_the_address_decides_and_then_the_browser(client, path, query, accepted, language):
    reply = client.get(path + query, headers={"Accept-Language": accepted} if accepted else {})
    assert Markup(reply.text).language == reply.headers["Content-Language"] == language
    assert "Set-Cookie" not in reply.headers


def test_the_api_embeds_and_files_stay_german_unless_asked(client, links):
    refused = f"{links['api']}?wait=x"
    for address in (links["embed"], "/rechner?rahmen=1", links["csv"], links["pdf"], refused):
        german = client.get(address).data
        assert client.get(address, headers=AMERICAN).data == german, address
        assert client.get(f"{address}{'&' if '?' in address else '?'}lang=en").data != german


def test_the_apis_data_is_the_same_in_every_language(client, links):
    assert client.get(f"{links['api']}?lang=en").json == client.get(links["api"]).json


def test_the_api_refuses_in_the_language_that_is_asked_for(client, links):
    reply = client.post(f"{links['api']}/deals?lang=en", json=DEAL | {"bid": 19})
    assert (reply.json["error"]["field"], reply.json["error"]["message"][:5]) == ("bid", "Bid: ")


def test_two_phones_on_one_list_each_keep_their_language(client, links):
    tags = {}
    for _ in range(2):
        for language, game in (("de", "Kreuz"), ("en", "Clubs")):
            reply = client.get(links["view"], headers={"Accept-Language": language})
            assert game in Markup(reply.text).text
            assert "Accept-Language" in reply.vary
            tags[language] = reply.headers["ETag"]
    for language, other in (("de", "en"), ("en", "de")) * 2:
        for tag, status in ((tags[language], 304), (tags[other], 200)):
            headers = {"Accept-Language": language, "If-None-Match": tag}
            assert client.get(links["view"], headers=headers).status_code == status


def test_the_switch_keeps_the_rest_of_the_address(client):
    markup = Markup(client.get("/rechner?spiel=grand&lang=en").text)
    assert markup.switches == ["?spiel=grand&lang=de"]


def test_a_german_page_loads_no_word_of_another_language(client, links):
    page = client.get(links["edit"]).text
    assert "lang=en" not in re.sub("<a [^>]*hreflang[^>]*>", "", page)
    [script] = re.findall(r'<script type="module" src="([^"]+)"', page)
    assert "Clubs" not in client.get(script).text
    assert client.get(script.replace(".js", ".xx.js")).status_code == 404
