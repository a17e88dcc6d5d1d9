"""A stored group as JSON."""

from typing import Any

from flask import Response
from pydantic_core import to_json

from app.documents import plain
from app.rules.groups.cash import CashBook, settlement
from app.rules.standings import Placing
from app.store import StoredGroup
from app.web.common.context import store
from app.web.common.etags import etag
from app.web.common.links import competition_links, group_links, group_list_links


def group_response(token: str, status: int = 200, year: int | None = None) -> Response:
    group = store().groups.open(token)
    response = Response(to_json(group_json(group, year)), status, mimetype="application/json")
    response.set_etag(etag(group.stamp, year), weak=True)
    return response


def group_json(group: StoredGroup, year: int | None) -> dict[str, Any]:
    """In the shape of `GroupState`. `year` limits the standings alone."""
    state = {
        "links": group_links(group),
        **({"id": group.stamp.id} if group.may_write else {}),
        **plain(group.terms),
        "members": [
            {key: getattr(player, key) for key in ("id", "name", "guest", "left")}
            | {"other_names": _other_names(group, player.id)}
            for player in group.roster
        ],
        "years": group.years,
        "standings": [_placing_json(placing) for placing in group.standings(year)],
        "lists": [
            {
                **({"id": one.id} if group.may_write else {}),
                "title": one.title,
                "date": one.date,
                "players": [group.names[member] for member in one.members],
                "played": one.played,
                "finished": one.finished,
                "adopted": one.adopted,
                "links": group_list_links(one),
            }
            for one in group.lists
        ],
        "results": [
            {
                "id": result.id,
                "date": result.date,
                "totals": {group.names[member]: total for member, total in result.totals.items()},
            }
            for result in group.results
        ],
        "competitions": [
            {
                **({"id": one.stored.stamp.id} if group.may_write else {}),
                "title": one.stored.terms.title,
                "adopted": one.adopted,
                "current": one.current,
                "links": competition_links(one.stored),
            }
            for one in group.competitions
        ],
    }
    if group.cash:
        return state | _cash_json(group, group.cash)
    state["rules"] = {key: rule for key, rule in state["rules"].items() if "_cents" not in key}
    return state


def _other_names(group: StoredGroup, member_id: str) -> list[dict[str, str]]:
    return [{"id": one.id, "name": one.name} for one in group.further_names.get(member_id, ())]


def _placing_json(placing: Placing) -> dict[str, Any]:
    shared = {key: getattr(placing, key) for key in ("id", "name", "rank", "total", "won", "lost")}
    return shared | {"evenings": placing.series, "average": plain(placing.average)}


def _cash_json(group: StoredGroup, book: CashBook) -> dict[str, Any]:
    names: dict[str | None, str | None] = dict([(None, None), *group.names.items()])
    return {
        "accounts": [
            {"id": player.id, "name": player.name, "balance_cents": book.balances[player.id]}
            for player in group.roster
        ],
        "cash_cents": book.cash_cents,
        "settled_cents": book.settled_cents,
        "payments": [
            {"payer": names[payer], "payee": names[payee], "cents": cents}
            for payer, payee, cents in settlement(book.balances)
        ],
        "bookings": [
            {
                "id": one.id,
                "kind": one.kind,
                "cents": one.cents,
                "date": one.date,
                "member": names[one.member],
                "to": names[one.to],
                "note": one.note,
                "evening": one.evening,
                "cancelled": one.cancelled,
            }
            for one in book.bookings
        ],
    }
