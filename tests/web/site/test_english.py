"""The pages that need no link, in English."""

import html
import re

import pytest

PAGES = ["/", "/beispiel", "/hilfe", "/regeln", "/reizen", "/umzug", "/link", "/einbetten"]


def snippet_of(page):
    return html.unescape(re.search(r'id="snippet".*?>(.*?)</textarea>', page.text)[1])


@pytest.mark.parametrize("path", PAGES)
def test_links_keep_the_language(client, path):
    page = client.get(f"{path}?lang=en")
    links = re.findall(r'<a (?![^>]*hreflang)[^>]*href="(/[^"]*)"', page.text)
    assert links
    assert [link for link in links if "lang=en" not in link] == []


def test_the_example_has_an_english_title(client):
    assert "<h1>Example</h1>" in client.get("/beispiel?lang=en").text
    assert '"title":"Example"' in client.get("/?lang=en").text
    assert '"title":"Beispiel"' in client.get("/").text


def test_cards_have_english_names_and_letters(client):
    page = client.get("/reizen?lang=en").text
    assert "Jack of Clubs in the Skat" in page
    assert '<span class="french">Q</span><span class="german">O</span>' in page


def test_the_rules_count_an_overbid_game(client):
    assert (
        "The bid was 24, but the game is worth only 20. "
        "It counts as 3 × 10 = 30 and is scored as −60."
    ) in client.get("/regeln?lang=en").text


def test_a_snippet_names_any_language_but_german(client):
    english = snippet_of(client.get("/einbetten", headers={"Accept-Language": "en-US"}))
    assert 'modus=hell&amp;lang=en" title="Skat: calculate a game value"' in english
    assert "lang" not in snippet_of(client.get("/einbetten?lang=de"))


@pytest.mark.parametrize(
    ("query", "title"),
    [("?lang=en", "Skat: calculate a game value"), ("?lang=de", "Skat: Spielwert ausrechnen")],
)
def test_oembed_speaks_the_language_of_the_embedded_address(client, query, title):
    answer = client.get("/oembed", query_string={"url": f"http://localhost/rechner{query}"}).json
    assert answer["title"] == title
    assert ("lang=" in answer["html"]) == (query == "?lang=en")
