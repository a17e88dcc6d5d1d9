"""The organiser's pages with `lang=en`."""

import html
import re
from urllib.parse import parse_qs, urlsplit

import pytest


def addresses(page):
    return [html.unescape(found) for found in re.findall(r'<a [^>]*href="([^"]+)"', page)]


@pytest.mark.parametrize("path", ["", "/serie/1", "/serie/1/tisch/1", "/oeffentlich", "/einlass"])
def test_every_link_keeps_the_language(organiser, path):
    organiser.seat()
    page = organiser.get(f"{path}?lang=en").text
    main = page[page.index("<main") : page.index("</main>")]
    own = [one for one in addresses(main) if not one.startswith(("#", "mailto:"))]
    assert own
    assert [one for one in own if parse_qs(urlsplit(one).query).get("lang") != ["en"]] == []


def test_the_links_that_are_handed_out_have_no_language(organiser):
    page = organiser.get("/links?lang=en").text
    assert f'value="http://localhost/tabelle/{organiser.stored.view_token}"' in page


def test_the_search_at_the_door_keeps_the_language(organiser):
    assert organiser.form("/einlass?lang=en")["lang"] == "en"


def test_a_reader_is_led_to_the_standings_in_his_language(organiser):
    token = organiser.stored.view_token
    assert organiser.client.get(f"/turnier/{token}?lang=en").location == f"/tabelle/{token}?lang=en"


def test_a_fault_in_a_walk_ins_name_is_told_of_the_name(organiser):
    response = organiser.post("/einlass?lang=en", name="\u2800")
    assert response.status_code == 422
    assert re.search(r'id="name-error"[^>]*>Name: ', response.text)
    assert "Player 1" not in response.text


def test_the_way_back_from_a_pdf_names_the_language_once(organiser):
    address = urlsplit(organiser.get("/startkarten.pdf?lang=en&series=0").location)
    assert parse_qs(address.query) == {"lang": ["en"], "series": ["0"], "teil": ["0"]}
