"""Finding a player by a name as someone else spells it."""

import re

from app.rules.competition import Player
from app.rules.letters import without_accents


def plain_words(text: str) -> list[str]:
    """Müller, Mueller and MULLER give the same word. static/js/door/search.js does likewise."""
    bare = without_accents(text.casefold())
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[aou])e", "", bare))


def search_words(player: Player) -> str:
    return " ".join(plain_words(f"{player.number or ''} {player.name} {player.club}"))


def matches(words: str, wanted: list[str]) -> bool:
    """Whether `search_words` hold every wanted one. A number must match whole: 7 is not 17."""
    return all(
        f" {word.lstrip('0')} " in f" {words} " if word.isdecimal() else word in words
        for word in wanted
    )
