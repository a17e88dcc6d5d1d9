"""Competitions: their terms, roster, series and tables."""

from typing import Any

from flask import Blueprint, Response, request
from pydantic_core import to_json
from werkzeug.exceptions import RequestEntityTooLarge

from app import clock
from app.documents import plain
from app.documents.competition import (
    Newcomers,
    NewCompetition,
    PaperRows,
    PaperTotals,
    PlayerChange,
    SeatChange,
    SeriesChange,
    SeriesPlan,
    TableMoves,
)
from app.language import phrase
from app.rules import RuleError
from app.rules.clock import Clock, changed_clock
from app.rules.competition import Player
from app.rules.errors import inside
from app.rules.moves import Move
from app.rules.registration import DETAILS
from app.store import Competitions, ReadOnly, StoredSeries
from app.web.common.api.description import described
from app.web.common.api.inputs import (
    WAIT,
    check_wait,
    idempotency_key,
    number,
    sent,
    token_to_check,
)
from app.web.common.api.logos import sent_logo, too_large
from app.web.common.api.models import LinkChoice
from app.web.common.context import store
from app.web.common.etags import etag, not_modified
from app.web.common.polls import hold_for
from app.web.competitions.api.models import CompetitionState, SeriesState, ServerTime, TermsPatch
from app.web.competitions.states import competition_response, series_json
from app.web.lists.api.models import State
from app.web.lists.states import state_response

blueprint = Blueprint("api_competitions", __name__)
blueprint.register_error_handler(RequestEntityTooLarge, too_large)

_ONE = "/competitions/<token>"
_PLAYER = f"{_ONE}/players/<player_id>"
_SERIES = f"{_ONE}/series/<int:series>"
_TABLE = f"{_SERIES}/tables/<int:table>"
_STATE = {200: CompetitionState}
_REVISION = {"revision": (int, "The list's, else 409. Required if the list has rows.")}


@blueprint.before_request
def link_before_content() -> None:
    if token := token_to_check():
        _competitions().stamp(token, write=True)


def _competitions() -> Competitions:
    return store().competitions


def _series_response(series: StoredSeries, status: int) -> Response:
    return Response(to_json(series_json(series)), status, mimetype="application/json")


def _list_response(token: str, series: int, table: int) -> Response:
    found = _competitions().open(token).series_numbered(series).table(table)
    return state_response(store().open(found.organiser_token or found.view_token))


@blueprint.post("/competitions")
@described(
    "Start a competition.",
    takes=NewCompetition,
    answers={201: CompetitionState},
    refuses=(503,),
    idempotent=True,
)
def create_competition() -> Response:
    given = sent(NewCompetition)
    stored = _competitions().create(given, given.players, idempotency_key())
    return competition_response(stored.edit_token or stored.view_token, 201)


@blueprint.get(_ONE)
@described(
    "Read a competition. Takes If-None-Match.",
    answers={**_STATE, 304: None},
    refuses=(422,),
    query=WAIT,
)
def get_competition(token: str) -> Response:
    stamp = hold_for(_competitions().stamp(token))
    check_wait()
    return not_modified(etag(stamp)) or competition_response(token)


@blueprint.patch(_ONE)
@described("Change a competition's terms.", takes=TermsPatch, answers=_STATE, idempotent=True)
def change_terms(token: str) -> Response:
    _competitions().change_terms(token, sent(dict[str, Any]), idempotency_key())
    return competition_response(token)


@blueprint.delete(_ONE)
@described("Delete a competition and its lists for good.", answers={204: None}, idempotent=True)
def delete_competition(token: str) -> Response:
    _competitions().delete(token, idempotency_key())
    return Response(status=204)


@blueprint.put(f"{_ONE}/logo")
@described(
    "Set the club's logo: a PNG or JPEG of at most 2 MB and 4096 pixels a side.",
    takes="multipart/form-data",
    answers=_STATE,
    idempotent=True,
)
def set_logo(token: str) -> Response:
    _competitions().change_logo(token, sent_logo(), idempotency_key())
    return competition_response(token)


@blueprint.delete(f"{_ONE}/logo")
@described("Remove the club's logo.", answers=_STATE, idempotent=True)
def remove_logo(token: str) -> Response:
    _competitions().change_logo(token, None, idempotency_key())
    return competition_response(token)


@blueprint.post(f"{_ONE}/links")
@described("Replace one of its two links.", takes=LinkChoice, answers=_STATE, idempotent=True)
def replace_competition_link(token: str) -> Response:
    which = sent(LinkChoice).replace
    return competition_response(_competitions().replace_link(token, which, idempotency_key()))


@blueprint.post(f"{_ONE}/players")
@described("Add to the roster.", takes=Newcomers, answers={201: CompetitionState}, idempotent=True)
def add_players(token: str) -> Response:
    given = sent(Newcomers)
    _competitions().add_players(token, given.players, guest=given.guest, key=idempotency_key())
    return competition_response(token, 201)


@blueprint.patch(_PLAYER)
@described("Change a player.", takes=PlayerChange, answers=_STATE, idempotent=True)
def change_player(token: str, player_id: str) -> Response:
    given, unset = vars(sent(PlayerChange)), Player(id="", name="")
    named = [name for name in sent(dict[str, Any]) if name in DETAILS]
    details = {name: getattr(unset, name) if given[name] is None else given[name] for name in named}
    marks = {name: value for name, value in given.items() if name not in DETAILS}
    _competitions().change_player(token, player_id, **marks, details=details, key=idempotency_key())
    return competition_response(token)


@blueprint.delete(_PLAYER)
@described("Remove a player: 409 if he is on a list.", answers=_STATE, idempotent=True)
def remove_player(token: str, player_id: str) -> Response:
    _competitions().remove_player(token, player_id, idempotency_key())
    return competition_response(token)


@blueprint.post(f"{_ONE}/series")
@described("Seat a new series.", takes=SeriesPlan, answers={201: SeriesState}, idempotent=True)
def add_series(token: str) -> Response:
    plan = sent(SeriesPlan)
    return _series_response(_competitions().add_series(token, plan, idempotency_key()), 201)


@blueprint.put(_SERIES)
@described(
    "Seat a series anew: 409 once something has been entered.",
    takes=SeriesPlan,
    answers={200: SeriesState},
    idempotent=True,
)
def reseat_series(token: str, series: int) -> Response:
    seated = _competitions().reseat_series(token, series, sent(SeriesPlan), idempotency_key())
    return _series_response(seated, 200)


@blueprint.patch(_SERIES)
@described(
    "Close, reopen or redate a series, or set its clock.",
    takes=SeriesChange,
    answers=_STATE,
    idempotent=True,
)
def change_series(token: str, series: int) -> Response:
    given = sent(SeriesChange)

    def wind(old: Clock | None) -> Clock | None:
        if given.clock is None:
            return None
        with inside("clock"):
            return changed_clock(old, int(clock.seconds()), **vars(given.clock))

    _competitions().change_series(
        token,
        series,
        closed=given.closed,
        date=given.date,
        clock=wind if "clock" in sent(dict[str, Any]) else None,
        key=idempotency_key(),
    )
    return competition_response(token)


@blueprint.get("/time")
@described("The server's time, by which the clocks of series run.", answers={200: ServerTime})
def server_time() -> dict[str, float]:
    return {"now": round(clock.seconds(), 3)}


@blueprint.delete(_SERIES)
@described(
    "Delete a series and its lists.",
    answers=_STATE,
    query={"force": (bool, "Unless true: 409 once something has been entered.")},
    idempotent=True,
)
def delete_series(token: str, series: int) -> Response:
    force = request.args.get("force") == "true"
    _competitions().delete_series(token, series, force=force, key=idempotency_key())
    return competition_response(token)


@blueprint.get(f"{_TABLE}/seats")
@described("Who came to a table and who left it.", answers={200: TableMoves}, refuses=(403,))
def table_moves(token: str, series: int, table: int) -> dict[str, Any]:
    found = _competitions().open(token).series_numbered(series).table(table)
    if not found.view_token:
        raise ReadOnly(phrase("Die Listen dieses Turniers sind nicht öffentlich."))
    return {"moves": plain(store().open(found.view_token).moves)}


@blueprint.post(f"{_TABLE}/seats")
@described("Change who sits at a table.", takes=SeatChange, answers=_STATE, idempotent=True)
def change_seats(token: str, series: int, table: int) -> Response:
    given, key = sent(SeatChange), idempotency_key()
    who = {"leaves": given.leaves, "joins": given.joins}
    if given.after is None and given.instead_of is None:
        _competitions().change_seats(token, series, table, **who, played=given.played, key=key)
        return competition_response(token)
    if given.after is None and any(who.values()):
        raise RuleError("after", phrase("Nach Spiel: Bitte angeben, nach wie vielen Spielen."))
    moves = [] if given.after is None else [Move(after=given.after, **who)]
    old = Move(**vars(given.instead_of)) if given.instead_of else None
    _competitions().set_moves(token, series, table, moves, instead_of=old, key=key)
    return competition_response(token)


@blueprint.put(f"{_TABLE}/totals")
@described(
    "Store the footer of a paper list.",
    takes=PaperTotals,
    answers={200: State},
    query=_REVISION,
    idempotent=True,
)
def set_totals(token: str, series: int, table: int) -> Response:
    given, seen, key = sent(PaperTotals), number("revision"), idempotency_key()
    _competitions().set_totals(
        token, series, table, given.totals, length=given.length, revision=seen, key=key
    )
    return _list_response(token, series, table)


@blueprint.put(f"{_TABLE}/deals")
@described(
    "Replace all rows of a table's list.",
    takes=PaperRows,
    answers={200: State},
    query=_REVISION,
    idempotent=True,
)
def set_rows(token: str, series: int, table: int) -> Response:
    given, seen, key = sent(PaperRows), number("revision"), idempotency_key()
    _competitions().set_rows(
        token, series, table, given.deals, length=given.length, revision=seen, key=key
    )
    return _list_response(token, series, table)
