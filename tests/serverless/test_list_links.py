"""The link that carries a whole list."""

import json
import random
import re

from playwright.sync_api import expect

from app.documents import list_json, read_list
from app.rules import score
from tests.browser.tapping import (
    control,
    expect_list,
    expect_stored,
    expect_totals,
    stored,
    tap,
    visit,
)
from tests.browser.test_links import paste
from tests.browser.test_start import KREUZ, open_file
from tests.engines.playing import THREE
from tests.serverless.evening import LAST_DEAL, SO_FAR, begin, list_link, printed
from tests.serverless.test_evening import scanned
from tests.serverless.webspace import fragment
from tests.sheets.pdfs import pages
from tests.strategies import random_list

ONE_DEAL = THREE | {"deals": [KREUZ]}


def keep(page, space, document):
    visit(page, space.url)
    open_file(page, json.dumps(document).encode())
    expect_list(page)


def saved_file(page):
    with page.expect_download() as saving:
        tap(page, "Als Datei speichern")
    document = json.loads(saving.value.path().read_bytes())
    return document | {"deals": [deal | {"id": None} for deal in document["deals"]]}


def noted(count):
    """A list whose notes do not compress."""
    chance = random.Random(count)
    return THREE | {"deals": [KREUZ | {"note": chance.randbytes(50).hex()} for _ in range(count)]}


def test_any_list_arrives_whole(space, phone):
    first, second = phone(), phone()
    for seed in range(5):
        keep(first, space, list_json(score(read_list(random_list(seed))).list))
        visit(second, list_link(first))
        tap(second, "Menü")
        assert saved_file(second) == saved_file(first)


def test_reading_stores_nothing_and_has_the_sums_the_statistics_and_the_sheet(space, page):
    visit(page, space.link(ONE_DEAL | {"title": "<i>Abend</i>", "length": 2}))
    expect(page.get_by_role("heading", level=1)).to_have_text("<i>Abend</i>")
    expect_totals(page, 0, 36, 0)
    page.locator("summary.line").click()
    expect(page.locator(".whole-sum")).to_contain_text("3 × 12 = 36Lena hat gegeben.")
    tap(page, "Statistik")
    expect(page.get_by_role("heading", name="Punkteverlauf")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="Punkteverlauf")).to_be_visible()
    page.go_back()
    expect_totals(page, 0, 36, 0)
    tap(page, "Menü")
    [sheet] = pages(printed(page))
    assert "Zwischenstand nach Spiel 1 0 36 0" in sheet
    assert stored(page, "lists") == []


def test_a_link_becomes_one_list_however_often_it_is_taken(space, page):
    visit(page, space.link(ONE_DEAL))
    control(page, "Hier weiterschreiben").dblclick()
    expect_list(page)
    tap(page, *LAST_DEAL)
    expect_totals(page, 72, 36, 0)
    expect(page.get_by_text("nur auf diesem Gerät gespeichert")).to_be_attached()
    page.go_back()
    tap(page, "Zur eigenen Kopie")
    expect_totals(page, 72, 36, 0)
    visit(page, f"{space.link(ONE_DEAL)}.")
    tap(page, "Zur eigenen Kopie")
    expect_list(page)
    visit(page, list_link(page))
    tap(page, "Zur eigenen Kopie")
    expect_list(page)
    expect_stored(page, 1)
    visit(page, space.link(THREE | {"deals": [KREUZ] * 3}))
    expect(page.get_by_text("Ein anderer Stand liegt schon hier und bleibt")).to_be_visible()
    page.go_back()

    page.on("dialog", lambda dialog: dialog.accept())
    tap(page, "Teilen", "Liste löschen", "Endgültig löschen")
    expect(control(page, "Liste zurückholen")).to_be_visible()
    visit(page, space.link(ONE_DEAL))
    tap(page, "Hier weiterschreiben")
    expect_totals(page, 0, 36, 0)


def test_the_link_follows_a_correction_and_a_second_link_replaces_the_first(space, phone):
    first, second = phone(), phone()
    begin(first, space.url)
    visit(second, list_link(first))
    expect_totals(second, *SO_FAR)
    tap(first, "Eintragen", "Rückgängig")
    second.goto(list_link(first))
    expect_totals(second, 0, 22, 20)


def test_a_pasted_message_opens_the_list_and_any_other_link_is_named(space, page):
    visit(page, space.url)
    field = page.get_by_label("Link mit einer Liste")
    field.fill(f"https://skat.example/liste/{'a' * 32}")
    tap(page, "Link öffnen")
    expect(page.get_by_text("Link: Er enthält keine Liste")).to_be_visible()
    link = space.link(ONE_DEAL).replace(space.url, "https://anderer-verein.example/")
    field.fill(f"Hallo! {link[:70]}\n{link[70:]} Gruß, Tom")
    tap(page, "Link öffnen")
    expect_totals(page, 0, 36, 0)
    assert space.failures() == []


def test_a_link_outlasts_what_mail_programs_do_to_it(space, page):
    address, _, whole = space.link(ONE_DEAL).partition("#")
    for put_in in [" ", "%0D%0A", "\n> > ", "\u200b", "\u00ad"]:
        link = f"{address}#{whole[:30]}{put_in}{whole[30:]}".replace("-", "%2D")
        visit(page, link)
        expect_totals(page, 0, 36, 0)
        visit(page, space.url)
        page.get_by_label("Link mit einer Liste").fill(link)
        tap(page, "Link öffnen")
        expect_totals(page, 0, 36, 0)


def test_a_servers_start_page_takes_a_link_without_sending_it(space, page):
    visit(page, "/")
    sent = []
    page.on("request", lambda request: request.post_data and sent.append(request.url))
    paste(page, space.link(ONE_DEAL)[:-5])
    expect(page.get_by_text("Link: Sein Ende fehlt")).to_be_visible()
    paste(page, space.link(ONE_DEAL))
    expect_totals(page, 0, 36, 0)
    assert ([copy["deviceOnly"] for copy in stored(page, "lists")], sent) == ([True], [])


def test_a_damaged_or_oversized_link_says_why_and_changes_nothing(space, page):
    keep(page, space, ONE_DEAL)
    expect_stored(page)
    before, good = stored(page, "lists"), fragment(ONE_DEAL)
    flipped = good[:40] + ("A" if good[40] != "A" else "B") + good[41:]
    for spoilt, words in [
        ("", "Sein Ende fehlt"),
        (good[:-5], "Sein Ende fehlt"),
        (flipped, "beschädigt"),
        ("%E0%A4%A", "beschädigt"),
        (fragment(b"\xff\xfe"), "beschädigt"),
        (fragment(None), "beschädigt"),
        (fragment({"players": ["Lena"]}), "beschädigt"),
        (fragment(THREE | {"deals": [KREUZ | {"declarer": 7}]}), "beschädigt"),
        (fragment(ONE_DEAL | {"format": 2}), "neueren Skatliste"),
        ("z40000-" + "A" * 40000, "zu lang"),
        (fragment(b" " * 3_000_000), "zu lang"),
    ]:
        for name in ["ansehen", "stand"]:
            visit(page, f"{space.url}{name}.html#{spoilt}")
            expect(page.get_by_role("alert")).to_have_text(re.compile(f"^Link: .*{words}"))
            expect(control(page, "Hier")).to_have_count(0)
    assert stored(page, "lists") == before


def test_a_long_list_loses_first_its_qr_code_and_then_its_link(space, phone):
    page = phone(device_scale_factor=3)
    keep(page, space, noted(26))
    link = list_link(page)
    assert 2500 < len(link) <= 2953
    assert scanned(page.get_by_role("img", name="QR-Code").screenshot()) == link

    keep(page, space, noted(300))
    link = list_link(page)
    expect(page.get_by_text("Für einen QR-Code ist die Liste zu lang")).to_be_visible()
    visit(page, link)
    expect_totals(page, 0, 10800, 0)

    keep(page, space, noted(500))
    tap(page, "Teilen")
    expect(page.get_by_text("Für einen Link ist die Liste zu lang")).to_be_visible()
    expect(control(page, "Link kopieren")).to_be_disabled()
    assert len(saved_file(page)["deals"]) == 500


def test_a_browser_that_cannot_compress_makes_a_link_that_others_read(space, phone):
    old, new = phone(), phone()
    old.add_init_script("delete window.CompressionStream; delete window.DecompressionStream")
    keep(old, space, ONE_DEAL)
    visit(new, list_link(old))
    expect_totals(new, 0, 36, 0)
    visit(old, space.link(ONE_DEAL))
    expect(old.get_by_role("alert")).to_contain_text("zu alt. Bitte die Datei nehmen.")
