"""The whole game from a row that also names its suit and Spitzen, as a tournament sheet does."""

import re
from collections.abc import Mapping
from contextlib import suppress

from app.rules import Deal, GameDeal, RuleError, ValueDeal
from app.rules.games import BASE_VALUES, NULL_VALUES, Game
from app.rules.house import HouseRules
from app.rules.rows import counted
from app.spreadsheets.cells import YES_NO, as_number, key

_GAMES: dict[str, Game] = {game: game for game in BASE_VALUES}
_GAMES["null"] = "null"
_BY_BASE: dict[int | None, Game] = {base: game for game, base in BASE_VALUES.items()}
_BY_BASE |= dict.fromkeys(NULL_VALUES, "null")
_NAMING = ("spiel", "spielart", "farbe", "suit", "gametype", "game")
# Titles, and words in cells.
_IN_GERMAN = {
    "clubs": "kreuz",
    "spades": "pik",
    "hearts": "herz",
    "diamonds": "karo",
    "with": "mit",
    "without": "ohne",
    "w/o": "ohne",
    "matadors": "spitzen",
    "with/without": "spitzen",
    "basevalue": "grundwert",
    "open": "offen",
    "schneiderannounced": "schneiderangesagt",
    "schwarzannounced": "schwarzangesagt",
}
TITLES = (
    *(*_NAMING, "grundwert", "mit", "ohne", "spitzen", "hand", "schneider", "schwarz"),
    *("ouvert", "offen", "schneiderangesagt", "schwarzangesagt", *_IN_GERMAN),
)


def detailed(deal: ValueDeal, facts: Mapping[str, str]) -> Deal:
    """`facts` are the row's cells by `TITLES`. They count only if they give the deal's value."""
    facts = {_IN_GERMAN.get(title, title): cell for title, cell in facts.items()}
    said = key(" ".join(facts.get(title, "") for title in (*_NAMING, "spitzen")))
    said = " ".join(_IN_GERMAN.get(word, word) for word in said.split())
    game = _GAMES.get(said.partition(" ")[0]) or _BY_BASE.get(as_number(facts.get("grundwert", "")))
    said += "".join(f" {word} {facts[word]}" for word in ("mit", "ohne") if facts.get(word))
    spitzen = re.search(r"\b(mit|ohne) ([1-9]\d?)\b", said)
    if game is None or (game != "null" and not spitzen):
        return deal

    def has(*titles: str) -> bool:
        return any(t in said.split() or YES_NO.get(key(facts.get(t, ""))) for t in titles)

    null = game == "null"
    whole = GameDeal(
        declarer=deal.declarer,
        game=game,
        spitzen=int(spitzen[2]) if spitzen and not null else None,
        ohne=not null and bool(spitzen and spitzen[1] == "ohne"),
        hand=deal.value in NULL_VALUES[1::2] if null else has("hand"),
        ouvert=deal.value in NULL_VALUES[2:] if null else has("ouvert", "offen"),
        schneider=has("schneider"),
        schwarz=has("schwarz"),
        schneider_announced=has("schneiderangesagt"),
        schwarz_announced=has("schwarzangesagt"),
        won=deal.won,
        doublings=deal.doublings,
    )
    with suppress(RuleError):
        outcome = counted(whole, HouseRules())[1]
        if (outcome.value, outcome.won) == (deal.value, deal.won):
            return whole
    return deal
