"""Whether a name that is new to the roster may mean someone who is on it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from app.rules.competition import Player
from app.rules.words import MAX_NAME
from app.web.common.forms.fields import Typed
from app.web.competitions.forms.searching import plain_words

ANOTHER = "neu"
_MOST_OFFERED = 4
# Ida is no slip for Ina, but Carl is one for Karl.
_SHORTEST_WITH_A_SLIP = 4


class Lookalikes:
    """Finds names that differ only in umlauts, punctuation, the order of words or one letter.

    A group's `Spellings` is too generous for a hall: it would offer every Hans for Hans Meier.
    """

    def __init__(self, players: Iterable[Player]) -> None:
        self._by_form: defaultdict[str, list[Player]] = defaultdict(list)
        for player in players:
            for form in _forms(player.name):
                self._by_form[form].append(player)

    def of(self, name: str) -> list[Player]:
        """The very name first."""
        forms = _forms(name)
        found = {one.id: one for form in forms for one in self._by_form.get(form, ())}
        return sorted(found.values(), key=lambda one: one.name.lower() != name.lower())


@dataclass(frozen=True)
class Doubt:
    """The question whether `name` is one of the `players`. Its answer is his id, or `ANOTHER`."""

    name: str
    players: tuple[Player, ...]
    answer: str
    """Empty until one of the choices is made."""

    @classmethod
    def about(cls, name: str, players: Iterable[Player], typed: Typed) -> "Doubt":
        offered = tuple(dict.fromkeys(players))[:_MOST_OFFERED]
        answer = typed.get(doubt_field(name), "")
        return cls(name, offered, answer if answer in (ANOTHER, *(p.id for p in offered)) else "")

    @property
    def field(self) -> str:
        return doubt_field(self.name)

    @property
    def meant(self) -> Player | None:
        return next((player for player in self.players if player.id == self.answer), None)


def doubt_field(name: str) -> str:
    """The answer's field includes the name, so that it is dropped when the name changes."""
    return f"same {name}"


def _forms(name: str) -> list[str]:
    """Two names are alike if they share one. Numbers must be equal: "Gast 1" is not "Gast 2"."""
    words = plain_words(name[:MAX_NAME]) or [name.lower()]
    digits = "".join(filter(str.isdecimal, "".join(words)))
    whole = ["".join(order) for order in (words, words[::-1], sorted(words))]
    slips = (
        one[:at] + one[at + 1 :]
        for one in whole
        if len(one) >= _SHORTEST_WITH_A_SLIP
        for at in range(len(one))
    )
    return [f"{form} {digits}" for form in dict.fromkeys([*whole, *slips])]
