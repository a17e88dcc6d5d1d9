"""In the hall: the clock on several devices, and the projector at its fullest."""

import io
import time
from urllib.request import Request, urlopen

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.tapping import eventually, open_list, overflow, tap, visit

KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}
TITLE = ("Großer Weihnachts-Preisskat um den Wanderpokal " * 3)[:100]
CLUB = ("Skatfreunde Herz-Dame Wolmirstedt-Mose von 1924 " * 3)[:100]
LONG = ("Hans-Joachim von Müller-Lüdenscheidt", "Maximiliane Wollmann-Schwarzenberger")
SIZES = [(1024, 768), (1280, 720), (1280, 800), (1920, 1080)]
PLACES = """() => [...document.querySelectorAll("a, button, label")]
  .map((it) => it.getBoundingClientRect().toJSON())"""
# The parts of the writing page's header that show, with "…" after any that is cut.
HEADER = """() => [...document.querySelector(".about").children].filter((it) => it.clientWidth > 1)
  .map((it) => it.textContent + (it.scrollWidth > it.clientWidth ? "…" : "")).slice(0, -1)"""
# Turns to each screen, and names all text that is too small, or leaves the window or its box.
MISFITS = """() => {
  const faults = [];
  const outside = (a, b) => a.left < b.left - 1 || a.right > b.right + 1
    || a.top < b.top - 1 || a.bottom > b.bottom + 1;
  const box = (element) => element.getBoundingClientRect();
  const whole = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  function check(root) {
    for (const it of root.querySelectorAll("*")) {
      const worded = [...it.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
      if (!(worded || it.matches("img")) || !box(it).width) continue;
      const holders = ["li", ".clock", "figure", ".screens, .side, .wall-head, .bar", ".wall"]
        .map((selector) => it.parentElement.closest(selector)).filter(Boolean);
      // The line of a large figure is lower than its type.
      const own = getComputedStyle(it).display === "inline" ? box(it.parentElement) : box(it);
      if ([whole, ...holders.map(box)].some((holder) => outside(own, holder))
        || it.scrollWidth > it.clientWidth + 1
        || parseFloat(getComputedStyle(it).fontSize) < 14) faults.push(it.outerHTML);
    }
  }
  const screens = document.querySelector(".screens");
  for (const [index, screen] of [...screens.children].entries()) {
    screens.scrollTo(index * screens.clientWidth, 0);
    check(screen);
  }
  screens.scrollTo(0, 0);
  for (const part of document.querySelectorAll(".wall-head, .side, .bar")) check(part);
  if (box(document.querySelector(".side img")).height < 100) faults.push("The QR code is small");
  return faults;
}"""


def names(count, long):
    """Every `long`th has 40 letters."""
    return [
        f"{LONG[n % 2]} {n:03}" if n % long == 0 else f"Wolfgang Hammerschmidt {n}"
        for n in range(count)
    ]


def upload_logo(api):
    logo = io.BytesIO()
    Image.new("RGB", (400, 100), "#b0211b").save(logo, "PNG")
    head = b'--x\r\nContent-Disposition: form-data; name="file"; filename="logo.png"\r\n\r\n'
    body = head + logo.getvalue() + b"\r\n--x--\r\n"
    headers = {"Content-Type": "multipart/form-data; boundary=x"}
    urlopen(Request(f"{api}/logo", body, headers, method="PUT")).close()


def fullest(server, players):
    """Takes a competition through its states, and yields the projector's address in each."""
    terms = {"title": TITLE, "club": CLUB, "rounds": 1, "rules": {"loss_fee_cents": [50]}}
    terms |= {"players": players, "team_ranking": "places"}
    state = server.json("POST", "/api/v1/competitions", terms)
    api, projector = state["links"]["api"], state["links"]["view"] + "/anzeige"
    upload_logo(api)
    for n, player in enumerate(state["players"][:34]):
        teams = {"tandem": f"{LONG[1]} {n // 2:03}", "team": f"{LONG[0]} {n % 8:03}"}
        server.json("PATCH", f"{api}/players/{player['id']}", teams)

    def play(tables, deals):
        for table in tables:
            rows = [KREUZ | {"declarer": (n + 1) % 3, "won": n > 0} for n in range(deals)]
            server.json("PUT", table, {"deals": rows, **({"length": 3} if deals == 3 else {})})

    def seat(number, date):
        tables = server.json("POST", f"{api}/series", {"date": date})["tables"]
        return [f"{api}/series/{number}/tables/{table['number']}/deals" for table in tables]

    play(seat(1, "2026-12-19"), 3)
    play(seat(2, "2026-12-26"), 3)
    yield projector
    tables = seat(3, "2026-12-26")
    server.json("PATCH", f"{api}/series/3", {"clock": {"minutes": 600}})
    yield f"{projector}?zeige=plaetze"
    yield f"{projector}?zeige=uhr"
    play(tables[:2], 1)
    play(tables[2:3], 2)
    yield projector
    server.json("PATCH", f"{api}/series/3", {"closed": True})
    seat(4, "2026-12-26")
    server.json("PATCH", f"{api}/series/4", {"clock": {"minutes": 600}})
    yield projector


@pytest.mark.parametrize(("count", "long"), [(8, 1), (12, 1), (48, 1), (36, 12)])
def test_nothing_leaves_the_projectors_screen(phone, server, count, long):
    page = phone(has_touch=False, service_workers="block")
    for address in fullest(server, names(count, long)):
        page.goto(address)
        expect(page.locator(".clock:not(.counted)")).to_have_count(0)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert (overflow(page), page.evaluate(MISFITS)) == ([0, 0], []), (address, width)


@pytest.fixture
def evening(server):
    """Two tables of four, of which the first has entered a deal."""
    terms = {"title": "Preisskat", "players": [f"Spieler {n}" for n in range(8)]}
    links = server.json("POST", "/api/v1/competitions", terms)["links"]
    table = server.json("POST", f"{links['api']}/series", {})["tables"][0]
    server.json("POST", f"{table['links']['api']}/deals", KREUZ)
    return links, table


def test_the_organiser_runs_the_clock_and_sees_who_is_behind(page, evening, axe):
    page.clock.install()
    visit(page, evening[0]["edit"])
    page.get_by_text("Uhr für die Serie").click()
    expect(page.get_by_label("Spielzeit in Minuten")).to_have_value("120")
    tap(page, "Uhr starten")
    expect(page.get_by_role("timer")).to_contain_text("Restzeit")
    places = page.evaluate(PLACES)
    tap(page, "Uhr anhalten")
    expect(page.locator("#told")).to_have_text("Die Uhr ist angehalten. Spielzeit: 120 Min.")
    expect(page.get_by_role("timer")).to_contain_text("Uhr angehalten")
    expect(page.get_by_role("button", name="Uhr anhalten")).to_be_disabled()
    assert page.evaluate(PLACES) == places
    tap(page, "Uhr weiterlaufen lassen")
    expect(page.locator("#told")).to_contain_text("Die Uhr läuft.")
    expect(page.get_by_text("Kein Tisch im Rückstand.")).to_be_visible()
    page.context.set_offline(True)
    tap(page, "5 Min. mehr")
    expect(page.locator("#told")).to_contain_text("Keine Verbindung")
    places = page.evaluate(PLACES)
    page.clock.fast_forward("01:00:00")
    expect(page.get_by_text("Tisch 1 liegt 23 Spiele zurück.")).to_be_visible()
    expect(page.locator(".behind")).to_have_text(["23 Spiele im Rückstand", ""])
    page.clock.fast_forward("01:00:00")
    expect(page.get_by_role("timer")).to_have_text("Die Zeit ist um 0:00")
    assert page.evaluate(PLACES) == places
    axe(page)


def test_a_phone_with_a_wrong_time_counts_down_offline_and_no_key_moves(page, server, evening):
    links, table = evening
    page.clock.install(time=time.time() + 5 * 3600)
    open_list(page, table)
    places = page.evaluate(PLACES)
    server.json("PATCH", f"{links['api']}/series/1", {"clock": {"minutes": 120}})
    expect(page.get_by_role("timer")).to_have_text("noch 120 Min.")
    assert page.evaluate(PLACES) == places
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.set_offline(True)
    page.clock.fast_forward("30:00")
    page.reload()
    expect(page.get_by_role("timer")).to_have_text("noch 90 Min.")
    page.clock.fast_forward("01:30:00")
    expect(page.get_by_role("timer")).to_have_text("Zeit ist um")
    tap(page, "Eingepasst")
    expect(page.get_by_text("Spiel 3 von 48")).to_be_visible()


def test_beside_a_clock_the_header_shows_its_parts_whole_or_not_at_all(page, server, evening):
    links, table = evening
    server.json("PATCH", f"{links['api']}/series/1", {"clock": {"minutes": 120}})
    open_list(page, table)
    deal = ["Spiel 2 von 48", "noch 120 Min."]

    def expect_header(width, parts):
        page.set_viewport_size({"width": width, "height": 640})
        eventually(page, lambda: page.evaluate(HEADER), lambda found: found == parts)

    expect_header(1000, ["Preisskat – Serie 1, Tisch 1", *deal])
    expect_header(430, ["Tisch 1", *deal])
    expect_header(360, deal)
    page.context.set_offline(True)
    tap(page, "Eingepasst")
    expect_header(360, ["Spiel 3"])
    expect_header(430, ["Spiel 3 von 48"])


def test_an_organisers_form_stays_without_a_network(page, evening):
    visit(page, evening[0]["edit"])
    page.get_by_text("Uhr für die Serie").click()
    page.get_by_label("Spielzeit in Minuten").fill("90")
    page.context.set_offline(True)
    tap(page, "Uhr starten")
    expect(page.locator("#told")).to_contain_text("Keine Verbindung: Nichts wurde gespeichert.")
    page.context.set_offline(False)
    tap(page, "Uhr starten")
    expect(page.get_by_text("Spielzeit 90 Min.")).to_be_visible()
