"""Which names may be the same person's: Jürgen and Juergen, or "Anke M." and Anke."""

import re
from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches

from app.rules.competition import Player
from app.rules.letters import spelled_out, without_accents

_MOST_SUGGESTED = 5
_VERY_CLOSE = 0.75
# Comparing this many pairs of names takes about a second.
_MOST_COMPARISONS = 40_000
_WORD = re.compile(r"[^\W_]+")


class Spellings:
    """Suggests who of `known` is meant by a name.

    Once the comparisons are used up, further names are no longer searched for typing slips.
    """

    def __init__(self, known: Iterable[Player]) -> None:
        self._by_spelling: defaultdict[str, list[Player]] = defaultdict(list)
        self._by_word: defaultdict[str, list[tuple[list[str], Player]]] = defaultdict(list)
        self._compared = 0
        for player in known:
            self.add(player)

    def add(self, player: Player) -> None:
        words = _words(player.name)
        self._by_spelling[" ".join(words)].append(player)
        for word in set(words):
            if len(word) > 1 and not word.isdecimal():
                self._by_word[word].append((words, player))

    def like(self, name: str) -> list[Player]:
        """The likeliest first."""
        words = _words(name)
        spelling = " ".join(words)
        found = list(self._by_spelling.get(spelling, ()))
        for word in words:
            found += (one for its, one in self._by_word.get(word, ()) if _shortened(words, its))
        if self._compared < _MOST_COMPARISONS:
            self._compared += len(self._by_spelling)
            for close in get_close_matches(spelling, self._by_spelling, _MOST_SUGGESTED):
                # Mia is no slip for Ida, but Carl is one for Karl.
                if close[0] == spelling[0] or get_close_matches(spelling, [close], 1, _VERY_CLOSE):
                    found += self._by_spelling[close]
        return list(dict.fromkeys(found))[:_MOST_SUGGESTED]


def _words(name: str) -> list[str]:
    """In lower case, with umlauts written out, and without accents and punctuation."""
    return _WORD.findall(without_accents(spelled_out(name))) or [name]


def _shortened(one: list[str], other: list[str]) -> bool:
    """Whether one name has only the other's words or their initials, in any order."""
    fewer, more = (one, other) if len(one) <= len(other) else (other, one)
    left = [word for word in more if word not in fewer]
    return all(
        word in more or any(word[0] == its or word == its[0] for its in left) for word in fewer
    )
