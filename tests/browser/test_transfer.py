"""Taking all on one phone along to another. tests/sync/transfer.js has how two copies meet."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import (
    control,
    entries,
    eventually,
    expect_list,
    expect_stored,
    expect_totals,
    expect_waiting,
    open_list,
    overflow,
    stored,
    tap,
    visit,
)
from tests.browser.test_links import paste
from tests.browser.test_start import BLOCK_STORAGE, KREUZ, NAMES, open_file
from tests.released import recorded, storage
from tests.servers import ROOT

SETTINGS = {"skatliste.deck": "german", "skatliste.size": "large"}


@pytest.fixture
def old(phone, server, new_list):
    """A phone with a shared list, one with a deal that waits, one of its own, and a competition."""
    page = phone(service_workers="block")
    competition = server.json("POST", "/api/v1/competitions", {"title": "Pokal", "players": NAMES})
    visit(page, competition["links"]["edit"])
    open_list(page, new_list(title="Fertig", length=1, deals=[KREUZ]))
    expect_stored(page)
    visit(page, "/")
    open_file(page, json.dumps({"title": "Daheim", "players": NAMES, "deals": [KREUZ]}).encode())
    expect_list(page)
    page.waiting = new_list(title="Funkloch")
    open_list(page, page.waiting)
    page.context.route("**/api/**", lambda route: route.abort())
    tap(page, "Mia", "Herz", "mit 1", "Gewonnen")
    expect_waiting(page)
    page.evaluate("(settings) => Object.assign(localStorage, settings)", SETTINGS)
    visit(page, "/")
    tap(page, "Auf ein neues Handy")
    return page


def link_of(page):
    expect(page.get_by_label("Umzugslink")).to_be_visible()
    return page.get_by_label("Umzugslink").input_value()


def file_of(page):
    with page.expect_download() as saving:
        tap(page, "Als Datei speichern")
    return saving.value.path().read_bytes()


def give_file(page, content):
    file = {"name": "umzug.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("Umzugsdatei öffnen").set_input_files(file)


def expect_heading(page, words):
    expect(page.get_by_role("heading", name=words, exact=True)).to_be_visible()


@pytest.mark.parametrize("way", ["link", "pasted link", "file", "file on the start page"])
def test_everything_arrives_once_and_only_after_a_question(old, phone, server, way):
    expect(old.get_by_text("3 Listen, 1 ungesendete Änderung, 1 Turnier")).to_be_visible()
    expect(old.get_by_text("Links zum Mitschreiben")).to_be_visible()
    link, content = link_of(old), file_of(old)
    new, sent = phone(), []
    new.context.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))

    def arrive():
        visit(new, {"link": link, "file": "/umzug"}.get(way, "/"))
        if way == "pasted link":
            paste(new, f"Umzug: {link[:90]}\n{link[90:]} Von meinem iPhone gesendet")
        elif way != "link":
            (give_file if way == "file" else open_file)(new, content)

    arrive()
    expect_heading(new, "Auf dieses Gerät übernehmen?")
    assert stored(new, "lists") == []
    control(new, "Übernehmen").dblclick()
    expect_heading(new, "Alles ist angekommen")
    assert "#" not in new.url
    tap(new, "Zu meinen Listen")
    expect(new.get_by_role("listitem")).to_contain_text(["Funkloch", "Pokal", "Daheim", "Fertig"])
    assert SETTINGS.items() <= new.evaluate("({ ...localStorage })").items()
    eventually(new, lambda: entries(server, old.waiting))
    arrive()
    expect_heading(new, "Alles ist schon hier")
    assert len(stored(new, "lists")) == 3
    assert not any("Daheim" in request or link[-40:] in request for request in sent)

    old.context.unroute("**/api/**")
    visit(old, "/")
    expect(old.get_by_text("nicht gesendet")).to_have_count(0)
    assert entries(server, old.waiting) == [20]


def test_a_damaged_link_or_file_says_why_and_stores_nothing(old, phone):
    link, parcel = link_of(old), json.loads(file_of(old))
    new = phone()
    other_letter = "B" if link[-60] == "A" else "A"
    for address, cause in [
        (link[:-30], "Link: Sein Ende fehlt"),
        (link[:-60] + other_letter + link[-59:], "Link: Er ist beschädigt"),
        ("/umzug#z999999-A", "Link: Er ist zu lang"),
        ("/umzug#hallo", "Link: Er ist beschädigt"),
    ]:
        new.goto(address)
        expect(new.get_by_role("alert")).to_contain_text(cause)
    script = [{"id": "a", "title": "Pokal", "url": "javascript:alert(1)"}]
    for content, cause in [
        (b"{", "Datei: Sie ist beschädigt"),
        ({"players": NAMES}, "eine einzelne Liste"),
        ({**parcel, "format": 3}, "neueren Skatliste"),
        ({**parcel, "competitions": script}, "Der Inhalt ist beschädigt"),
        (b" " * (20 * 1024 * 1024 + 1), "größer als 20 MB"),
        (json.dumps(parcel).replace('"spitzen": 2', '"spitzen": 12').encode(), "Der Inhalt ist"),
    ]:
        give_file(new, content if isinstance(content, bytes) else json.dumps(content).encode())
        expect(new.get_by_role("alert")).to_contain_text(cause)
    visit(new, link)
    tap(new, "Abbrechen")
    expect(new.get_by_text("liegt noch nichts")).to_be_visible()
    blocked = phone()
    blocked.add_init_script(BLOCK_STORAGE)
    blocked.goto(link)
    expect(blocked.get_by_role("alert")).to_contain_text("voll oder gesperrt")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_what_the_server_does_not_give_is_named_and_tried_again(old, phone, axe, scheme):
    link = link_of(old)
    new = phone(color_scheme=scheme, viewport={"width": 320, "height": 560})
    visit(new, link)
    expect_heading(new, "Auf dieses Gerät übernehmen?")
    axe(new)
    new.context.route("**/api/**", lambda route: route.abort())
    tap(new, "Übernehmen")
    expect(new.get_by_role("listitem").first).to_contain_text("Fertig Fehlt noch")
    axe(new)
    new.context.unroute("**/api/**")
    tap(new, "Noch einmal")
    expect_heading(new, "Alles ist angekommen")
    assert len(stored(new, "lists")) == 3
    visit(new, "/umzug")
    link_of(new)
    axe(new)
    assert overflow(new)[0] == 0


def test_too_much_for_a_link_goes_by_file(phone):
    old, new = phone(), phone()
    visit(old, "/")
    for _ in range(2):
        open_file(old, json.dumps({"players": NAMES, "deals": [KREUZ] * 900}).encode())
        expect_list(old)
        visit(old, "/")
    tap(old, "Auf ein neues Handy")
    expect(old.get_by_text("Für einen Link ist das zu viel")).to_be_visible()
    expect(control(old, "Link kopieren")).to_be_hidden()
    visit(new, "/umzug")
    give_file(new, file_of(old))
    tap(new, "Übernehmen", "Zu meinen Listen", "Weiterspielen")
    expect_totals(new, 0, 900 * 36, 0)


def test_a_released_phone_that_cannot_compress_makes_a_link(phone, server):
    old, new = phone(service_workers="block"), phone()
    old.add_init_script("delete window.CompressionStream")
    old.context.route("**/api/**", lambda route: route.abort())
    storage.load(old, recorded(ROOT / "tests/released/4a4b6ea", "storage.json", server.url))
    visit(old, "/umzug")
    new.context.route("**/api/**", lambda route: route.abort())
    visit(new, link_of(old))
    assert "#j" in new.url
    tap(new, "Übernehmen")
    expect_heading(new, "Nicht alles ist angekommen")
    visit(new, "/umzug")
    give_file(new, file_of(old))
    tap(new, "Übernehmen")
    expect_heading(new, "Alles ist angekommen")
    facts = [
        [(copy["id"], copy["outbox"], copy.get("creation")) for copy in stored(page, "lists")]
        for page in (old, new)
    ]
    assert facts[0] == facts[1]


def move(source, target):
    visit(source, "/umzug")
    visit(target, link_of(source))
    tap(target, "Übernehmen")
    expect_heading(target, "Alles ist angekommen")


def test_of_two_links_the_one_that_still_works_is_kept(phone, server, new_list):
    first, second = phone(), phone()
    states = [server.json("POST", "/api/v1/competitions", {"title": "Pokal", "players": NAMES})]
    states.append(new_list(title="Runde", length=1, deals=[KREUZ]))
    for replacing in (False, True):
        for state in states:
            if replacing:
                replacing_at = f"{state['links']['api']}/links"
                state.update(server.json("POST", replacing_at, {"replace": "edit"}))
            visit(first, state["links"]["edit"])
        eventually(first, lambda: states[1]["links"]["edit"] in str(stored(first, "states")))
        if replacing:
            move(second, first)
        move(first, second)
    for page in (first, second):
        assert states[0]["links"]["edit"] in page.evaluate("localStorage['skatliste.competitions']")
        assert states[1]["links"]["edit"] in str(stored(page, "states"))


def test_two_versions_of_a_list_stay_two_when_they_move_back(phone):
    first, second = phone(), phone()
    visit(first, "/")
    open_file(first, json.dumps({"title": "Daheim", "players": NAMES}).encode())
    expect_list(first)
    move(first, second)
    for page, game in ((first, "Herz"), (second, "Pik")):
        visit(page, "/")
        tap(page, "Weiterspielen")
        expect_list(page)
        tap(page, "Mia", game, "mit 1", "Gewonnen")
        eventually(page, lambda page=page: "spitzen" in str(stored(page, "states")))
    move(first, second)
    move(second, first)
    for page in (first, second):
        games = [state["list"]["deals"][0]["game"] for state in stored(page, "states")]
        assert sorted(games) == ["herz", "pik"]
