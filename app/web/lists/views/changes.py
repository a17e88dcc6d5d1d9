"""The change log in words."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from app.documents import head_json, read_deal, read_list
from app.rules import Result, RuleError, SkatList, score
from app.rules.agreed import agreed_rules
from app.rules.lists import SCORING_NAMES
from app.rules.plurals import deals_words
from app.store.changes import is_by_group
from app.web.common.slots import View
from app.web.lists.views.rows import change_words, numbers_by_id, row_view

Json = Mapping[str, Any]

_SET_BY_THE_COMPETITION = {"title", "date", "players", "scoring", "rules"}


def log_view(
    result: Result,
    changes: Sequence[Json],
    undone_later: Iterable[str] = (),
    organiser: bool | None = None,
) -> View:
    """The change log, newest first. `undone_later` are ids undone by changes not in `changes`.

    `organiser` is whether the link is the organiser's, and None for a list outside a competition.
    """
    undone = {*undone_later, *(change["undoes"] for change in changes)}
    numbers = numbers_by_id(result)
    return {
        "none": not changes,
        "changes": [
            {
                "id": change["id"],
                "words": _words(numbers, change) + " (Rücknahme)" * bool(change["undoes"]),
                "when": _when(change["at"]),
                "sides": [
                    {
                        "whose": whose if change["before"] else "",
                        "what": _side_words(result, change, change[side]),
                    }
                    for side, whose in (("before", "Vorher:"), ("after", "Danach:"))
                    if change[side] and not change.get("recount")
                ],
                "back": _way_back(change),
                "stands": change["id"] not in undone and _may_undo(result, change, organiser),
            }
            for change in reversed(changes)
        ],
    }


def _is_footer(change: Json) -> bool:
    return "totals" in (change["after"] or {})


def _words(numbers: Mapping[str | None, str], change: Json) -> str:
    if is_by_group(change["id"]):
        return "Name in der Runde geändert"
    if not _is_footer(change):
        return change_words(numbers, change)
    done = "eingetragen" if change["after"]["totals"] else "entfernt"
    return f"Summen von der Turnierleitung {done}"


def _may_undo(result: Result, change: Json, organiser: bool | None) -> bool:
    """Whether to offer an undo. Rows replaced by paper totals return only by undoing those."""
    if change["kind"] != "settings":
        return result.list.totals is None
    if is_by_group(change["id"]):
        return False
    if _is_footer(change):
        return bool(organiser)
    return organiser is None or _SET_BY_THE_COMPETITION.isdisjoint(change["after"])


def _way_back(change: Json) -> str:
    restores = change["before"] and not (change.get("recount") or _is_footer(change))
    return "Wiederherstellen" if restores else "Zurücknehmen"


def _when(at: str) -> str:
    return f"{datetime.datetime.fromisoformat(at).astimezone():%d.%m.%Y, %H:%M %Z}"


def _side_words(result: Result, change: Json, side: Json) -> str:
    if change["kind"] == "settings":
        return settings_words(result.list, side)
    return deal_words(result, side)


def deal_words(result: Result, deal: Json) -> str:
    """A deal that may no longer be in the list, in one line."""
    # The deal may name a player whose column, the last, has since been removed. Add placeholders.
    names, seats = result.list.players, deal.get("table") or ()
    names += tuple(f"Spieler {n + 1}" for n in range(len(names), max(seats, default=0) + 1))
    head = replace(result.list, players=names, table=result.list.seated, totals=None)
    try:
        alone = score(replace(head, deals=(read_deal(dict(deal)),)))
    except RuleError:
        return "ein Spiel, das nicht mehr zu dieser Liste passt"
    row = row_view(alone, 0, "")
    details = [
        deal.get("bid") and f"gereizt {deal['bid']}",
        deal.get("augen") and f"{deal['augen']} Augen",
        "zusätzlich" if deal.get("extra") else f"{names[alone.rows[0].dealer]} gibt",
        deal.get("note"),
    ]
    said = f"{row['who']} {row['label']} {row['entry']}".strip()
    return f"{said} ({', '.join(filter(None, details))})"


def settings_words(skat_list: SkatList, head: Json) -> str:
    """The settings in `head` in words. It may hold only some of a list's settings."""
    now = head_json(skat_list)
    whole = read_list({**now, **head, "rules": now["rules"] | head.get("rules", {})})
    names = whole.players
    seated = ", ".join(names[player] for player in whole.table or () if player < len(names))
    sums = ", ".join(str(line.game_points) for line in whole.totals or ())
    words = {
        "title": f"Titel „{whole.title}“",
        "date": f"Datum {'.'.join(reversed(str(whole.date or 'offen').split('-')))}",
        "players": f"Namen: {', '.join(names)}",
        "table": f"am Tisch: {seated or 'alle'}",
        "scoring": f"Wertung {SCORING_NAMES[whole.scoring]}",
        "length": deals_words(whole.length) if whole.length else "offenes Ende",
        "rules": f"Regeln: {', '.join(agreed_rules(whole)) or 'keine Hausregeln'}",
        "totals": f"Summen: {sums or 'keine'}",
    }
    return "; ".join(said for key, said in words.items() if key in head)
