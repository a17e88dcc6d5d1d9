"""The rules, the help, and the form for a blank sheet."""

import re
from urllib.parse import urljoin

import pytest


def test_the_rules_count_as_the_table_does(client):
    words = " ".join(re.sub(r"<[^>]*>", " ", client.get("/regeln").text).split())
    assert "mit 2, Spiel 3 × 12 = 36" in words
    assert "× 3 27 30 33 36 72" in words
    assert "Null ouvert Hand 59" in words
    assert "18 20 22 23 24 27 30 33 35 36" in words
    assert "3 × 10 = 30, geschrieben −60" in words


@pytest.mark.parametrize("page", ["/regeln", "/hilfe", "/vordruck"])
def test_every_link_leads_somewhere(client, page):
    html = client.get(page).text
    for link in re.findall(r'<a [^>]*href="([^"]+)', html):
        if link.startswith("#"):
            assert f'id="{link[1:]}"' in html
        else:
            assert client.get(urljoin(page, link)).status_code == 200, link


def test_a_bad_blank_sheet_shows_its_form_with_the_message_unfolded(client):
    response = client.get("/blank.pdf?players=3&name4=Udo")
    assert response.status_code == 422
    assert "Am Tisch sitzen nur 3 Spieler." in response.text
    assert 'value="Udo"' in response.text
    assert '<details class="card fold optional" open>' in response.text
