"""A list's pages in English: their words, and the links that keep or drop the language."""

import re

import pytest

ENGLISH = {"lang": "en"}
DEAL = {"id": "a", "kind": "value", "won": True, "declarer": 1, "value": 24}


@pytest.fixture
def links(client):
    document = {"players": ["Lena", "Tom", "Mia"], "deals": [DEAL]}
    return client.post("/api/v1/lists", json=document).json["links"]


def screen(client, links, name):
    return client.get(links["edit"], query_string={"ansicht": name, **ENGLISH}).text


def test_downloads_keep_the_language_and_shared_links_do_not(client, links):
    html = screen(client, links, "teilen")
    for kind in ("pdf", "csv", "xlsx"):
        assert f'href="{links[kind]}?lang=en"' in html
    assert re.findall(r'<input readonly [^>]*value="([^"]+)"', html) == [
        links["view"],
        links["edit"],
    ]


def test_the_large_view_and_the_picture_keep_the_language(client, links):
    assert f'{links["view"]}/anzeige?lang=en"' in screen(client, links, "menue")
    assert f'{links["view"]}/vorschau.png?lang=en"' in screen(client, links, "ergebnis")


def test_a_reader_on_the_writing_page_is_led_on_in_the_same_language(client, links):
    address = links["view"].replace("/ansehen/", "/liste/")
    assert client.get(address, query_string=ENGLISH).location == f"{links['view']}?lang=en"


def test_two_readers_of_one_list_each_get_their_language(client, links):
    german = client.get(links["view"])
    english = client.get(
        links["view"], query_string=ENGLISH, headers={"If-None-Match": german.headers["ETag"]}
    )
    assert 'data-dealt="gibt"' in german.text
    assert 'data-dealt="gibt"' not in english.text
    assert re.search(r'aria-current="page">.*?List</a>', english.text)


def test_a_narrow_screen_keeps_the_word_saved(client, links):
    html = screen(client, links, "")
    assert '"saved">✓ saved</span><span class="aside" data-text="saved_aside"> on the' in html


def test_a_conflict_is_told_in_english_with_its_advice(client, links):
    late = {"declarer": "2", "game": "herz", "spitzen": "1", "action": "won", "seen": ""}
    answer = client.post(links["edit"], query_string=ENGLISH, data=late)
    assert answer.status_code == 409
    assert ". Check the list. If your entry is still right, tap again." in answer.text


def test_the_form_for_a_blank_sheet_sends_the_language(client):
    assert 'name="lang" value="en"' in client.get("/vordruck?lang=en").text
    assert 'name="lang"' not in client.get("/vordruck").text
