"""The rules speak German, and what they say can be translated afterwards."""

from decimal import Decimal

import pytest

from app.documents import read_list
from app.documents.to_json import plain
from app.language import languages, speaking, translated
from app.rules import (
    Deal,
    GameDeal,
    HouseRules,
    LostAs,
    RamschDeal,
    RuleError,
    SkatList,
    ValueDeal,
    score,
)
from app.rules.adjustments import Adjustment
from app.rules.agreed import agreed_rules
from app.rules.carry_over import is_carry_over
from app.rules.competition import Player
from app.rules.groups.letters import as_phrase
from app.rules.hand import bidding_help
from app.rules.registration import categories_of
from app.rules.rows import counted

PLAYERS = ("Ann", "Bob", "Cy")


def english(words: str) -> str:
    with speaking(languages()["en"]):
        return translated(words)


@pytest.mark.parametrize(
    ("deal", "label", "text"),
    [
        (
            GameDeal(declarer=0, game="kreuz", spitzen=2, hand=True, won=True),
            "Clubs Hand with 2",
            "Clubs with 2, game 3, Hand 4, times 12 = 48",
        ),
        (
            GameDeal(declarer=0, game="herz", spitzen=1, ohne=True, augen=55, doublings=1),
            "Hearts without 1, Kontra",
            (
                "Hearts without 1, game 2, times 10 = 20, Kontra 40, lost −80. "
                "55 card points, needed 61."
            ),
        ),
        (
            GameDeal(
                declarer=0, game="null", won=True, bid=24, lost_as=LostAs(game="pik", spitzen=1)
            ),
            "Null, overbid",
            ("Null = 23, overbid as Spades 3 × 11 = 33, lost −66. Overbid: bid 24, worth only 23."),
        ),
        (ValueDeal(declarer=0, value=48, won=True), "Game value 48", "Game value 48"),
        (
            RamschDeal(players=(0,), augen=60, skat_augen=4, pushes=1),
            "Ramsch, 64 card points, pushed 1×",
            "Ramsch 60 card points + Skat 4 = 64, pushed 128, lost −128",
        ),
    ],
)
def test_an_outcome(deal: Deal, label: str, text: str) -> None:
    _, outcome = counted(deal, HouseRules())
    assert (english(outcome.label), english(outcome.text)) == (label, text)


def test_json_stays_german_whoever_asks() -> None:
    deal = GameDeal(declarer=0, game="karo", spitzen=3, won=True)
    with speaking(languages()["en"]):
        assert plain(counted(deal, HouseRules())[1])["label"] == "Karo mit 3"


def test_the_agreed_rules() -> None:
    rules = HouseRules(bock_triggers=("sixty", "grand_hand"), stake_cents=Decimal("0.5"))
    assert [english(one) for one in agreed_rules(SkatList(players=PLAYERS, rules=rules))] == [
        "Bock round after 60:60 and a won Grand Hand",
        "0.5¢ per point",
    ]


def test_the_bidding_help() -> None:
    diamonds = bidding_help(["DJ"], 45, HouseRules(), hand=False).games[0]
    assert english(diamonds.advice) == "Covers a bid of 45 only with Schneider or with Hand."
    assert english(diamonds.warning) == (
        "With the jack of Clubs or Spades in the Skat, only 18, with the jack of Hearts 27."
    )


def test_a_refusal_keeps_its_german_message() -> None:
    deal = GameDeal(declarer=0, game="pik", spitzen=12, won=True)
    with pytest.raises(RuleError) as refused:
        score(SkatList(players=PLAYERS, deals=(deal,)))
    assert refused.value.message == "Spitzen bei Pik: Möglich sind 1 bis 11."
    assert english(refused.value.message) == "Matadors in Spades: Must be from 1 to 11."


def test_a_refusal_by_pydantic() -> None:
    with pytest.raises(RuleError) as refused:
        read_list({"players": PLAYERS, "scoring": "best"})
    assert english(refused.value.message) == (
        "“scoring”: Must be 'plain', 'seeger_fabian' or 'bierlachs'."
    )


def test_the_name_of_a_game_in_a_stored_summary() -> None:
    assert english(as_phrase("Kreuz Hand")) == "Clubs Hand"
    assert english(as_phrase("Null ouvert Hand")) == "Null Ouvert Hand"


@pytest.mark.parametrize("reason", ["Carry-over", "carryover 2025", "Carry over"])
def test_a_carry_over_that_is_named_in_english(reason: str) -> None:
    assert is_carry_over(Adjustment(id="a", points=1, reason=reason))


def test_a_usual_category_keeps_its_stored_name_once_it_is_used() -> None:
    roster = (Player(id="a", name="Ann", categories=("Damen",)),)
    assert [english(name) for name in categories_of(roster)] == ["Women", "Youth", "Seniors"]
