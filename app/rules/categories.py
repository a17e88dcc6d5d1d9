"""The categories of players. Two organisers may name the same one in different languages."""

from collections.abc import Iterable
from functools import cache

from app.language.phrases import phrase, pphrase
from app.rules.words import distinct

_WOMEN, _YOUTH, _SENIORS = pphrase("category", "Damen"), phrase("Jugend"), phrase("Senioren")
USUAL_CATEGORIES = (_WOMEN, _YOUTH, _SENIORS)
"""Those that are offered before anyone is in them."""
KNOWN_CATEGORIES = (_WOMEN, pphrase("category", "Herren"), _YOUTH, phrase("Junioren"), _SENIORS)


def category_key(name: str) -> str:
    """The same for one category in any letter case, and for a known one in any language."""
    return category_phrase(name).casefold()


def category_phrase(name: str) -> str:
    """A known category as a phrase, so that each page says it in its own language."""
    return name and _known().get(name.casefold(), name)


def distinct_categories(names: Iterable[str]) -> list[str]:
    return distinct(names, category_key)


@cache
def _known() -> dict[str, str]:
    return {
        spelling.casefold(): known
        for known in KNOWN_CATEGORIES
        for spelling in known.in_every_language()
    }
