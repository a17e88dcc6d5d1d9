"""An exported website on the disk, on a club's web space, and in a frame."""

import pytest

from tests.browser import test_website as shared
from tests.browser.test_website import DRESSED, framing, start_page

space = shared.space


@pytest.mark.parametrize("where", ["disk", "online"])
def test_a_visitor_finds_a_list_of_the_season(webkit, space, where):
    webkit.goto(start_page(space, where))
    webkit.page.wait_for(DRESSED)
    webkit.page.tap("Turniere")
    webkit.page.expect_text("Laufende Saison")
    webkit.page.tap("Pokal", "Tisch 2")
    webkit.page.expect_text("Pokal – Serie 1, Tisch 2")
    webkit.page.wait_for(DRESSED)


def test_the_frame_is_styled_in_a_sandbox(webkit, space):
    webkit.goto(framing(space, 'sandbox="allow-scripts"'))
    webkit.frame.expect_text("Hannelore")
    webkit.frame.wait_for(DRESSED)
