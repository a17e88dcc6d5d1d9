"""Help with bidding: tap your cards, and see how high each game goes.

`static/js/bidding.js` builds the same view in the browser.
"""

from typing import Any

from flask import Blueprint, render_template, request
from wtforms import BooleanField, Form, SelectMultipleField, StringField

from app.rules import HouseRules, RuleError
from app.rules.games import BIDS, OLD_GRAND_BASE
from app.rules.hand import DEALT, RANKS, SUITS, WITH_SKAT, HandGame, bidding_help

blueprint = Blueprint("bidding", __name__)


class BiddingForm(Form):
    cards = SelectMultipleField("Karten")
    bid = StringField("Gereizt bis")
    hand = BooleanField("Hand")
    jacks_only = BooleanField("Nur Buben zählen als Spitzen")
    old_grand = BooleanField(f"Grand zählt {OLD_GRAND_BASE}")


@blueprint.get("/reizen")
def page() -> tuple[str, int]:
    form = BiddingForm(request.args)
    view: dict[str, Any] = {"count": _count(len(form.cards.data or []))}
    errors: dict[str | None, str] = {}
    try:
        view |= _answers(form)
    except RuleError as error:
        errors[error.field] = error.message
    html = render_template(
        "bidding.html", form=form, view=view, errors=errors, suits=SUITS, ranks=RANKS, bids=BIDS
    )
    return html, 422 if errors else 200


def _count(cards: int) -> str:
    if not cards:
        return "Buben und hohe Trümpfe antippen."
    if cards <= DEALT:
        return f"{cards} von {DEALT} Karten ohne den Skat."
    return f"{cards} von {WITH_SKAT} Karten mit dem Skat."


def _answers(form: BiddingForm) -> dict[str, Any]:
    if form.bid.data and form.bid.data not in map(str, BIDS):
        raise RuleError("bid", "Reizwert: Bitte einen aus der Liste wählen.")
    bid = int(form.bid.data) if form.bid.data else None
    rules = HouseRules(
        jacks_only=form.jacks_only.data, grand_base=20 if form.old_grand.data else 24
    )
    cards = form.cards.data or []
    found = bidding_help(cards, bid, rules, hand=form.hand.data)
    if not cards:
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
