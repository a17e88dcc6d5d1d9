"""One deal is a "Spiel", in Python and in the browser."""

from app.rules import SkatList
from app.rules.plurals import deals_words, of_deals
from app.web.lists.views.changes import settings_words
from tests.twin.equal import assert_twins


def test_only_one_deal_is_singular():
    assert [deals_words(count) for count in range(3)] == ["0 Spiele", "1 Spiel", "2 Spiele"]
    assert [of_deals(1, count) for count in (1, 2)] == ["1 von 1 Spiel", "1 von 2 Spielen"]


def test_the_log_tells_of_a_list_that_was_ended_after_one_deal():
    assert settings_words(SkatList(players=("Lena", "Tom", "Mia")), {"length": 1}) == "1 Spiel"


def test_the_browser_says_the_same():
    assert_twins("plurals", "dealsWords", deals_words, [[0], [1], [2]])
    assert_twins("plurals", "ofDeals", of_deals, [[0, 1], [1, 1], [1, 2]])
