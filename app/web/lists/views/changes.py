"""The change log in words."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from babel.dates import format_time

from app.documents import head_json, read_deal, read_list
from app.language import current, joined, t, translated
from app.rules import Result, RuleError, SkatList, score
from app.rules.agreed import agreed_rules
from app.rules.dates import day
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
                "words": _words(numbers, change) + t(" (Rücknahme)") * bool(change["undoes"]),
                "when": _when(change["at"]),
                "sides": [
                    {
                        "whose": whose if change["before"] else "",
                        "what": _side_words(result, change, change[side]),
                    }
                    for side, whose in (("before", t("Vorher:")), ("after", t("Danach:")))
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
        return t("Name in der Runde geändert")
    if not _is_footer(change):
        return change_words(numbers, change)
    if change["after"]["totals"]:
        return t("Summen von der Turnierleitung eingetragen")
    return t("Summen von der Turnierleitung entfernt")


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
    return t("Wiederherstellen") if restores else t("Zurücknehmen")


def _when(at: str) -> str:
    moment = datetime.datetime.fromisoformat(at).astimezone()
    time = format_time(moment.time(), "short", locale=current().locale)
    return f"{translated(day(moment.date()))}, {time} {moment:%Z}"


def _side_words(result: Result, change: Json, side: Json) -> str:
    if change["kind"] == "settings":
        return settings_words(result.list, side)
    return deal_words(result, side)


def deal_words(result: Result, deal: Json) -> str:
    """A deal that may no longer be in the list, in one line."""
    # The deal may name a player whose column, the last, has since been removed. Add placeholders.
    names, seats = result.list.players, deal.get("table") or ()
    names += tuple(
        t("Spieler %(number)s", number=n + 1) for n in range(len(names), max(seats, default=0) + 1)
    )
    head = replace(result.list, players=names, table=result.list.seated, totals=None)
    try:
        alone = score(replace(head, deals=(read_deal(dict(deal)),)))
    except RuleError:
        return t("ein Spiel, das nicht mehr zu dieser Liste passt")
    row = row_view(alone, 0, "")
    # A Ramsch has its Augen in its label.
    augen = None if deal.get("kind") == "ramsch" else deal.get("augen")
    details = [
        deal.get("bid") and t("gereizt %(bid)s", bid=deal["bid"]),
        augen and t("%(augen)s Augen", augen=augen),
        t("zusätzlich")
        if deal.get("extra")
        else t("%(name)s gibt", name=names[alone.rows[0].dealer]),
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
    agreed = joined(", ", agreed_rules(whole))
    words = {
        "title": t("Titel „%(title)s“", title=whole.title),
        "date": t("Datum %(date)s", date=day(whole.date)) if whole.date else t("Datum offen"),
        "players": t("Namen: %(names)s", names=", ".join(names)),
        "table": t("am Tisch: %(names)s", names=seated) if seated else t("am Tisch: alle"),
        "scoring": t("Wertung %(scoring)s", scoring=SCORING_NAMES[whole.scoring]),
        "length": translated(deals_words(whole.length)) if whole.length else t("offenes Ende"),
        "rules": t("Regeln: %(rules)s", rules=agreed or t("keine Hausregeln")),
        "totals": t("Summen: %(sums)s", sums=sums) if sums else t("Summen: keine"),
    }
    return "; ".join(said for key, said in words.items() if key in head)
