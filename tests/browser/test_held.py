"""Pages wait for news with held requests, and share the browser's six connections."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import test_embedding
from tests.browser.tapping import eventually, expect_totals, pause, tap, visit

club = test_embedding.club

KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}
HELD = re.compile(r"[?&]wait=10")


class Requests:
    """Those that all pages of a phone hold, as the browser reports them."""

    def __init__(self, page):
        self.page, self.held, self.all = page, set(), []
        page.context.on("request", self._begun)
        for ending in ("requestfinished", "requestfailed"):
            page.context.on(ending, lambda request: self.held.discard(request))  # noqa: PLW0108

    def _begun(self, request):
        if request.resource_type == "fetch":
            self.all.append(request)
            if HELD.search(request.url):
                self.held.add(request)

    def expect_one(self):
        [held] = eventually(self.page, lambda: list(self.held))
        return held

    def settle_at(self, count):
        """Waits until so many have been held for a second."""
        steady = 0
        for _ in range(300):
            pause(self.page, 100)
            steady = steady + 1 if len(self.held) == count else 0
            if steady == 10:
                return
        raise AssertionError(f"{len(self.held)} requests are held")


def hide(page, hidden):
    page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
        }""",
        hidden,
    )


@pytest.mark.parametrize("length", [None, 1], ids=["running", "finished"])
@pytest.mark.parametrize(
    "address", ["{edit}", "{edit}?ansicht=anzeige", "{view}", "{view}/anzeige", "{embed}"]
)
def test_news_comes_by_the_held_request(page, server, new_list, address, length):
    state = new_list(scoring="plain", deals=[KREUZ | {"id": "a"}], length=length)
    requests = Requests(page)
    page.goto(address.format(**state["links"]))
    held = requests.expect_one()
    server.json("PUT", f"{state['links']['api']}/deals/a", KREUZ | {"spitzen": 3})
    expect(page.get_by_role("region", name="Spielstand")).to_contain_text("48")
    assert held.response().status == 200
    requests.settle_at(1)


@pytest.mark.parametrize(
    "address", ["{view}", "{view}/anzeige", "{embed}", "{edit}", "{edit}/serie/1"]
)
def test_a_competitions_pages_hold_a_request_too(page, server, address):
    terms = {"title": "Preisskat", "players": ["Lena", "Tom", "Mia"]}
    links = server.json("POST", "/api/v1/competitions", terms)["links"]
    table = server.json("POST", f"{links['api']}/series", {})["tables"][0]["links"]
    requests = Requests(page)
    page.goto(address.format(**links))
    requests.settle_at(1)
    [held], live = requests.held, page.locator("[data-live]")
    before = live.inner_text()
    server.json("POST", f"{table['api']}/deals", KREUZ)
    expect(live).not_to_have_text(before, use_inner_text=True)
    assert held.response().status == 200


@pytest.mark.parametrize("link", ["edit", "view"])
def test_a_hidden_page_holds_nothing(page, new_list, link):
    requests = Requests(page)
    page.goto(new_list()["links"][link])
    requests.settle_at(1)
    hide(page, True)
    requests.settle_at(0)
    hide(page, False)
    requests.settle_at(1)


def test_eight_windows_leave_a_connection_for_a_save_and_all_show_it(page, new_list):
    links, requests = new_list(scoring="plain")["links"], Requests(page)
    visit(page, links["edit"])
    others = [page.context.new_page() for _ in range(7)]
    for other in others:
        other.goto(links["view"])
    requests.settle_at(4)
    tap(page, "Tom", "Kreuz", "mit 2", "Gewonnen")
    for other in others:
        expect_totals(other, 0, 36, 0)


@pytest.mark.parametrize("sandboxed", [0, 4, 8])
def test_eight_frames_of_a_site_hold_four_requests(page, server, club, new_list, sandboxed):
    lists, requests = [new_list(scoring="plain")["links"] for _ in range(8)], Requests(page)
    frames = (
        f'<iframe src="{links["embed"]}" height="50" {"sandbox=allow-scripts" * (at < sandboxed)}>'
        for at, links in enumerate(lists)
    )
    page.goto(club("</iframe>".join(frames)))
    requests.settle_at(4)
    for links, frame in zip(lists, page.frames[1:], strict=True):
        server.json("POST", f"{links['api']}/deals", KREUZ)
        expect(frame.get_by_role("region", name="Spielstand")).to_contain_text("Tom 36")


@pytest.mark.usefixtures("polling")
@pytest.mark.parametrize("link", ["edit", "view"])
def test_a_server_that_answers_at_once_is_polled_calmly(page, server, new_list, link):
    links, requests = new_list(scoring="plain")["links"], Requests(page)
    page.goto(links[link])
    pause(page, 4000)
    assert 1 <= sum(links[link][-32:] in request.url for request in requests.all) < 10
    server.json("POST", f"{links['api']}/deals", KREUZ)
    expect_totals(page, 0, 36, 0)


def test_a_request_that_dies_in_silence_has_a_deadline(phone, server, new_list):
    page, links = phone(service_workers="block"), new_list(scoring="plain")["links"]
    swallowed = []
    page.route(HELD, lambda route: swallowed.append(route))  # noqa: PLW0108
    page.clock.install()
    with page.expect_request(HELD):
        page.goto(links["view"])
    server.json("POST", f"{links['api']}/deals", KREUZ)
    page.clock.fast_forward(15_000)
    expect_totals(page, 0, 36, 0)
    expect(page.get_by_role("status")).to_be_empty()
    page.unroute_all(behavior="ignoreErrors")


def test_the_writing_links_large_view_says_when_it_hears_nothing(page, new_list):
    visit(page, new_list()["links"]["edit"] + "?ansicht=anzeige")
    for offline in (True, False):
        page.context.set_offline(offline)
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.get_by_text("Keine Verbindung")).to_be_visible(visible=offline)
