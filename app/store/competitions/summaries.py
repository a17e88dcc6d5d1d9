"""The summary of a competition's list. `app/store/summary_cache.py` keeps it."""

from dataclasses import replace

from pydantic import TypeAdapter

from app.rules import Result, SkatList
from app.rules.publicity import is_for_money
from app.rules.standings import lines
from app.store import summary_cache
from app.store.competitions.records import packed_records
from app.store.competitions.stored import Summary
from app.store.place import Place

_SUMMARY = TypeAdapter(Summary)


def row(list_id: str, revision: int, result: Result, place: Place) -> summary_cache.Row:
    """A list's summary as a database row. It assumes an open series, so closing keeps it valid."""
    paper = result.list.totals is not None
    summary = Summary(
        seated=place.seated(result),
        played=result.played,
        length=result.list.length,
        finished=result.finished,
        paper=paper,
        started=paper or bool(result.rows),
        lines=lines(result, place.players, closed=False),
        struck=place.struck,
        overruled=place.overruled(result),
        for_money=is_for_money(result.list.rules),
        records=packed_records(result, place.players),
    )
    return summary_cache.row(list_id, result.list.scoring, revision, _SUMMARY.dump_json(summary))


def read(body: str, place: Place) -> Summary:
    """Parses a stored summary. In a closed series, all its lines become final."""
    summary = _SUMMARY.validate_json(body)
    if place.closed and not summary.finished:
        return replace(summary, lines=tuple(replace(line, final=True) for line in summary.lines))
    return summary


def score_alike(old: SkatList, old_place: Place, new: SkatList, new_place: Place) -> bool:
    """Whether the same rows have the same summary under both heads and places.

    It lists the fields that cannot matter, so a new field counts as mattering until it is listed.
    """
    place = replace(new_place, title=old_place.title, closed=old_place.closed)
    return (
        len(new.players) == len(old.players)
        and replace(new, title=old.title, date=old.date, players=old.players) == old
        and replace(place, clock=old_place.clock) == old_place
    )
