"""`rules` values to JSON."""

import datetime
from dataclasses import MISSING, dataclass, fields, is_dataclass
from decimal import Decimal
from functools import cache
from typing import Any

from app.language import Phrase
from app.rules import Deal, HouseRules, Result, SkatList
from app.rules.house import ADDED_RULES
from app.rules.money import Payment
from app.rules.outcome import Outcome
from app.rules.result import Standing
from app.rules.rows import NextDeal


@dataclass(frozen=True, kw_only=True)
class DealResult(Outcome):
    """What one deal is worth, and why."""

    dealer: int
    bock: bool


@dataclass(frozen=True, kw_only=True)
class ResultDocument:
    """A list worked out."""

    deals: tuple[DealResult, ...]
    players: tuple[Standing, ...]
    """In the order of the list's players."""
    next: NextDeal
    played: int
    """The deals that count toward the length."""
    finished: bool
    losers: tuple[int, ...]
    """Who lost a finished Bierlachs."""
    payments: tuple[Payment, ...]
    kitty_cents: int


_SCALARS = {type(None), bool, int, str, Phrase}
_SEQUENCES = (tuple, list)


@cache
def _defaults(kind: type) -> dict[str, object]:
    return {field.name: field.default for field in fields(kind)}


def plain(value: object, *, sparse: bool = False) -> Any:
    """A value as JSON's own types; with `sparse`, without the fields that have their default.

    The `ADDED_RULES` are always left out while they have theirs.
    """
    if type(value) in _SCALARS:
        return value
    if isinstance(value, _SEQUENCES):
        return [item if type(item) in _SCALARS else plain(item, sparse=sparse) for item in value]
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else float(value)
    if isinstance(value, datetime.date):
        return value.isoformat()
    if not is_dataclass(value):
        raise TypeError(type(value))
    kind: type = type(value)
    optional = ADDED_RULES if kind is HouseRules else ()
    return {
        name: item if type(item) in _SCALARS else plain(item, sparse=sparse)
        for name, default in _defaults(kind).items()
        if (item := getattr(value, name)) != (default if sparse or name in optional else MISSING)
    }


def rules_patch(old: HouseRules, new: HouseRules) -> dict[str, Any]:
    """The rules in which `new` differs. It also names one that goes back to its default."""
    return {name: plain(value) for name, value in vars(new).items() if value != getattr(old, name)}


def deal_json(deal: Deal) -> dict[str, Any]:
    return {"kind": deal.kind, **plain(deal, sparse=True)}


def head_json(skat_list: SkatList) -> dict[str, Any]:
    """The list document without its deals."""
    head = {
        field.name: plain(getattr(skat_list, field.name))
        for field in fields(SkatList)
        if field.name != "deals"
    }
    optional = ("table", "agreed_length", "totals")
    return {key: value for key, value in head.items() if value is not None or key not in optional}


def list_json(skat_list: SkatList) -> dict[str, Any]:
    return {**head_json(skat_list), "deals": [deal_json(deal) for deal in skat_list.deals]}


def result_json(result: Result) -> dict[str, Any]:
    """In the shape of `ResultDocument`."""
    deals = [
        vars(row.outcome)
        | {"levels": list(row.outcome.levels), "dealer": row.dealer, "bock": bool(row.deal.bock)}
        for row in result.rows
    ]
    shared = (name for name in _defaults(ResultDocument) if name != "deals")
    return {"deals": deals} | {name: plain(getattr(result, name)) for name in shared}
