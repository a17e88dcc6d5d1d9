"""Help with bidding: tap your cards, and see how high each game goes.

It has a twin in the browser.
"""

from typing import Any

from flask import Blueprint, render_template, request
from wtforms import BooleanField, Form, SelectMultipleField, StringField

from app.rules import RuleError
from app.rules.games import BIDS
from app.rules.hand import DEALT, RANKS, SUITS, WITH_SKAT, HandGame, bidding_help
from app.web.site.forms.aid_rules import AidRulesForm

blueprint = Blueprint("bidding", __name__)


class BiddingForm(Form):
    cards = SelectMultipleField("Karten")
    skat = SelectMultipleField("Skat")
    bid = StringField("Gereizt bis")
    hand = BooleanField("Hand")


@blueprint.get("/reizen")
def page() -> tuple[str, int]:
    form, rules = BiddingForm(request.args), AidRulesForm(request.args)
    # Picking up the Skat rules out a Hand game, even if Hand was ticked while bidding.
    form.hand.data = form.hand.data and not form.skat.data
    view: dict[str, Any] = {"count": _count(len(form.cards.data or []))}
    errors: dict[str | None, str] = {}
    try:
        view |= _answers(form, rules)
    except RuleError as error:
        errors[error.field] = error.message
    html = render_template(
        "site/bidding.html",
        form=form,
        rules=rules,
        view=view,
        errors=errors,
        suits=SUITS,
        ranks=RANKS,
        bids=BIDS,
    )
    return html, 422 if errors else 200


def _count(cards: int) -> str:
    if not cards:
        return "Buben und hohe Trümpfe antippen, ohne den Skat."
    if cards <= DEALT:
        return f"{cards} von {DEALT} Karten ohne den Skat."
    return f"{cards} von {WITH_SKAT} Karten mit dem Skat."


def _answers(form: BiddingForm, rules: AidRulesForm) -> dict[str, Any]:
    if form.bid.data and form.bid.data not in map(str, BIDS):
        raise RuleError("bid", "Reizwert: Bitte einen aus der Liste wählen.")
    bid = int(form.bid.data) if form.bid.data else None
    cards, skat = form.cards.data or [], form.skat.data or []
    found = bidding_help(
        cards,
        bid,
        rules.house_rules(),
        hand=form.hand.data,
        skat=skat,
        single_loss=rules.single_loss.data,
    )
    if not (cards or skat):
        return {}
    nulls = ", ".join(f"{null.label} {null.value}" for null in found.null_games)
    view = {
        "answered": True,
        "nulls": nulls or f"Reicht nicht für {bid}.",
        "loss": found.cheapest_loss.text if bid else "",
    }
    for game in found.games:
        view |= {f"{game.game}_{key}": words for key, words in _game(game).items()}
    return view


def _game(game: HandGame) -> dict[str, str]:
    with_hand = f"Hand oder Schneider {game.with_hand}, beides {game.with_both}."
    return {
        "spitzen": f"{'ohne' if game.ohne else 'mit'} {game.spitzen}",
        "value": str(game.value),
        "more": with_hand if game.with_hand else f"Mit Schneider {game.with_schneider}.",
        "safe": f"sicher {game.skat_risks[0].value}" if game.skat_risks else "",
        "warning": game.warning,
        "advice": game.advice,
    }
