"""A group as a club: its seasons and its logo."""

from typing import Any

from flask import Blueprint, Response
from werkzeug.exceptions import RequestEntityTooLarge

from app.clock import today
from app.documents.group import SeasonChoice
from app.language import t
from app.rules import RuleError
from app.store.groups import seasons, settings
from app.web.common.api.description import described
from app.web.common.api.inputs import idempotency_key, sent
from app.web.common.api.logos import sent_logo, too_large
from app.web.common.context import store
from app.web.competitions.api.models import CompetitionState
from app.web.competitions.states import competition_response
from app.web.groups.api.models import GroupState, NewSeason
from app.web.groups.api.routes import link_before_content
from app.web.groups.states import group_response
from app.web.groups.views.seasons import proposed_title

blueprint = Blueprint("api_clubs", __name__)
blueprint.before_request(link_before_content)
blueprint.register_error_handler(RequestEntityTooLarge, too_large)

_ONE = "/groups/<token>"
_STATE = {200: GroupState}


@blueprint.post(f"{_ONE}/competitions")
@described(
    "Start a season with the present members, and the last season's terms and logo.",
    takes=NewSeason,
    answers={201: CompetitionState},
    idempotent=True,
)
def add_competition(token: str) -> Response:
    patch = {"title": proposed_title(store().groups.open(token), today())} | sent(dict[str, Any])
    current = patch.pop("current", True)
    if not isinstance(current, bool):
        raise RuleError("current", t("„current“: Erwartet wird true oder false."))
    made = store().groups.add_competition(token, patch, idempotency_key(), current=current)
    return competition_response(made.edit_token or "", 201)


@blueprint.put(f"{_ONE}/season")
@described("Choose the current season.", takes=SeasonChoice, answers=_STATE, idempotent=True)
def choose_season(token: str) -> Response:
    chosen = sent(SeasonChoice).competition
    store().groups.change(token, idempotency_key(), seasons.choose_season, chosen)
    return group_response(token)


@blueprint.put(f"{_ONE}/logo")
@described(
    "Set the group's logo: a PNG or JPEG of at most 2 MB and 4096 pixels a side.",
    takes="multipart/form-data",
    answers=_STATE,
    idempotent=True,
)
def set_group_logo(token: str) -> Response:
    store().groups.change(token, idempotency_key(), settings.change_logo, sent_logo())
    return group_response(token)


@blueprint.delete(f"{_ONE}/logo")
@described("Remove the group's logo.", answers=_STATE, idempotent=True)
def remove_group_logo(token: str) -> Response:
    store().groups.change(token, idempotency_key(), settings.change_logo, None)
    return group_response(token)
