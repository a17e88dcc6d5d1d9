"""`Als Website speichern`, and `links.website`."""

import re
from concurrent.futures import ThreadPoolExecutor, as_completed
from html import unescape

import pytest

from app.sheets import NoPango, PrintingError
from app.web.webspace.website import jobs
from tests.store.groups.samples import Circle
from tests.web.competitions.samples import SECOND, Club, game
from tests.web.visiting import words
from tests.web.webspace.website.reading import assert_whole, exported, part

pytestmark = pytest.mark.usefixtures("printer")


@pytest.fixture
def club(store):
    return Club(store).first_evening()


def begun(client, club, query=""):
    """The address of the page that follows the export."""
    response = client.get(f"/turnier/{club.token}/website{query}")
    assert response.status_code == 303
    return response.location


def zip_of(page):
    return page.replace("/website", "/website.zip")


def test_only_writers_are_offered_the_website_and_get_it(client, store, club):
    store.competitions.change_terms(club.token, {"public": {"top": 2}})
    stamp, group = club.open().stamp, Circle(store).open()
    for api, pages, menu, writer, readers in [
        ("competitions", "turnier", "", club.token, [stamp.view_token, stamp.full_token]),
        ("groups", "runde", "/menue", group.edit_token, [group.view_token]),
    ]:
        address = client.get(f"/api/v1/{api}/{writer}").json["links"]["website"]
        assert "index.html" in exported(client, address)
        offer = re.search(
            r'href="([^"]+)">(?:(?!href).)*Als Website speichern',
            client.get(f"/{pages}/{writer}{menu}").text,
        )
        assert "Die Website" in words(client.get(offer[1], follow_redirects=True))
        for reader in readers:
            assert "website" not in client.get(f"/api/v1/{api}/{reader}").json["links"]
            page = client.get(f"/{pages}/{reader}{menu}", follow_redirects=True)
            assert "Als Website" not in page.text
            for ending in ("", ".zip"):
                assert client.get(f"/{pages}/{reader}/website{ending}").status_code == 403


def test_the_page_shows_the_progress_and_then_the_file(client, club, printer):
    printer.go.clear()
    address = begun(client, club)
    page = client.get(address)
    assert re.search(r"wird erstellt … 0 von \d+ Dateien", words(page))
    assert 'http-equiv="refresh"' in page.text
    assert "website.zip" not in page.text
    printer.go.set()
    exported(client, zip_of(address))
    page = client.get(address)
    assert re.search(r"ist fertig\. (\d+) von \1 Dateien", words(page))
    assert "refresh" not in page.text
    with client.get(unescape(re.search(r'href="([^"]*website\.zip[^"]*)', page.text)[1])) as file:
        assert "Pokal Website.zip" in file.headers["Content-Disposition"]


def test_a_second_tap_finds_the_first_ones_export(client, club, printer):
    printer.go.clear()
    assert begun(client, club) == begun(client, club)
    printer.go.set()
    files = exported(client, f"/turnier/{club.token}/website.zip")
    # One more job has found out whether Pango is there.
    assert len(printer.jobs) == 1 + len([path for path in files if path.endswith(".pdf")])


def test_a_page_keeps_its_export_through_new_deals_and_a_plain_get_has_them(client, club):
    table = club.second_series(SECOND)
    address = begun(client, club)
    exported(client, zip_of(address))
    assert "Neu erstellen" not in words(client.get(address))
    club.play(table, game(0, "grand"))
    assert "Neu erstellen" in words(client.get(address))
    assert "180" in part(exported(client, zip_of(address))["index.html"], "table")
    fresh = exported(client, f"/turnier/{club.token}/website.zip")
    assert "252" in part(fresh["index.html"], "table")


def test_an_old_page_does_not_hand_out_what_was_hidden_since(client, store, club):
    address = zip_of(begun(client, club))
    assert "Müller" in part(exported(client, address)["index.html"])
    store.competitions.change_terms(club.token, {"public": {"short_names": True}})
    assert "Müller" not in part(exported(client, address)["index.html"])


def test_the_page_says_if_lists_are_left_out(client, store, club):
    circle = Circle(store, stake_cents=1)
    addresses = [f"/turnier/{club.token}/website", f"/runde/{circle.token}/website"]

    def told():
        pages = [words(client.get(address, follow_redirects=True)) for address in addresses]
        for address in addresses:
            exported(client, f"{address}.zip")
        return ["fehlen" in page for page in pages]

    assert told() == [False, False]
    store.competitions.change_terms(club.token, {"public": {"hidden": ["fees"]}})
    circle.play("2026-03-05", ["Lena", "Tom", "Mia"], (0, 48))
    assert told() == [True, True]


def test_without_pango_it_has_no_pdfs_and_says_so(client, club, printer):
    printer.failure = NoPango("apt install pango")
    address = begun(client, club)
    files = exported(client, zip_of(address))
    assert_whole(files)
    assert not [path for path in files if path.endswith(".pdf")]
    assert "ohne PDFs" in part(files["index.html"], "footer")
    assert re.search(r"(\d+) von \1 .* keine PDFs.*apt install pango", words(client.get(address)))
    printer.failure = None
    assert "tabelle.pdf" in exported(client, f"/turnier/{club.token}/website.zip")


def test_a_failure_is_told_once_and_then_tried_again(client, club, printer):
    printer.failure, address = PrintingError("Kaputt."), f"/turnier/{club.token}/website.zip"
    response = client.get(address)
    assert (response.status_code, "Kaputt." in words(response)) == (503, True)
    printer.failure = None
    assert "tabelle.pdf" in exported(client, address)


def test_a_list_that_is_deleted_meanwhile_brings_a_clear_refusal(client, store, club, printer):
    printer.go.clear()
    address = begun(client, club)
    store.competitions.delete_series(club.token, 1, force=True)
    printer.go.set()
    response = client.get(zip_of(address))
    assert (response.status_code, "wurde etwas gelöscht" in words(response)) == (503, True)


def test_one_that_is_too_large_is_refused_with_the_ways_out(client, club, printer, monkeypatch):
    address = f"/turnier/{club.token}/website"
    monkeypatch.setattr(jobs, "MOST_FILES", 12)
    page, file = client.get(address), client.get(f"{address}.zip")
    for response in (page, file):
        assert response.status_code == 422
        assert re.search("15 Dateien.*höchstens 12.*skatliste export-website", words(response))
    assert "Ohne PDFs erstellen" in words(page)
    assert not printer.jobs
    assert "index.html" in exported(client, f"{address}.zip?pdf=0")


def test_only_a_few_run_at_once_and_one_that_is_replaced_makes_room(client, store, printer):
    clubs = [Club(store) for _ in range(5)]
    printer.go.clear()
    for club in clubs[:4]:
        begun(client, club)
    refused = client.get(f"/turnier/{clubs[4].token}/website")
    assert (refused.status_code, "mehrere Websites" in words(refused)) == (503, True)
    store.competitions.change_terms(clubs[0].token, {"title": "Neu"})
    begun(client, clubs[0])
    printer.go.set()
    for club in clubs:
        exported(client, f"/turnier/{club.token}/website.zip")


def test_only_two_requests_wait_for_it(app, club, printer):
    def status():
        with app.test_client().get(f"/turnier/{club.token}/website.zip") as response:
            return response.status_code

    printer.go.clear()
    with ThreadPoolExecutor(3) as threads:
        answers = as_completed([threads.submit(status) for _ in range(3)])
        assert next(answers).result() == 503
        printer.go.set()
        assert [one.result() for one in answers] == [200, 200]


def test_an_unknown_choice_of_pdfs_is_refused(client, club):
    assert client.get(f"/turnier/{club.token}/website.zip?pdf=nein").status_code == 422
