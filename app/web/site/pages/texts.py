"""The rules and the help. Their tables and sums come from `app.rules`, so they cannot drift."""

from flask import Blueprint, render_template

from app.rules import GameDeal, SkatList, score
from app.rules.games import BASE_VALUES, BIDS, NULL_VALUES, game_name
from app.rules.lists import SCORING_NAMES
from app.rules.outcome import Outcome
from app.rules.scorings import DEFENCE_BONUS, GAME_BONUS

blueprint = Blueprint("texts", __name__)

_LEVELS_SHOWN = range(2, 9)
_HIGH_BID = 24
_EXAMPLES = {
    "plain": GameDeal(declarer=0, game="kreuz", spitzen=2, won=True),
    "levels": GameDeal(declarer=0, game="grand", spitzen=1, ohne=True, hand=True, augen=92),
    "lost": GameDeal(declarer=0, game="kreuz", spitzen=2, won=False),
    "too_low": GameDeal(declarer=0, game="herz", spitzen=1, won=True),
    "overbid": GameDeal(declarer=0, game="herz", spitzen=1, bid=_HIGH_BID, won=True),
}


@blueprint.get("/regeln")
def rules() -> str:
    return render_template(
        "site/rules.html",
        bases=BASE_VALUES,
        values={level: [base * level for base in BASE_VALUES.values()] for level in _LEVELS_SHOWN},
        nulls=NULL_VALUES,
        bids=BIDS,
        game_name=game_name,
        high_bid=_HIGH_BID,
        examples={name: _outcome(deal) for name, deal in _EXAMPLES.items()},
        scorings=SCORING_NAMES,
        game_bonus=GAME_BONUS,
        defence_bonus=DEFENCE_BONUS,
    )


@blueprint.get("/hilfe")
def manual() -> str:
    return render_template("site/help.html")


def _outcome(deal: GameDeal) -> Outcome:
    return score(SkatList(players=("A", "B", "C"), deals=(deal,))).rows[0].outcome
