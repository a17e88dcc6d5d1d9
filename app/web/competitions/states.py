"""A stored competition as JSON."""

from dataclasses import fields
from typing import Any

from flask import Response
from pydantic_core import to_json

from app.cache import Cache
from app.documents import plain
from app.documents.competition import DESK_TERMS, terms_json
from app.rules.competition import PRIZE_TERMS
from app.rules.house import MONEY_RULES
from app.rules.publicity import Detail
from app.rules.registration import AT_THE_DOOR
from app.rules.standings import Placing
from app.rules.teams import TeamKind
from app.store import StoredCompetition, StoredSeries
from app.web.common.context import store
from app.web.common.etags import etag
from app.web.common.links import absolute, competition_links, table_links
from app.web.competitions.views.missing import missing_tables

_CACHED_BYTES = 16 * 1024 * 1024
_ENCODED: Cache[str, bytes] = Cache(_CACHED_BYTES, len)
_PLACING_KEYS = [field.name for field in fields(Placing)]
_KEYS_OF: dict[Detail, tuple[str, ...]] = {
    "series": ("series", "counted", "adjusted", "carried", "dates"),
    "games": ("won", "lost"),
    "fees": ("fee_cents",),
}


def competition_response(token: str, status: int = 200) -> Response:
    root, tag = absolute(""), etag(store().competitions.stamp(token))
    text = _ENCODED.get(root + tag)
    if text is None:
        stored = store().competitions.open(token)
        tag, text = etag(stored.stamp), to_json(competition_json(stored))
        _ENCODED.put(root + tag, text)
    response = Response(text, status, mimetype="application/json")
    response.set_etag(tag, weak=True)
    return response


def competition_json(stored: StoredCompetition) -> dict[str, Any]:
    """What is hidden from the link reads 0 in `stored`, and has no key here."""
    terms = terms_json(stored.terms) | {x: plain(getattr(stored.terms, x)) for x in DESK_TERMS}
    standings = _standings_json(
        stored.standings, _keys(stored, averaged=stored.terms.ranking == "average")
    )
    if stored.shows("fees"):
        standings = [row | {"prize_cents": stored.prize_cents[row["id"]]} for row in standings]
    else:
        terms = {key: x for key, x in terms.items() if key not in PRIZE_TERMS}
        terms["rules"] = {key: x for key, x in terms["rules"].items() if key not in MONEY_RULES}

    def kitty(cents: int) -> dict[str, int]:
        return {"kitty_cents": cents} if stored.shows("kitty") else {}

    private = () if stored.may_write else AT_THE_DOOR
    return {
        "links": competition_links(stored),
        **terms,
        "players": [
            {key: x for key, x in one.items() if key not in private} for one in plain(stored.roster)
        ],
        "standings": standings,
        "teams": _teams_json(stored, "team"),
        "tandems": _teams_json(stored, "tandem"),
        **(
            {"lots": plain(stored.lots), "payout": _payout_json(stored)} if stored.may_write else {}
        ),
        "missing": _missing_json(stored.series),
        "dates": [
            {
                "date": plain(day.date),
                "series": [series.number for series in day.series],
                "standings": _standings_json(day.standings, _keys(stored, averaged=False)),
                "missing": _missing_json(day.series),
                **kitty(day.kitty_cents),
            }
            for day in stored.days
        ],
        "series": [series_json(series) for series in stored.series],
        **kitty(stored.kitty_cents),
    }


def series_json(series: StoredSeries) -> dict[str, Any]:
    return {
        "number": series.number,
        "date": plain(series.date),
        "seating": series.seating,
        "closed": series.closed,
        **({"clock": plain(series.clock)} if series.clock else {}),
        "tables": [
            {
                "number": table.number,
                "players": [player.name for player in table.players],
                "player_ids": [player.id for player in table.players],
                "seated": list(table.summary.seated),
                "revision": table.revision,
                "played": table.summary.played,
                "length": table.summary.length,
                "finished": table.summary.finished,
                "paper": table.summary.paper,
                "links": table_links(table),
            }
            for table in series.tables
        ],
    }


def _teams_json(stored: StoredCompetition, kind: TeamKind) -> list[dict[str, Any]]:
    keys = ["id", "name", "rank", "total"]
    keys += ["won", "lost"] * stored.shows("games")
    keys += ["match_points"] * (stored.terms.team_ranking == "places")
    return [
        {key: getattr(team, key) for key in keys} | {"players": [one.id for one in team.players]}
        for team in stored.teams(kind)
    ]


def _payout_json(stored: StoredCompetition) -> dict[str, Any]:
    payout = stored.payout
    amounts = ("entry_fees", "extra", "loss_fees", "pot", "paid_out", "kitty", "shortfall")
    return {f"{name}_cents": getattr(payout, name) for name in amounts} | {
        "scale_cents": list(payout.scale),
        "awards": [
            one.contest._asdict()
            | one.winner._asdict()
            | {"cents": one.cents, "items": list(one.items)}
            for one in payout.awards
        ],
    }


def _missing_json(series: tuple[StoredSeries, ...]) -> list[dict[str, Any]]:
    return [
        {
            "series": one.number,
            "table": table.number,
            "players": [player.name for player in table.players],
            "played": table.summary.played,
            "length": table.summary.length,
        }
        for one, table in missing_tables(series)
    ]


def _keys(stored: StoredCompetition, *, averaged: bool) -> list[str]:
    """The keys of a row of the standings that the link may see."""
    hidden = {key for detail in stored.publicity.hidden for key in _KEYS_OF.get(detail, ())}
    if not stored.shows("series"):
        hidden.add("total" if averaged else "average")
    return [key for key in _PLACING_KEYS if key not in hidden]


def _standings_json(standings: tuple[Placing, ...], keys: list[str]) -> list[dict[str, Any]]:
    rows = [{key: getattr(placing, key) for key in keys} for placing in standings]
    if "average" in keys:
        for row in rows:
            row["average"] = plain(row["average"])
    return rows
