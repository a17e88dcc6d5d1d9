"""A series' clock, by its forms and by the API."""

import re
import time
from types import SimpleNamespace

import pytest

from app import clock as server_clock
from app.rules.clock import Clock
from tests.web.competitions.samples import game
from tests.web.visiting import words

# 19:00 in Germany, on 17 December 2026.
SEVEN = 1_797_530_400
PAGE = "/serie/1/uhr"


@pytest.fixture(autouse=True)
def hall(organiser, monkeypatch):
    """Seats the series at seven. Tests move `hall.now`."""
    organiser.seat()
    moment = SimpleNamespace(now=SEVEN)
    monkeypatch.setattr(server_clock, "time", SimpleNamespace(time=lambda: moment.now))
    return moment


def order(organiser, **fields):
    return organiser.post(PAGE, {}, **fields)


def clock_of(organiser):
    return organiser.stored.series[0].clock


def patch(organiser, change):
    return organiser.client.patch(f"/api/v1/competitions/{organiser.token}/series/1", json=change)


def test_without_a_clock_only_the_organiser_gets_a_fold(organiser):
    assert "Uhr für die Serie" in words(organiser.get())
    assert organiser.form("/serie/1")["minutes"] == "10"
    for ending in ("", "/anzeige"):
        page = organiser.client.get(f"/tabelle/{organiser.stored.view_token}{ending}")
        assert "data-clock" not in page.text
    state = organiser.client.get(f"/api/v1/lists/{organiser.table().edit_token}").json
    assert "clock" not in state["competition"]


@pytest.mark.parametrize("typed", ["120", " 120 ", "120 Min.", "120 minuten"])
def test_every_page_names_the_end_with_its_zone(organiser, typed):
    assert organiser.led_to(order(organiser, minutes=typed)) == "/serie/1?erledigt=uhr"
    view, get = f"/tabelle/{organiser.stored.view_token}", organiser.client.get
    for page in (organiser.get(), organiser.get("/serie/1"), get(view), get(f"{view}/anzeige")):
        assert "Spielzeit bis 21:00 MEZ" in words(page)
    assert "bis 21:00 MEZ" in get(f"/liste/{organiser.table().edit_token}").text


def test_the_servers_own_zone_has_no_say(organiser, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("TZ", "Asia/Tokyo")
        time.tzset()
        order(organiser, minutes="120")
        page = organiser.get()
    time.tzset()
    assert "21:00 MEZ" in words(page)


@pytest.mark.parametrize(
    ("fields", "wanted"),
    [
        ({"minutes": "120", "seen": ""}, Clock(minutes=120, ends_at=SEVEN + 7200)),
        ({"minutes": "125", "seen": "120"}, Clock(minutes=125, ends_at=SEVEN + 7500)),
        ({"minutes": "115", "seen": "120"}, Clock(minutes=115, ends_at=SEVEN + 6900)),
        ({"order": "pause", "seen": "120"}, Clock(minutes=120, seconds_left=7140)),
        ({"order": "resume", "seen": "120"}, Clock(minutes=120, ends_at=SEVEN + 7200)),
        ({"order": "remove", "seen": "120"}, None),
    ],
)
def test_a_repeated_order_counts_once(organiser, hall, fields, wanted):
    order(organiser, minutes="120")
    for _ in range(2):
        hall.now += 60
        assert order(organiser, **fields).status_code == 303
        assert clock_of(organiser) == wanted


@pytest.mark.parametrize(
    "stale",
    [{"minutes": "90"}, {"minutes": "115", "seen": "120"}, {"order": "remove", "seen": "120"}],
)
def test_a_form_from_before_another_devices_change_is_refused(organiser, stale):
    order(organiser, minutes="125")
    refused = order(organiser, **stale)
    assert refused.status_code == 409
    assert "inzwischen auf 125 Minuten gestellt" in words(refused)
    assert clock_of(organiser).minutes == 125


def test_a_removed_clock_does_not_come_back(organiser):
    for stale in ({"order": "resume"}, {"minutes": "125"}):
        assert "inzwischen entfernt" in words(order(organiser, seen="120", **stale))
    assert clock_of(organiser) is None


@pytest.mark.parametrize(
    ("typed", "message"),
    [("2 Std", "eine ganze Zahl"), ("", "eine ganze Zahl"), ("601", "1 bis 600")],
)
def test_bad_minutes_are_refused_at_the_field(organiser, typed, message):
    refused = order(organiser, minutes=typed)
    assert (refused.status_code, clock_of(organiser)) == (422, None)
    assert message in words(refused)
    assert (
        f'value="{typed}" aria-describedby="minutes-hint minutes-error" aria-invalid'
        in refused.text
    )


def test_only_tables_that_write_on_a_phone_are_behind(organiser, hall):
    order(organiser, minutes="40")
    organiser.phone(game(1))
    hall.now += 30 * 60
    page = words(organiser.get(PAGE))
    assert "Restzeit 10:00" in page
    assert "Tisch 1: 2 Spiele im Rückstand" in page
    assert "Tisch 2" not in page
    assert organiser.get().text.count("data-played") == 1


def test_deals_are_taken_after_the_end_and_a_closed_series_shows_no_clock(organiser, hall):
    order(organiser, minutes="1")
    hall.now += 61
    assert organiser.phone(game(1)).status_code == 201
    patch(organiser, {"closed": True})
    view = organiser.client.get(f"/tabelle/{organiser.stored.view_token}")
    assert "data-clock" not in organiser.get().text + view.text


def test_the_next_series_proposes_the_same_length_and_has_no_clock(organiser):
    order(organiser, minutes="95")
    assert organiser.seat().clock is None
    assert organiser.form("/serie/2")["minutes"] == "95"


def test_the_api_sets_it_and_the_tables_hear_of_it(organiser, hall):
    def at_table():
        address = f"/api/v1/lists/{organiser.table().edit_token}"
        return organiser.client.get(address).json["competition"].get("clock")

    running = {"minutes": 120, "ends_at": SEVEN + 7200, "seconds_left": None}
    assert patch(organiser, {"clock": {"minutes": 120}}).json["series"][0]["clock"] == running
    patch(organiser, {"date": "2026-12-18"})
    organiser.client.put(f"/api/v1/competitions/{organiser.token}/series/1", json={})
    assert at_table() == running
    hall.now += 200
    assert organiser.client.get("/api/v1/time").json == {"now": SEVEN + 200}
    patch(organiser, {"clock": {"running": False}})
    assert at_table() == {"minutes": 120, "ends_at": None, "seconds_left": 7000}
    assert "clock" not in patch(organiser, {"clock": None}).json["series"][0]
    assert at_table() is None


@pytest.mark.parametrize("clock", [{"running": True}, {"minutes": 0}, {"minutes": "viele"}])
def test_the_api_refuses_a_clock_without_a_length(organiser, clock):
    refused = patch(organiser, {"closed": True, "clock": clock})
    assert (refused.status_code, refused.json["error"]["field"]) == (422, "clock.minutes")
    assert not organiser.stored.series[0].closed


@pytest.mark.parametrize(
    ("minutes", "then", "disabled"),
    [
        ("5", "resume", ["Uhr weiterlaufen lassen", "5 Min. weniger"]),
        ("6", "pause", ["Uhr anhalten"]),
        ("596", "pause", ["Uhr anhalten", "5 Min. mehr"]),
    ],
)
def test_a_key_that_can_do_nothing_is_disabled(organiser, minutes, then, disabled):
    order(organiser, minutes=minutes)
    order(organiser, order=then)
    assert re.findall(r" disabled>([^<]+)</button>", organiser.get("/serie/1").text) == disabled
