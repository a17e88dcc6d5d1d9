"""The prizes that are offered, and the contests in which further ones can be."""

from collections.abc import Iterable
from typing import NamedTuple

from app.language import pgettext, t, translated
from app.rules.categories import distinct_categories
from app.rules.currencies import money
from app.rules.prizes import Contest, Prize
from app.rules.registration import categories_of
from app.rules.teams import TEAM_KINDS
from app.rules.words import listed
from app.store import StoredCompetition
from app.web.competitions.forms.prizes import handles
from app.web.competitions.views.contests import category_name, contest_name

_USUAL_SERIES = 3
_MOST_NAMED = 8


class PrizeRow(NamedTuple):
    handle: str
    name: str
    worth: str


def place_name(contest: Contest, place: object, stored: StoredCompetition) -> str:
    """As in "Platz 3", or "Damen, Platz 1"."""
    if contest == Contest():
        return t("Platz %(rank)s", rank=place)
    return t("%(contest)s, Platz %(place)s", contest=contest_name(contest, stored), place=place)


def worth(cents: int, items: Iterable[str], currency: str) -> str:
    return " + ".join(filter(None, [translated(money(cents, currency)) if cents else "", *items]))


def some(names: Iterable[str], most: int = _MOST_NAMED) -> str:
    """A list in words that stays short: "Lena, Tom und 38 weitere"."""
    every = list(names)
    if len(every) > most + 1:
        every[most:] = [pgettext("people", "%(count)s weitere", count=len(every) - most)]
    return translated(listed(every))


def prize_rows(stored: StoredCompetition) -> list[PrizeRow]:
    """By contest and place. The overall ones come last, since they can be hundreds."""
    prizes = stored.terms.prizes
    named = sorted(
        zip(prizes, handles(prizes), strict=True),
        key=lambda x: (
            x[0].kind == "place",
            x[0].kind,
            x[0].category,
            x[0].series or 0,
            x[0].place,
        ),
    )
    return [
        PrizeRow(
            handle,
            place_name(one.contest, one.place, stored),
            worth(one.cents, [one.item], stored.currency),
        )
        for one, handle in named
    ]


def offered_contests(stored: StoredCompetition) -> dict[Contest, str]:
    """With their names. Prizes are set before play, so the next series are among them."""
    prizes: tuple[Prize, ...] = stored.terms.prizes
    offered = map(translated, categories_of(stored.roster))
    categories = distinct_categories([*(one.category for one in prizes), *offered])
    numbers = [series.number for series in stored.series]
    if len(stored.dates) < 2:
        last = max(numbers, default=0)
        numbers += range(last + 1, max(last + 1, _USUAL_SERIES) + 1)
    categories.sort(key=lambda name: category_name(name).casefold())
    contests = [
        Contest(),
        *(Contest("category", name) for name in categories),
        *(Contest(kind) for kind in TEAM_KINDS if any(getattr(x, kind) for x in stored.roster)),
        *(Contest("series", series=number) for number in (None, *numbers)),
        *(one.contest for one in prizes),
    ]
    return {contest: contest_name(contest, stored) for contest in contests}
