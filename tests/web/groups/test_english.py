"""A group's pages and files in English."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.store.groups.samples import THREE, Circle
from tests.web.visiting import words


@pytest.fixture
def circle(app, store):
    circle = Circle(store, stake_cents=1)
    circle.play("2026-03-05", THREE, (0, 48))
    return circle


def test_an_evening_leads_to_its_list_in_english(client, circle):
    page = client.get(f"/runde/{circle.token}/abend/2026-03-05?lang=en")
    assert "Thursday, March 5, 2026" in words(page)
    assert "Tom to Lena €0.48" in words(page)
    assert re.search(r'href="[^"]*/liste/\w+\?lang=en"', page.text)


def test_the_statement_has_english_heads_and_figures(client, circle):
    pdf = client.get(f"/runde/{circle.token}/abrechnung.pdf?lang=en")
    assert "Statement 2026.pdf" in pdf.headers["Content-Disposition"]
    text = PdfReader(BytesIO(pdf.data)).pages[0].extract_text()
    assert "Tom 0.00 −0.48" in text
    assert "Opening cash" in text


@pytest.mark.parametrize(("query", "head"), [("", "Betrag"), ("?lang=en", "Amount")])
def test_a_file_is_english_only_if_its_address_says_so(client, circle, query, head):
    address = f"/runde/{circle.token}/abrechnung.csv{query}"
    assert head in client.get(address, headers={"Accept-Language": "en"}).text


def test_the_english_table_is_recognised_when_it_is_imported(client, circle):
    file = client.get(f"/runde/{circle.token}/tabelle.csv?lang=en", follow_redirects=True)
    assert "Evening Mar 5, 2026" in file.text
    sent = {"file": (BytesIO(file.data), "standings.csv")}
    answer = client.post(f"/api/v1/groups/{circle.token}/import?dry_run=true", data=sent)
    assert [one["date"] for one in answer.json["import"]["skipped"]] == ["2026-03-05"]


def test_the_report_of_an_import_stays_german(client, circle):
    sent = {"file": (BytesIO(b"Datum;Lena;Tom;Xaver\n8.1.26;10;20;30\n"), "abende.csv")}
    answer = client.post(f"/api/v1/groups/{circle.token}/import?dry_run=true&lang=en", data=sent)
    assert "Neu als Mitglied: Xaver." in answer.json["import"]["assumptions"]


def test_what_a_device_keeps_has_an_etag_for_each_language(client, circle):
    address = f"/runde/{circle.token}/geraet.json"
    held = {"If-None-Match": client.get(address).headers["ETag"]}
    assert client.get(address, headers=held).status_code == 304
    assert client.get(f"{address}?lang=en", headers=held).status_code == 200
