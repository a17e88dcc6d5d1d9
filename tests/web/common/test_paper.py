"""`?paper=letter` on every PDF address, and the ways to it that need no script."""

import re
import subprocess
import zipfile
from io import BytesIO
from urllib.parse import urlsplit

import pytest
import zxingcpp
from PIL import Image, ImageOps
from pypdf import PdfReader

from app.cli import main
from app.sheets import Renderer
from tests.browser import every_screen
from tests.language.test_walk import Client, all_starts, walk
from tests.sheets.pdfs import NAMES, evening, pages

LETTER, ACROSS = (0, 0, 612, 792), (0, 0, 792, 612)
AMERICAN = {"Accept-Language": "en-US,en;q=0.9"}
DPI = 150


@pytest.fixture
def configuration():
    return {"rate_limit": False}


@pytest.fixture
def links(client):
    return client.post("/api/v1/lists", json={"players": NAMES, "deals": evening(48)}).json["links"]


@pytest.fixture
def competition(client):
    return every_screen.desk_screens(Client(client))[0]


def boxes(pdf):
    return {tuple(map(round, page.mediabox)) for page in PdfReader(BytesIO(pdf)).pages}


def picture(pdf):
    """Of the first page."""
    command = ["pdftoppm", "-gray", "-singlefile", "-r", str(DPI)]
    return Image.open(BytesIO(subprocess.check_output(command, input=pdf)))


def least_margin(page):
    """In inches."""
    left, top, right, bottom = ImageOps.invert(page).getbbox()
    return min(left, top, page.width - right, page.height - bottom) / DPI


def codes(page):
    return sorted(code.text for code in zxingcpp.read_barcodes(page))


def test_every_pdf_comes_whole_on_letter(app, client):
    routes, found = app.url_map.bind("localhost"), {}
    for address, reply, _ in walk(client, all_starts(Client(client))):
        if reply.mimetype == "application/pdf":
            rule = routes.match(urlsplit(address).path, return_rule=True)[0].rule
            found.setdefault(rule, (address, reply.data))
    rules = {rule.rule for rule in app.url_map.iter_rules() if rule.rule.endswith(".pdf")}
    assert rules - set(found) == {"/api/v1/sheet.pdf"}
    for rule, (address, a4) in found.items():
        letter, are_cards = client.get(f"{address}&paper=letter").data, "startkarten" in rule
        assert boxes(letter) == {ACROSS if are_cards else LETTER}, rule
        assert pages(letter) == pages(a4), rule
        assert PdfReader(BytesIO(letter)).metadata == PdfReader(BytesIO(a4)).metadata, rule
        assert codes(picture(letter)) == codes(picture(a4)), rule
        # The cards' cutting marks run to the edge of A4.
        assert are_cards or least_margin(picture(letter)) >= 0.25, rule
        assert client.get(f"{address}&paper=legal").status_code == 422, rule


def test_48_games_are_one_page_with_a_code_that_reads(client, links):
    pdf = client.get(links["pdf"], query_string={"paper": " LETTER"}).data
    assert (boxes(pdf), len(pages(pdf))) == ({LETTER}, 1)
    assert codes(picture(pdf)) == [links["view"]]
    assert least_margin(picture(pdf)) >= 0.25


def test_only_the_address_chooses_and_the_cache_keeps_papers_apart(client, links):
    a4 = client.get(links["pdf"]).data
    assert boxes(a4) == {(0, 0, 595, 842)}
    assert boxes(client.get(links["pdf"] + "?paper=letter").data) == {LETTER}
    for query in ("", "?paper=", "?paper=A4"):
        assert client.get(links["pdf"] + query, headers=AMERICAN).data == a4


def test_the_api_takes_a_paper_and_names_the_choices(client):
    document = {"players": NAMES}
    assert boxes(client.post("/api/v1/sheet.pdf?paper=Letter", json=document).data) == {LETTER}
    refused = client.post("/api/v1/sheet.pdf?paper=legal", json=document)
    assert refused.status_code == 422
    assert refused.json["error"]["field"] == "paper"
    assert refused.json["error"]["message"] == "Papier: Möglich sind A4 und US Letter."


def test_links_and_bookmarks_move_with_the_page(app):
    renderer: Renderer = app.extensions["renderer"]
    a4 = renderer.html_pdf('<h1>Tabelle</h1><a href="https://example.org/">Verein</a>')
    old, new = (PdfReader(BytesIO(pdf)) for pdf in (a4, renderer.on_paper(a4, "letter")))
    [before], [after] = ([one.get_object() for one in x.pages[0].annotations] for x in (old, new))
    assert after["/A"]["/URI"] == "https://example.org/"
    # 15 mm are 42.5 pt, and 93 % of A4 leaves 29.2 pt on each side and 4.5 pt above and below.
    assert after["/Rect"][0] == pytest.approx(68.7, abs=0.1)
    assert after["/Rect"][1] == pytest.approx(before["/Rect"][1] * 0.93 + 4.5, abs=0.1)
    assert new.outline[0].left == pytest.approx(68.7, abs=0.1)


def test_the_blank_form_folds_the_paper_away_in_german_alone(client):
    def is_folded(page):
        return page.index('name="paper"') > page.index('<details class="card fold optional"')

    assert is_folded(client.get("/vordruck").text)
    assert not is_folded(client.get("/vordruck?lang=en").text)
    refused = client.get("/blank.pdf?paper=legal")
    assert refused.status_code == 422
    assert 'optional" open>' in refused.text
    assert "Papier: Möglich sind A4 und US Letter." in refused.text


def test_a_lists_menus_lead_to_letter_without_scripts_but_not_in_german(client, links):
    for menu in (f"{links['edit']}?ansicht=menue", f"{links['view']}/menue"):
        assert "letter" not in client.get(menu).text.lower()
        english = client.get(menu, headers=AMERICAN).text
        [address] = re.findall(r'href="([^"]*paper=letter[^"]*)"', english)
        assert boxes(client.get(address.replace("&amp;", "&")).data) == {LETTER}


def test_a_website_has_its_pdfs_on_the_paper_that_it_names(client, competition):
    for query, box, hint in [("?paper=letter", LETTER, "US Letter"), ("", (0, 0, 595, 842), "A4")]:
        with zipfile.ZipFile(BytesIO(client.get(f"{competition}/website.zip{query}").data)) as site:
            pdfs = [site.read(name) for name in site.namelist() if name.endswith(".pdf")]
            assert set().union(*map(boxes, pdfs)) == {box}
            assert f"PDF, {hint}" in site.read("index.html").decode()
    page = client.get(f"{competition}/website?paper=letter&lang=en", follow_redirects=True).text
    assert "They are on US Letter now." in page
    assert client.get(f"{competition}/website.zip?paper=legal").status_code == 422


def test_the_command_exports_a_website_on_letter(settings, competition, tmp_path, monkeypatch):
    monkeypatch.setenv("SKATLISTE_INSTANCE", str(settings.instance))
    main(["export-website", competition, str(tmp_path / "site"), "--paper", "Letter"])
    assert boxes((tmp_path / "site/tabelle.pdf").read_bytes()) == {LETTER}
