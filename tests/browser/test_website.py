"""`Als Website speichern`, and the website on the disk and on a club's web space."""

import re
import urllib.request
from io import BytesIO

import pytest
from playwright.sync_api import expect
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.browser.every_screen import FIVE, MEMBERS, PUB, deals
from tests.browser.tapping import control, follow, overflow, tap, visit
from tests.browser.test_look import FAULTS
from tests.pictures import picture
from tests.serverless.webspace import FOLDER, WebSpace
from tests.web.webspace.website.reading import assert_whole, unzipped

# Whether the page has its styles and its logo.
DRESSED = """() => getComputedStyle(document.body).margin === "0px" &&
  document.querySelector("img.emblem").naturalWidth === 60"""


def club_with_a_season(server):
    """The links of a group that has an evening for money, a logo and a season."""
    terms = {"title": "Grün-Weiß", "members": FIVE, "rules": PUB, "public_money": True}
    links = server.json("POST", "/api/v1/groups", terms)["links"]
    evening = {"date": "2026-03-05", "players": FIVE, "deals": deals(10, 5)}
    server.json("POST", f"{links['api']}/lists", evening)
    season = {"title": "Pokal", "players": MEMBERS, "rounds": 1}
    own = server.json("POST", "/api/v1/competitions", season)["links"]
    plan = {"seating": "draw", "date": "2026-03-12"}
    for table in server.json("POST", f"{own['api']}/series", plan)["tables"]:
        for deal in deals(4, 4):
            server.json("POST", f"{table['links']['api']}/deals", deal)
    server.json("POST", f"{links['api']}/adopt", {"link": own["edit"]})
    boundary, body = encode_multipart({"file": FileStorage(BytesIO(picture()), "logo.png")})
    kind = {"Content-Type": f'multipart/form-data; boundary="{boundary}"'}
    upload = urllib.request.Request(f"{links['api']}/logo", body, kind, method="PUT")
    urllib.request.build_opener(urllib.request.ProxyHandler({})).open(upload).close()
    return links


@pytest.fixture(scope="module")
def space(server, tmp_path_factory):
    """A bare file server with that club's website in a sub-folder."""
    site = WebSpace(tmp_path_factory.mktemp("webspace"))
    site.upload(unzipped(server.request("GET", club_with_a_season(server)["website"]).body))
    site.start()
    yield site
    site.stop()


def start_page(space, where):
    return space.url if where == "online" else (space.root / FOLDER / "index.html").as_uri()


def framing(space, sandbox):
    """The address of a club's page, on another host than the website's."""
    frame = f'<iframe {sandbox} src="{space.url}rahmen.html" width="340" height="500"></iframe>'
    return space.publish(frame)


@pytest.mark.parametrize("scripts", [True, False])
def test_the_organiser_saves_it_and_finds_his_way_back(phone, server, scripts):
    links = server.json("POST", "/api/v1/competitions", {"title": "Pokal", "players": MEMBERS})[
        "links"
    ]
    server.json("POST", f"{links['api']}/series", {"seating": "draw"})
    page = phone(java_script_enabled=scripts)
    page.goto(links["edit"])
    control(page, "Als Website speichern").dblclick()
    expect(page.get_by_role("status").filter(has_text="Die Website ist fertig.")).to_be_visible()
    with page.expect_download() as download:
        tap(page, "ZIP-Datei speichern")
    assert download.value.suggested_filename == "Pokal Website.zip"
    assert_whole(unzipped(download.value.path().read_bytes()))
    page.go_back()
    expect(page).to_have_url(links["edit"])


def test_a_correction_is_never_missing_unannounced(page, server):
    state = server.json("POST", "/api/v1/competitions", {"title": "Pokal", "players": MEMBERS})
    links = state["links"]

    def saved(words):
        with page.expect_download() as download:
            tap(page, words)
        return unzipped(download.value.path().read_bytes())["index.html"].decode()

    page.goto(links["edit"])
    tap(page, "Als Website speichern")
    expect(page.get_by_text("Die Website ist fertig.")).to_be_visible()
    server.json("PATCH", links["api"], {"title": "Herbstpokal"})
    assert "Herbstpokal" in saved("ZIP-Datei speichern")

    page.goto(links["view"])
    server.json("PATCH", links["api"], {"title": "Winterpokal"})
    page.go_back()
    assert "Herbstpokal" in saved("Alten Stand speichern")
    tap(page, "Neu erstellen")
    expect(page.get_by_text("Die Website ist fertig.")).to_be_visible()
    assert "Winterpokal" in saved("ZIP-Datei speichern")


def test_the_progress_says_when_the_network_is_gone(page, server):
    links = club_with_a_season(server)
    page.route("**/website?*", lambda route: route.abort())
    page.goto(f"{links['edit']}/website")
    expect(page.get_by_text("Keine Verbindung")).to_be_visible()
    page.unroute("**/website?*")
    expect(page.get_by_text("Die Website ist fertig.")).to_be_visible()
    expect(page.get_by_text("Keine Verbindung")).to_be_hidden()


@pytest.mark.parametrize("where", ["disk", "online"])
def test_a_visitor_finds_a_list_and_the_season(page, space, where):
    page.goto(start_page(space, where))
    page.wait_for_function(DRESSED)
    tap(page, "Abende")
    follow(page, "gewinnt")
    follow(page, "10 Spiele")
    page.wait_for_function(DRESSED)
    page.locator(".whole-list summary").first.click()
    expect(page.get_by_text("Wolfgang hat gegeben.").first).to_be_visible()
    tap(page, "‹ Donnerstag", "Turniere", "Pokal", "Tisch 2")
    expect(page.get_by_role("heading", name="Pokal – Serie 1, Tisch 2")).to_be_visible()
    page.wait_for_function(DRESSED)


@pytest.mark.parametrize("sandbox", ["", "sandbox"])
def test_the_frame_shows_the_table_on_another_site(page, space, sandbox):
    page.goto(framing(space, sandbox))
    frame = page.frames[1]
    expect(frame.get_by_role("row", name="Hannelore")).to_be_visible()
    assert frame.evaluate(DRESSED)


def test_the_policy_stops_a_script_that_gets_into_a_page(page, page_faults, space):
    page.goto(start_page(space, "disk"))
    with pytest.raises(Exception, match="Content Security Policy"):
        page.add_script_tag(content="document.title = 'fremd'")
    assert page.title() != "fremd"
    page_faults.clear()


@pytest.mark.parametrize(("width", "scheme"), [(320, "light"), (1280, "dark")])
def test_every_kind_of_page_keeps_the_rules(phone, space, axe, width, scheme):
    page = phone(viewport={"width": width, "height": 640}, color_scheme=scheme)
    folder, faults = space.root / FOLDER, {}
    paths = (file.relative_to(folder).as_posix() for file in sorted(folder.rglob("*.html")))
    kinds = {re.sub(r"[0-9a-f]{12,}|[0-9]+|ewig", "", path): path for path in paths}
    for path in kinds.values():
        visit(page, space.url + path)
        axe(page)
        faults[path] = page.evaluate(FAULTS) + ["scrolls sideways"] * (overflow(page)[0] > 0)
    assert {path: found for path, found in faults.items() if found} == {}
