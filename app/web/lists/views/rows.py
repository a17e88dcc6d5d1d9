"""Deals in one line each, and the change that Rückgängig takes back."""

from collections.abc import Collection, Mapping
from itertools import islice, takewhile
from math import inf
from string import ascii_lowercase
from typing import Any

from app.language import phrase, t, translated
from app.rules import PointsDeal, Result
from app.rules.deals import free_points
from app.rules.rows import numbered
from app.rules.scorings import written_entry
from app.rules.words import listed, signed
from app.web.common.slots import View
from app.web.lists.views.addresses import screen_url

RECENT = 12
_COUNTED = {"dealer": phrase("Geber"), "bock": "Bock"}


def row_numbers(result: Result) -> list[str]:
    return numbered(result.rows)


def row_view(result: Result, index: int, number: str, *, linked: bool = True) -> View:
    row = result.rows[index]
    entry = written_entry(row.outcome, result.list.scoring, result.list.rules)
    names, named = result.list.players, {"spiel": row.deal.id or ""}
    who = translated(listed([names[player] for player in row.scorers]))
    if isinstance(row.deal, PointsDeal):
        given = (f"{names[player]} {signed(n)}" for player, n in free_points(row.deal).items())
        who, named = ", ".join(given) or t("Alle 0"), {"ansicht": "punkte", **named}
    return {
        "number": number,
        "who": who,
        "label": translated(row.outcome.label),
        "entry": signed(entry) if row.scorers else "",
        "sign": "entry minus" if entry < 0 else "entry",
        "href": screen_url(**named) if linked else None,
    }


def numbers_by_id(result: Result) -> dict[str | None, str]:
    return dict(zip((row.deal.id for row in result.rows), row_numbers(result), strict=True))


def change_words(numbers: Mapping[str | None, str], change: Mapping[str, Any]) -> str:
    if change["kind"] == "settings":
        return _settings_words(change.get("before") or {}, change["after"])
    number = _number_then(numbers, change)
    if shifts := change.get("recount"):
        what = counted_words({name for shift in shifts for name in shift["after"]})
        if change["undoes"]:
            return t("%(what)s ab Spiel %(number)s wie vorher", what=what, number=number)
        return t("%(what)s ab Spiel %(number)s neu gezählt", what=what, number=number)
    return {
        "add": t("Spiel %(number)s eingetragen", number=number),
        "correct": t("Spiel %(number)s geändert", number=number),
        "delete": t("Spiel %(number)s gelöscht", number=number),
    }[change["kind"]]


def _settings_words(before: Mapping[str, Any], after: Mapping[str, Any]) -> str:
    if not after or after.keys() - {"length", "agreed_length"}:
        return t("Einstellungen geändert")
    longer = (after.get("length") or inf) > (before.get("length") or inf)
    return t("Liste verlängert") if longer else t("Ende der Liste festgelegt")


def counted_words(what: Collection[str]) -> str:
    """What a recount is about: Geber, Bock or both."""
    return translated(listed([word for name, word in _COUNTED.items() if name in what]))


def _number_then(numbers: Mapping[str | None, str], change: Mapping[str, Any]) -> str:
    """The number that the row had at the change, whatever was inserted or deleted later."""
    lettered = [not number.isdigit() for number in islice(numbers.values(), change["row"] - 1)]
    number = change["row"] - sum(lettered)
    deal = change.get("after") or change.get("before") or {}
    grand_hand = deal.get("ramsch_slot") and deal.get("game") == "grand" and deal.get("hand")
    letter = ascii_lowercase[sum(takewhile(bool, reversed(lettered))) % len(ascii_lowercase)]
    return f"{number}{letter}" if grand_hand or deal.get("extra") else str(number)


def recent_view(result: Result, undoable: Mapping[str, Any] | None) -> View:
    """The last rows. Rückgängig is in the last row if it would remove that deal, else below it."""
    numbers = row_numbers(result)
    shown = range(len(result.rows))[-RECENT:]
    rows = [{**row_view(result, index, numbers[index]), "undo": []} for index in shown]
    other = []
    if (
        undoable
        and rows
        and (undoable["kind"], undoable["deal"]) == ("add", result.rows[-1].deal.id)
    ):
        rows[-1]["undo"] = [{"id": undoable["id"]}]
    elif undoable:
        other = [{"id": undoable["id"], "words": change_words(numbers_by_id(result), undoable)}]
    return {"rows": rows, "other_change": other, "empty": not (rows or result.list.totals)}
