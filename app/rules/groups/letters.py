"""A player's games on one list as a short text, which is all that a group's records need of them.

A summary is parsed for a thousand lists at once, and a text is both small and quick to count.
Each game is one letter for its kind: a capital if he won it. A Ramsch that he lost is an "r".
"""

from collections import Counter
from itertools import product

from app.rules.deals import Deal, GameDeal
from app.rules.games import BASE_VALUES, Game, declared_name
from app.rules.result import Result
from app.rules.statistics import Record, kind_of

_DECLARED = {
    "karo": "c",
    "herz": "h",
    "pik": "p",
    "kreuz": "k",
    "grand": "g",
    "null": "n",
    "unnamed": "u",
}
_UNDECLARED = {"ramsch": "r", "durchmarsch": "d"}
_LETTERS = _DECLARED | _UNDECLARED
_LOSSES = "".join(_DECLARED.values())
_VERDICTS = str.maketrans(
    _LOSSES.upper() + _LOSSES,
    "+" * len(_LOSSES) + "-" * len(_LOSSES),
    "".join(_UNDECLARED.values()),
)
LOST_RAMSCH = _UNDECLARED["ramsch"]
_GAMES: tuple[Game, ...] = (*BASE_VALUES, "null")
_NAMES = [
    declared_name(game, hand=hand, ouvert=ouvert)
    for game, hand, ouvert in product(_GAMES, (False, True), (False, True))
]
_PHRASES = dict(zip(_NAMES, _NAMES, strict=True))


def letters(result: Result) -> list[str]:
    """The text of each of the list's players."""
    texts = [""] * len(result.players)
    for row in result.rows:
        for player in row.scorers:
            letter = _LETTERS[kind_of(row)]
            texts[player] += letter.upper() if row.outcome.won else letter
    return texts


def highest_games(result: Result) -> list[tuple[int, str]]:
    """For each player the value and name of his highest game, as `statistics.Highest` means it."""
    found = [(0, "")] * len(result.players)
    for row in result.rows:
        if row.outcome.won and row.outcome.value > found[row.scorers[0]][0]:
            found[row.scorers[0]] = (row.outcome.value, _name(row.deal))
    return found


def as_phrase(name: str) -> str:
    """A name from `highest_games`, which a stored summary keeps as plain German."""
    return _PHRASES.get(name, name)


def winning_runs(text: str) -> list[int]:
    """How many games were won before the first loss, between the losses, and after the last."""
    return [len(run) for run in text.translate(_VERDICTS).split("-")]


def counted(text: str) -> Record:
    """The games by kind, without the highest."""
    won = Counter({kind: text.count(letter.upper()) for kind, letter in _DECLARED.items()})
    others = Counter({kind: text.count(letter) for kind, letter in _LETTERS.items()})
    return Record(played=won + others, won=+won, lost=sum(others[kind] for kind in _DECLARED))


def _name(deal: Deal) -> str:
    """Empty for a game that is known only by its value."""
    if not isinstance(deal, GameDeal):
        return ""
    return declared_name(deal.game, hand=deal.hand, ouvert=deal.ouvert)
