"""The entry form and the totals show what is counted, with scripts and without."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import open_list, tap

PASSED = {"kind": "passed"}


@pytest.fixture(params=["scripts", "plain"])
def opened(request, phone, new_list):
    """Stores a list document and returns its writing page and its state."""

    def start(**document):
        page, state = phone(java_script_enabled=request.param == "scripts"), new_list(**document)
        if request.param == "scripts":
            open_list(page, state)
        else:
            page.goto(state["links"]["edit"])
        return page, state

    return start


@pytest.mark.parametrize(("played", "length"), [(9, 10), (7, 9)])
def test_the_last_round_never_lengthens_the_list(opened, played, length):
    page, _ = opened(length=10, deals=[PASSED] * played)
    tap(page, "Liste", "Letzte Runde")
    expect(page.get_by_text("Eingepasst", exact=True)).to_be_visible()
    expect(page.get_by_text(f"Spiel {played + 1} von {length}")).to_be_visible()
