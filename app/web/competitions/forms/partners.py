"""Pairing two players where a table's column "Tandem" holds the partner's name."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import count

from app.rules.competition import Roster
from app.spreadsheets.cells import Unclear, key, quoted
from app.web.competitions.forms.player_table import Row
from app.web.competitions.forms.searching import plain_words
from app.web.competitions.forms.table_cells import reading

_CROSSES = ("ja", "wahr", "true", "✓", "✔")


def paired(roster: Roster, cells: Mapping[str, tuple[Row, str]]) -> dict[str, str]:
    """The tandem of each player who names a partner or is named as one, by id.

    `roster` has the newcomers too, and everybody's tandem as it was before the table. `cells` has
    the row and the text of each player whose cell is filled. Raises RuleError.
    """
    partners = _partners(roster, cells)
    before = {player.id: player.tandem for player in roster}
    sizes = Counter(name.casefold() for name in before.values())
    written = {text.casefold() for own, (_, text) in cells.items() if own not in partners}
    numbered = (f"Tandem {number}" for number in count(1))
    taken = {*sizes, *written}
    free = (one for one in numbered if taken.isdisjoint((one.lower(), one.split()[1])))
    tandems: dict[str, str] = {}
    for own, other in partners.items():
        if own not in tandems:
            name = before[own].casefold()
            stays = name and name == before[other].casefold() and sizes[name] == 2
            tandems[own] = tandems[other] = (
                before[own] if stays and name not in written else next(free)
            )
    return tandems


def _partners(roster: Roster, cells: Mapping[str, tuple[Row, str]]) -> dict[str, str]:
    """Each one's partner by id, in both directions."""
    people = _People(roster)
    partners: dict[str, str] = {}
    uses = Counter(text.casefold() for _, text in cells.values())
    uses.update(player.tandem.casefold() for player in roster if player.id not in cells)
    for own, (row, text) in cells.items():
        with reading(row):
            if key(text) in _CROSSES or (key(text) == "x" and uses["x"] != 2):
                raise Unclear(
                    f"Tandem: {quoted(text)} sagt nicht, mit wem. Bitte den Partner nennen oder "
                    "beiden dieselbe Nummer geben."
                )
            other = people.named(text, own, shared=uses[text.casefold()] > 1)
            for one, two in ((own, other), (other, own)) if other else ():
                if partners.setdefault(one, two) != two:
                    raise Unclear(
                        f"Tandem: {people.names[one]} spielt schon mit "
                        f"{people.names[partners[one]]}."
                    )
    for own, (row, text) in cells.items():
        # He is named by another, and his own cell says something else, such as a misspelt name.
        if own in partners and not people.fitting(text) & {own, partners[own]}:
            with reading(row):
                raise Unclear(
                    f"Tandem: Hier steht {quoted(text)}, aber {people.names[partners[own]]} nennt "
                    "diesen Spieler als Partner. Bitte eines von beiden berichtigen."
                )
    return partners


class _People:
    def __init__(self, roster: Roster) -> None:
        self.names = {player.id: player.name for player in roster}
        self._by_word: dict[str, set[str]] = defaultdict(set)
        self._by_name: dict[frozenset[str], set[str]] = defaultdict(set)
        for player in roster:
            words = frozenset(plain_words(player.name))
            self._by_name[words].add(player.id)
            for word in words:
                self._by_word[word].add(player.id)

    def fitting(self, text: str) -> set[str]:
        """Those whose name has all the words of `text`, in any order. "2" or "B" names nobody."""
        words = plain_words(text)
        if not any(len(word) > 1 and not word.isdecimal() for word in words):
            return set()
        whole = self._by_name.get(frozenset(words))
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
                f"Tandem: {quoted(text)} passt zu {one} und zu {other}. Bitte den ganzen Namen "
                "schreiben."
            )
        return next(iter(found), "")
