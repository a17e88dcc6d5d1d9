"""Help with bidding: tap your cards, and see how high each game goes.

It has a twin in the browser.
"""

from typing import Any

from flask import Blueprint, render_template, request
from wtforms import BooleanField, Form, SelectMultipleField, StringField

from app.language import joined, pgettext, phrase, t
from app.rules import RuleError
from app.rules.games import BIDS, game_name
from app.rules.hand import DEALT, RANKS, SUITS, WITH_SKAT, HandGame, bidding_help
from app.web.site.forms.aid_rules import AidRulesForm

blueprint = Blueprint("bidding", __name__)


class BiddingForm(Form):
    cards = SelectMultipleField(phrase("Karten"))
    skat = SelectMultipleField(phrase("Skat"))
    bid = StringField(phrase("Gereizt bis"))
    hand = BooleanField(phrase("Hand"))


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
        game_name=game_name,
    )
    return html, 422 if errors else 200


def _count(cards: int) -> str:
    if not cards:
        return t("Buben und hohe Trümpfe antippen, ohne den Skat.")
    if cards <= DEALT:
        return t("%(cards)s von %(total)s Karten ohne den Skat.", cards=cards, total=DEALT)
    return t("%(cards)s von %(total)s Karten mit dem Skat.", cards=cards, total=WITH_SKAT)


def _answers(form: BiddingForm, rules: AidRulesForm) -> dict[str, Any]:
    if form.bid.data and form.bid.data not in map(str, BIDS):
        raise RuleError("bid", t("Reizwert: Bitte einen aus der Liste wählen."))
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
    nulls = joined(", ", (joined(" ", [null.label, null.value]) for null in found.null_games))
    view = {
        "answered": True,
        "nulls": nulls or t("Reicht nicht für %(bid)s.", bid=bid),
        "loss": found.cheapest_loss.text if bid else "",
    }
    for game in found.games:
        view |= {f"{game.game}_{key}": words for key, words in _game(game).items()}
    return view


def _game(game: HandGame) -> dict[str, str]:
    if game.with_hand:
        more = t(
            "Hand oder Schneider %(one)s, beides %(both)s.", one=game.with_hand, both=game.with_both
        )
    else:
        more = t("Mit Schneider %(value)s.", value=game.with_schneider)
    risks, count = game.skat_risks, game.spitzen
    return {
        "spitzen": t("ohne %(count)s", count=count)
        if game.ohne
        else t("mit %(count)s", count=count),
        "value": str(game.value),
        "more": more,
        "safe": pgettext("bid", "sicher %(value)s", value=risks[0].value) if risks else "",
        "warning": game.warning,
        "advice": game.advice,
    }
