"""Storing the file of `app/documents/group_file.py` as a new group, with new ids and links.

All of it is checked and scored first, so that the one transaction only has to insert rows.
"""

import re
import secrets
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce
from itertools import groupby
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Table, insert

from app.documents import deal_json, head_json, plain, read_list
from app.documents.club import read_logo
from app.documents.group_file import FiledCompetition, FiledTable, GroupFile
from app.documents.group_imports import Replaced, with_other_ids
from app.language import phrase
from app.rules import Result, RuleError, score
from app.rules.adjustments import with_adjustment
from app.rules.competition import MAX_ROSTER, Player, Roster, checked_terms
from app.rules.errors import check_range, inside
from app.rules.groups.cash import MAX_BOOKINGS, Booking, checked_booking
from app.rules.groups.evenings import MAX_TOTAL
from app.rules.groups.terms import MAX_COMPETITIONS, MAX_IMPORTS, MAX_LISTS, checked_group_terms
from app.rules.lots import MAX_LOTS
from app.rules.registration import with_details
from app.rules.words import clean_names
from app.store import schema
from app.store.access import new_row, new_token
from app.store.competitions import body as competition_body
from app.store.competitions import summaries as table_summaries
from app.store.competitions.stored import Series
from app.store.database import Database, batches
from app.store.groups import summaries
from app.store.groups.body import read_body
from app.store.groups.currency import check_same_currency
from app.store.groups.imports import records
from app.store.lists.edits import with_id
from app.store.place import Place

Rows = defaultdict[Table, list[dict[str, Any]]]

_ROWS_AT_ONCE = 2000
_UNKNOWN = phrase("Der Eintrag nennt etwas, das in der Datei fehlt.")


def checked_group(file: GroupFile) -> Rows:
    """The database rows of a new group. Raises RuleError, whose field is a path into the file."""
    check_range("lists", phrase("Listen"), len(file.lists) + len(file.results), 0, MAX_LISTS)
    check_range("bookings", phrase("Buchungen"), len(file.bookings), 0, MAX_BOOKINGS)
    check_range("competitions", phrase("Turniere"), len(file.competitions), 0, MAX_COMPETITIONS)
    rows: Rows = defaultdict(list)
    ids = {key: new_token() for key in _keys(file)}
    group = new_row()
    with _reading("group"):
        body = read_body(file.group)
        body.terms, body.roster = checked_group_terms(body.terms), _checked(body.roster)
        members = {player.id for player in body.roster}
        _check_known(body.merges, members)
        _check_known(body.merges.values(), members - set(body.merges))
        _check_known(body.seasons, {one.key for one in file.competitions})
        body.seasons = [ids[key] for key in body.seasons]
    body.logo_name = _add_logo(rows, group["id"], file.logo)
    rows[schema.groups].append(group | {"body": body.json()})
    currency = body.terms.rules.currency
    _add_results(rows, group["id"], file, members, ids)
    _add_imports(rows, group["id"], file, ids)
    _add_bookings(rows, group["id"], file, members, ids, currency)
    for index, held in enumerate(file.competitions):
        with inside(f"competitions.{index}"):
            own = {"id": ids[held.key], "group_id": group["id"], "adopted": held.adopted}
            _add_competition(rows, own, held, currency)
    for index, one in enumerate(file.lists):
        with inside(f"lists.{index}.list"):
            own = {"id": ids[one.key], "group_id": group["id"], "adopted": one.adopted}
            own["placeholders"] = list(one.placeholders) or None
            times = {"created_at": one.created_at, "changed_at": one.changed_at}
            result = _add_list(rows, own | times, one.list)
            check_same_currency(result.list.rules, currency)
        rows[schema.summaries].append(summaries.row(ids[one.key], 1, result))
    return rows


def store_group(database: Database, rows: Rows) -> str:
    """Stores what `checked_group` gave, whole or not at all. Returns the writing token."""
    with database.writing() as connection:
        for table in schema.metadata.sorted_tables:
            # One statement takes only rows with the same columns.
            for _, alike in groupby(rows[table], dict.keys):
                for some in batches(list(alike), _ROWS_AT_ONCE):
                    connection.execute(insert(table), some)
    return str(rows[schema.groups][0]["edit_token"])


def _keys(file: GroupFile) -> list[str]:
    keys = [one.key for one in file.lists] + [one.key for one in file.competitions]
    keys += [one.key for one in file.results if one.key]
    if len(set(keys)) < len(keys):
        raise RuleError("lists", phrase("Eine Liste oder ein Turnier steht doppelt in der Datei."))
    return keys


@contextmanager
def _reading(path: str) -> Iterator[None]:
    """For a part that is read as the database holds it, where nothing expects a wrong shape."""
    with inside(path):
        try:
            yield
        except RuleError:
            raise
        except (AttributeError, LookupError, TypeError, ValueError):
            raise RuleError(None, phrase("Dieser Teil der Datei ist beschädigt.")) from None


def _checked(roster: Roster) -> Roster:
    people = TypeAdapter(list[Player]).validate_python([vars(player) for player in roster])
    ids = {player.id for player in people if player.id.isalnum() and player.id.isascii()}
    if len(ids) < len(people):
        raise RuleError("roster", phrase("Die Kennung eines Spielers ist ungültig oder doppelt."))
    check_range("roster", phrase("Spieler"), len(people), 0, MAX_ROSTER)
    names = clean_names([player.name for player in people])
    return tuple(replace(player, name=name) for player, name in zip(people, names, strict=True))


def _checked_players(roster: Roster) -> Roster:
    """A competition's, with their registrations and adjustments."""
    players = tuple(
        replace(one, adjustments=reduce(with_adjustment, one.adjustments, ()))
        for one in _checked(roster)
    )
    if not all(re.fullmatch(r"[\w-]+", x.id) for one in players for x in one.adjustments):
        raise RuleError("roster", phrase("Die Kennung einer Korrektur ist ungültig."))
    return with_details(players, {one.id: {} for one in players})


def _check_known(named: Iterable[object], known: Container[object]) -> None:
    if not all(one is None or one in known for one in named):
        raise RuleError(None, _UNKNOWN)


def _add_logo(rows: Rows, owner_id: str, image: bytes | None) -> str:
    """Returns the logo's name. It is encoded anew, like any picture from outside."""
    if not image:
        return ""
    logo = read_logo(image)
    rows[schema.logos].append({"owner_id": owner_id, "image": logo.image})
    return logo.name


def _add_results(
    rows: Rows, group_id: str, file: GroupFile, members: set[str], ids: dict[str, str]
) -> None:
    for index, result in enumerate(file.results):
        with inside(f"results.{index}"):
            _check_known(result.totals, members)
            for total in result.totals.values():
                check_range("totals", phrase("Punkte"), total, -MAX_TOTAL, MAX_TOTAL)
        own = {"group_id": group_id, "id": ids[result.key] if result.key else secrets.token_hex(8)}
        rows[schema.results].append(own | {"date": result.date, "totals": result.totals})


def _add_imports(rows: Rows, group_id: str, file: GroupFile, ids: dict[str, str]) -> None:
    """What an import has replaced is checked too, since taking it back stores that again."""
    check_range("imports", phrase("Eingelesene Dateien"), len(file.imports), 0, MAX_IMPORTS)
    known = defaultdict(new_token, ids)
    present = set(ids)
    for index, record in enumerate(file.imports):
        with _reading(f"imports.{index}"):
            for old in (old for one in record.added for old in one.replaced):
                if old.id in present:
                    raise RuleError(None, phrase("Ein ersetzter Abend steht doppelt in der Datei."))
                present.add(old.id)
                _check_replaced(old)
        own = replace(with_other_ids(record, known.__getitem__), id=secrets.token_hex(8))
        rows[schema.imports].append(records.row(group_id, index + 1, own))


def _check_replaced(old: Replaced) -> None:
    people = _checked(old.people)
    if old.list:
        score(read_list(old.list))
        return
    for player in people:
        check_range(
            "totals", phrase("Punkte"), (old.totals or {})[player.id], -MAX_TOTAL, MAX_TOTAL
        )


def _add_bookings(
    rows: Rows,
    group_id: str,
    file: GroupFile,
    members: set[str],
    ids: dict[str, str],
    currency: str,
) -> None:
    for index, filed in enumerate(file.bookings):
        values = {name: value for name, value in vars(filed).items() if name != "adoption"}
        with inside(f"bookings.{index}"):
            _check_known((filed.member, filed.to), members)
            _check_known([filed.adoption], ids)
            check_range("batch", phrase("Buchung"), filed.batch, 1, index + 1)
            booking = checked_booking(Booking(**values, id=index + 1), currency)
        own = {"group_id": group_id, "revision": 1, "adoption": ids.get(filed.adoption or "")}
        rows[schema.bookings].append(booking._asdict() | own)


def _add_competition(
    rows: Rows, own: dict[str, Any], filed: FiledCompetition, currency: str
) -> None:
    with _reading("competition"):
        body = competition_body.read_body(filed.competition)
        body.terms, body.roster = checked_terms(body.terms), _checked_players(body.roster)
        check_same_currency(body.terms.rules, currency)
        check_range("lots", phrase("Lose"), len(body.lots), 0, MAX_LOTS)
        if any(len(set(lot.order)) < len(lot.order) for lot in body.lots):
            raise RuleError("lots", phrase("Ein Los nennt jemanden doppelt."))
        series = TypeAdapter(list[Series]).validate_python(filed.competition["series"])
        body.series = {one.number: one for one in series}
    body.logo_name = _add_logo(rows, own["id"], filed.logo)
    stored = {"body": body.json(), "full_token": new_token(), "created_at": filed.created_at}
    rows[schema.competitions].append(new_row() | own | stored)
    tables = defaultdict(list)
    for index, table in enumerate(filed.tables):
        with _reading(f"tables.{index}"):
            place = _add_table(rows, own["id"], body, table)
        tables[place.series].append(place.table)
    for number in body.series:
        if sorted(tables[number]) != list(range(1, max(len(tables[number]), 1) + 1)):
            raise RuleError(
                "tables",
                phrase(
                    "In Serie %(number)s fehlt ein Tisch, oder einer ist doppelt.", number=number
                ),
            )


def _add_table(
    rows: Rows, competition_id: str, body: competition_body.Body, filed: FiledTable
) -> Place:
    place = TypeAdapter(Place).validate_python(filed.place)
    _check_known([place.series], body.series)
    _check_known((*place.players, *place.drawn, *place.hidden), body.names())
    own = {"id": new_token(), "competition_id": competition_id, "organiser_token": new_token()}
    result = _add_list(rows, own | {"series": place.series, "place": plain(place)}, filed.list)
    if (result.list.scoring, len(result.players)) != (body.terms.scoring, len(place.players)):
        raise RuleError("list", phrase("Die Liste passt nicht zu ihrem Tisch."))
    rows[schema.summaries].append(table_summaries.row(own["id"], 1, result, place))
    return place


def _add_list(rows: Rows, own: dict[str, Any], document: dict[str, Any]) -> Result:
    skat_list = read_list(document)
    result = score(replace(skat_list, deals=tuple(map(with_id, skat_list.deals))))
    rows[schema.lists].append(new_row() | own | {"head": head_json(result.list)})
    rows[schema.deals] += (
        {"list_id": own["id"], "id": deal.id, "version": 1, "position": n, "body": deal_json(deal)}
        for n, deal in enumerate(result.list.deals, 1)
    )
    return result
