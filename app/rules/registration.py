"""What an organiser notes about a player beside his name: start number, club, team and so on."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from app.language.phrases import phrase
from app.rules.categories import USUAL_CATEGORIES, distinct_categories
from app.rules.competition import Player, Roster
from app.rules.errors import RuleError, check_range
from app.rules.words import MAX_NAME, MAX_TITLE, check_visible, clean_text

Details = Mapping[str, Any]
"""Some of a player's `DETAILS`, by the names of his fields."""

ENROLMENT = ("number", "club", "team", "tandem", "categories")
"""The details that readers see, and that a club's next season takes over."""
AT_THE_DOOR = ("paid", "present_on")
"""The details that only the organiser sees."""
DETAILS = (*ENROLMENT, *AT_THE_DOOR)
MAX_NUMBER = 9999
MAX_CATEGORIES = 8


def checked_details(player: Player) -> Player:
    if player.number is not None:
        check_range("number", phrase("Startnummer"), player.number, 1, MAX_NUMBER)
    if len(player.categories) > MAX_CATEGORIES:
        raise RuleError(
            "categories",
            phrase("Kategorien: Möglich sind höchstens %(most)s.", most=MAX_CATEGORIES),
        )
    named = (_words("categories", phrase("Kategorien"), one, MAX_NAME) for one in player.categories)
    return replace(
        player,
        club=_words("club", phrase("Verein"), player.club, MAX_TITLE),
        team=_words("team", phrase("Mannschaft"), player.team, MAX_TITLE),
        tandem=_words("tandem", phrase("Tandem"), player.tandem, MAX_TITLE),
        categories=tuple(distinct_categories(named)),
    )


def with_details(roster: Roster, changes: Mapping[str, Details]) -> Roster:
    """The roster with the details of some players changed, who are given by id.

    Start numbers are compared after all changes, so two players can swap theirs.
    """
    changed = {
        one.id: checked_details(replace(one, **changes[one.id]))
        for one in roster
        if one.id in changes
    }
    holders = {one.number: one for one in roster if one.id not in changed}
    for one in changed.values():
        if one.number and (holder := holders.setdefault(one.number, one)) is not one:
            raise RuleError(
                "number",
                phrase(
                    "Startnummer: Die %(number)s hat schon %(name)s.",
                    number=one.number,
                    name=holder.name,
                ),
            )
    return tuple(changed.get(one.id, one) for one in roster)


def categories_of(roster: Roster) -> list[str]:
    """The usual categories, and then the organiser's own."""
    own = (name for one in roster for name in one.categories)
    return distinct_categories([*USUAL_CATEGORIES, *own])


def _words(field: str, label: str, typed: str, limit: int) -> str:
    words = clean_text(field, label, typed, limit)
    check_visible(field, label, words)
    return words
