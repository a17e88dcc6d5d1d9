"""Help with bidding."""

from flask import Blueprint, Response
from pydantic_core import to_json

from app.documents.hand import HandRequest, hand_json
from app.rules.hand import BiddingHelp
from app.web.common.api.description import described
from app.web.common.api.inputs import body

blueprint = Blueprint("api_hand", __name__)


@blueprint.post("/hand")
@described(
    "What a hand of cards is worth in each game, and which is cheapest to give up.",
    takes=HandRequest,
    answers={200: BiddingHelp},
)
def help_with_hand() -> Response:
    return Response(to_json(hand_json(body())), mimetype="application/json")
