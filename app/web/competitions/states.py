"""A stored competition as JSON."""

from dataclasses import fields
from typing import Any

from flask import Response
from pydantic_core import to_json

from app.cache import Cache
from app.documents import plain
from app.rules.standings import Placing
from app.store import StoredCompetition, StoredSeries
from app.web.common.context import store
from app.web.common.etags import etag
from app.web.common.links import absolute, competition_links, table_links
from app.web.competitions.views.missing import missing_tables

_CACHED_BYTES = 16 * 1024 * 1024
_ENCODED: Cache[str, bytes] = Cache(_CACHED_BYTES, len)
_PLACING_KEYS = [field.name for field in fields(Placing)]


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
    return {
        "links": competition_links(stored),
        **plain(stored.terms),
        "players": plain(stored.roster),
        "standings": _standings_json(stored.standings),
        "missing": _missing_json(stored.series),
        "dates": [
            {
                "date": plain(day.date),
                "series": [series.number for series in day.series],
                "standings": _standings_json(day.standings),
                "missing": _missing_json(day.series),
                "kitty_cents": day.kitty_cents,
            }
            for day in stored.days
        ],
        "series": [series_json(series) for series in stored.series],
        "kitty_cents": stored.kitty_cents,
    }


def series_json(series: StoredSeries) -> dict[str, Any]:
    return {
        "number": series.number,
        "date": plain(series.date),
        "seating": series.seating,
        "closed": series.closed,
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


def _standings_json(standings: tuple[Placing, ...]) -> list[dict[str, Any]]:
    return [
        {key: getattr(placing, key) for key in _PLACING_KEYS} | {"average": plain(placing.average)}
        for placing in standings
    ]
