"""What the door shows: who is there and has paid, and the cash taken."""

import datetime
from typing import NamedTuple

from app.language import pgettext, t, translated
from app.rules.competition import Player, by_name
from app.store import StoredCompetition
from app.web.common.digest import digest
from app.web.competitions.forms.searching import matches, plain_words, search_words

_LONGEST_SEARCH = 100


class DoorRow(NamedTuple):
    player: Player
    present: bool
    hint: str
    words: str
    found: bool


def door_rows(stored: StoredCompetition, date: datetime.date, search: str) -> list[DoorRow]:
    """Everybody by name, and those who have left last."""
    wanted, rows = plain_words(search[:_LONGEST_SEARCH]), []
    for player in sorted(by_name(stored.roster), key=lambda one: one.left):
        number = t("Nr. %(number)s", number=player.number) if player.number else ""
        hint = " · ".join(filter(None, [number, player.club]))
        words = search_words(player)
        rows.append(DoorRow(player, player.is_present(date), hint, words, matches(words, wanted)))
    return rows


def door_state(stored: StoredCompetition, date: datetime.date) -> dict[str, object]:
    """For static/js/door.js. `roster` changes whenever the page needs its rows or fee anew."""
    shown = [(p.id, p.name, p.number, p.club, p.left) for p in stored.roster]
    return {
        "roster": digest(date, shown, stored.terms.entry_fee_cents, stored.currency),
        "present": [player.id for player in stored.roster if player.is_present(date)],
        "paid": [player.id for player in stored.roster if player.paid],
        "figures": _figures(stored, date),
    }


def _figures(stored: StoredCompetition, date: datetime.date) -> dict[str, str]:
    present = [player for player in stored.roster if player.is_present(date)]
    everyone = sum(not player.left for player in stored.roster)
    return {
        "present": pgettext("count", "%(some)s von %(all)s", some=len(present), all=everyone),
        "paid": str(stored.paid),
        "owing": str(sum(not player.paid for player in present)),
        "cash": translated(stored.money(stored.terms.entry_fee_cents * stored.paid)),
    }
