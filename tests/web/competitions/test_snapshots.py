"""Readers who queue for the standings share one reading of the competition."""

import time

from app.web.competitions.snapshots import ARRIVED
from tests.web.competitions.samples import FIRST, Club, game


def test_a_page_holds_every_save_from_before_its_request_and_waits_for_no_later_one(client, store):
    club = Club(store)
    table = club.seat(FIRST, ("Lena", "Tom", "Mia")).tables[0]
    queued = {ARRIVED: time.monotonic() - 1}
    first = client.get(club.view)
    club.play(table, game(1, "grand"))
    second = client.get(club.view, environ_overrides=queued)
    assert (second.text, second.headers["ETag"]) == (first.text, first.headers["ETag"])
    later = client.get(club.view, environ_overrides={ARRIVED: time.monotonic()})
    assert (">72<" in first.text, ">72<" in later.text) == (False, True)

    club.competitions.replace_link(club.token, "view")
    assert client.get(club.view, environ_overrides=queued).status_code == 404
