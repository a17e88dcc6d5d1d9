"""Pairing two players where "Tandem" holds the partner's name, in a table or on a player's page."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from itertools import count

from app.language import t
from app.rules.competition import Roster
from app.spreadsheets.cells import Unclear, key, quoted
from app.web.competitions.forms.searching import plain_words
from app.web.competitions.forms.team_names import team_key, united

_CROSSES = ("ja", "yes", "wahr", "true", "✓", "✔")

Reading = Callable[[str], AbstractContextManager[object]]
"""For a player's id, the block in which his cell is read. `Unclear` may be raised in it."""


def tandems(roster: Roster, written: Mapping[str, str], reading: Reading) -> dict[str, str]:
    """The tandem of each player for whom one is `written` or who is named as a partner, by id.

    `roster` has the newcomers too, and everybody's tandem as it was before.
    """
    partners = _partners(roster, {own: text for own, text in written.items() if text}, reading)
    found = united(roster, "tandem", {**written, **dict.fromkeys(partners, "")})
    before = {player.id: player.tandem for player in roster}
    taken = {team_key(name) for name in (before | found).values()}
    known = taken | set(map(team_key, before.values()))
    free = (f"Tandem {number}" for number in count(1) if str(number) not in known)
    # Two who stay together have the first claim to their tandem's name.
    for own, other in sorted(partners.items(), key=lambda two: before[two[0]] != before[two[1]]):
        if not found[own]:
            names = _inherited(before[own], before[other])
            name = next((one for one in names if team_key(one) not in taken), "") or next(free)
            found[own] = found[other] = name
            taken.add(team_key(name))
    return found


def _inherited(one: str, other: str) -> list[str]:
    """The name that both had, or else the number of either. A word may be a former partner."""
    if team_key(one) == team_key(other):
        return [one]
    return sorted((name for name in (one, other) if team_key(name).isdecimal()), key=_number)


def _number(name: str) -> int:
    return int(team_key(name))


def _partners(roster: Roster, cells: Mapping[str, str], reading: Reading) -> dict[str, str]:
    """Each one's partner by id, in both directions."""
    people = _People(roster)
    partners: dict[str, str] = {}
    uses = Counter(text.casefold() for text in cells.values())
    uses.update(player.tandem.casefold() for player in roster if player.id not in cells)
    for own, text in cells.items():
        with reading(own):
            if key(text) in _CROSSES or (key(text) == "x" and uses["x"] != 2):
                raise Unclear(
                    t(
                        "Tandem: %(text)s sagt nicht, mit wem. Bitte den Partner nennen oder "
                        "beiden dieselbe Nummer geben.",
                        text=quoted(text),
                    )
                )
            other = people.named(text, own, shared=uses[text.casefold()] > 1)
            pair = {own: other, other: own} if other else {}
            for one, two in pair.items():
                if partners.get(one, two) != two:
                    raise Unclear(
                        t(
                            "Tandem: %(name)s spielt schon mit %(partner)s.",
                            name=people.names[one],
                            partner=people.names[partners[one]],
                        )
                    )
            partners |= pair
    for own, text in cells.items():
        # He is named by another, and his own cell says something else, such as a misspelt name.
        if own in partners and not people.fitting(text) & {own, partners[own]}:
            with reading(own):
                raise Unclear(
                    t(
                        "Tandem: Hier steht %(text)s, aber %(partner)s nennt diesen Spieler als "
                        "Partner. Bitte eines von beiden berichtigen.",
                        text=quoted(text),
                        partner=people.names[partners[own]],
                    )
                )
    return partners


def _as_written(name: str) -> frozenset[str]:
    """Its words, in which Müller and Mueller differ."""
    return frozenset(re.findall(r"\w+", name.lower()))


class _People:
    def __init__(self, roster: Roster) -> None:
        self.names = {player.id: player.name for player in roster}
        self._by_word: dict[str, set[str]] = defaultdict(set)
        self._by_name: dict[frozenset[str], set[str]] = defaultdict(set)
        self._by_spelling: dict[frozenset[str], set[str]] = defaultdict(set)
        for player in roster:
            self._by_spelling[_as_written(player.name)].add(player.id)
            words = frozenset(plain_words(player.name))
            self._by_name[words].add(player.id)
            for word in words:
                self._by_word[word].add(player.id)

    def fitting(self, text: str) -> set[str]:
        """Those whose name has all the words of `text`, in any order. "2" or "B" names nobody."""
        words = plain_words(text)
        if not any(len(word) > 1 and not word.isdecimal() for word in words):
            return set()
        whole = self._by_spelling.get(_as_written(text)) or self._by_name.get(frozenset(words))
        return whole or set.intersection(*(self._by_word.get(word, set()) for word in words))

    def named(self, text: str, own: str, *, shared: bool) -> str:
        """The id of the partner whom `text` names, or "" if it is a tandem's name.

        A part of a name that is `shared` by several cells, such as "Meier", is a tandem's name.
        """
        found = self.fitting(text) - {own}
        if shared and frozenset(plain_words(text)) not in self._by_name:
            return ""
        if len(found) > 1:
            one, other = sorted(self.names[each] for each in found)[:2]
            raise Unclear(
                t(
                    "Tandem: %(text)s passt zu %(one)s und zu %(other)s. Bitte den ganzen Namen "
                    "schreiben.",
                    text=quoted(text),
                    one=one,
                    other=other,
                )
            )
        return next(iter(found), "")
