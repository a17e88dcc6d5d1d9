"""Who is who in a group.

Lists and competitions are tied to the roster by names alone. A name that the roster lacks is a
guest for as long as it stands somewhere, so correcting a typing slip on a list leaves no trace.
"""

import hashlib
from collections.abc import Mapping

from app.language.phrases import phrase
from app.rules.competition import Player, Roster
from app.rules.errors import RuleError
from app.rules.words import MAX_NAME, clean_text

Merges = Mapping[str, str]
"""For each further name of a person: the id of that roster entry, and the id that it counts as."""


class People:
    """A roster, and the guests whom `named` has met."""

    def __init__(self, roster: Roster, merges: Merges) -> None:
        self._merges = merges
        self._by_id = {player.id: player for player in roster}
        self._by_name = {player.name.lower(): player for player in roster}

    @property
    def everyone(self) -> Roster:
        """Each person once: the roster without the merged entries, and then the guests met."""
        return tuple(player for player in self._by_id.values() if player.id not in self._merges)

    def person(self, player_id: str) -> str:
        """The id under which a roster entry counts."""
        return self._merges.get(player_id, player_id)

    def named(self, name: str) -> str:
        """The id of the person whom a cleaned name stands for. An unknown name becomes a guest."""
        return self.person(self.met(name).id)

    def entry(self, name: str) -> Player | None:
        """The entry of this very name, even if it is merged into another."""
        return self._by_name.get(name.lower())

    def met(self, name: str) -> Player:
        """As `entry`, but an unknown name becomes a guest."""
        key = name.lower()
        if key not in self._by_name:
            guest = Player(id=self._free_id(key), name=name, guest=True)
            self._by_id[guest.id] = self._by_name[key] = guest
        return self._by_name[key]

    def find(self, field: str, label: str, typed: str) -> Player | None:
        """The person whom a request names, by id or by name in any letter case."""
        name = clean_text(field, label, typed, MAX_NAME)
        if not name:
            raise RuleError(field, phrase("%(label)s: Der Name fehlt.", label=label))
        found = self._by_id.get(name) or self._by_name.get(name.lower())
        return found and self._by_id[self.person(found.id)]

    def one(self, field: str, label: str, typed: str) -> Player:
        """As `find`, but an unknown name is refused."""
        if found := self.find(field, label, typed):
            return found
        raise RuleError(
            field,
            phrase(
                "%(label)s: „%(name)s“ gibt es in dieser Runde nicht.",
                label=label,
                name=typed.strip(),
            ),
        )

    def _free_id(self, seed: str) -> str:
        """The same at every reading. A renamed guest keeps his id, so the next one skips it."""
        while (seed := hashlib.sha256(seed.encode()).hexdigest()[:16]) in self._by_id:
            pass
        return seed
