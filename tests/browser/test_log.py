"""`Änderungen` shows a long log in parts."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import control, entries, expect_saved, open_list, overflow, tap


def won(deal_id, **fields):
    return {"id": deal_id, "kind": "value", "declarer": 0, "value": 24, "won": True, **fields}


@pytest.fixture
def state(server, new_list):
    """Of 110 changes, the first deleted a deal and the others corrected another."""
    state = new_list(deals=[won("a", value=48), won("b")])
    api = state["links"]["api"]
    server.json("DELETE", f"{api}/deals/a")
    for number in range(2, 111):
        server.json("PUT", f"{api}/deals/b", won("b", note=f"Nr. {number}"))
    return state


def expect_part(page, count, newest):
    cards = page.locator("form .card").filter(visible=True)
    expect(cards).to_have_count(count)
    expect(cards.first).to_contain_text(f"Nr. {newest})")


def test_an_old_deletion_is_found_and_taken_back(page, server, state, axe):
    open_list(page, state)
    tap(page, "Menü", "Änderungen")
    expect_part(page, 50, 110)
    expect(control(page, "Neueste Änderungen")).to_have_count(0)
    tap(page, "Ältere Änderungen")
    expect_part(page, 50, 60)
    assert page.evaluate("scrollY") == 0
    page.go_back()
    expect_part(page, 50, 110)
    page.go_forward()
    page.reload()
    expect_part(page, 50, 60)
    tap(page, "Ältere Änderungen")
    expect_part(page, 10, 10)
    expect(control(page, "Ältere Änderungen")).to_have_count(0)
    axe(page)
    assert overflow(page)[0] == 0
    with page.expect_response(lambda answer: answer.url.partition("?")[0].endswith("/undo")):
        control(page.locator("form .card").filter(has_text="gelöscht"), "Wiederherstellen").click()
    expect(page.locator("form .card").first).to_contain_text("Rücknahme")
    expect_saved(page)
    assert entries(server, state) == [48, 24]
    page.go_back()
    expect_part(page, 10, 10)
    expect(page.locator("form .card").last.get_by_role("button")).to_have_count(0)


def test_without_a_network_older_changes_say_so_and_lead_back(page, state):
    open_list(page, state)
    tap(page, "Menü", "Änderungen")
    expect_part(page, 50, 110)
    page.context.set_offline(True)
    tap(page, "Ältere Änderungen")
    expect(page.get_by_text("Dafür braucht es Netz")).to_be_visible()
    page.context.set_offline(False)
    tap(page, "Neueste Änderungen")
    expect_part(page, 50, 110)
