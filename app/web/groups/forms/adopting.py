"""The links to adopt, and the questions that they raise: who is who, and what was paid."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from wtforms import TextAreaField

from app.language import phrase, t
from app.rules import RuleError
from app.rules.competition import MAX_ROSTER, Player
from app.rules.groups.spelling import Spellings
from app.store import StoredGroup
from app.store.groups.members import check_one_person
from app.web.common.forms.fields import Typed
from app.web.common.forms.pasted_link import PastedLinkForm

MOST_AT_ONCE = 100
JOINS = "mitglied"
# With more members, each name is offered only those that are spelt like it.
MOST_OFFERED = 60


class LinksForm(PastedLinkForm):
    link = TextAreaField(
        phrase("Link"),
        description=phrase("Der Link zum Schreiben einer Liste oder eines Turniers. Auch mehrere."),
    )
    most_tokens = MOST_AT_ONCE + 1


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """A list or a competition that the group can adopt, or holds already."""

    token: str
    view_token: str
    title: str
    is_competition: bool = False
    date: datetime.date | None = None
    names: Sequence[str]
    """Without a competition's own guests."""
    amounts: dict[str, int]
    """By name: the cents that it leaves him, unless they are 0."""
    held: bool


@dataclass(frozen=True)
class Stranger:
    """A name on a list that is no member's."""

    player: Player
    similar: Sequence[Player]
    offered: Sequence[Player]
    answer: str
    """Empty for a guest, `JOINS`, or the id of the member who is meant."""

    @property
    def field(self) -> str:
        return _field(self.player)


class Questions:
    """`typed` has the answers given so far."""

    def __init__(self, group: StoredGroup, candidates: Sequence[Candidate], typed: Typed) -> None:
        self._group, self._typed, self._people = group, typed, group.people()
        self._members = {player.id: player for player in group.roster if not player.guest}
        self.candidates = candidates
        self.with_money = [one for one in candidates if one.amounts and not one.held]

    @cached_property
    def strangers(self) -> list[Stranger]:
        members = list(self._members.values())
        spellings = Spellings(members)
        found: list[Stranger] = []
        for player in self._guests_of([one for one in self.candidates if not one.is_competition]):
            similar = spellings.like(player.name)
            offered = members if len(members) <= MOST_OFFERED else similar
            found.append(Stranger(player, similar, offered, self._typed.get(_field(player), "")))
        return found

    @cached_property
    def competitors(self) -> list[str]:
        """The players of competitions who are no members, and about whom no list asks."""
        asked = {stranger.player.id for stranger in self.strangers}
        guests = self._guests_of([one for one in self.candidates if one.is_competition])
        return [player.name for player in guests if player.id not in asked]

    def on_a_played_date(self, candidate: Candidate) -> bool:
        return not candidate.held and candidate.date in self._played

    @property
    def any(self) -> bool:
        """Whether there is anything to ask or to point out."""
        doubled = any(map(self.on_a_played_date, self.candidates))
        return bool(self.strangers or self.competitors or self.with_money or doubled)

    def paid(self) -> set[str]:
        """The tokens of those whose money has been settled."""
        answer = self._typed.get("paid")
        if self.with_money and answer not in ("ja", "nein", "teils"):
            raise RuleError("paid", t("Geld: Bitte angeben, ob es schon bezahlt ist."))
        ticked = self._typed.getlist("paid_for") if answer == "teils" else ()
        return {one.token for one in self.with_money if answer == "ja" or one.token in ticked}

    def joining(self) -> list[str]:
        """The names that become members."""
        answer = self._typed.get("competitors")
        if self.competitors and answer not in ("ja", "nein"):
            raise RuleError(
                "competitors", t("Teilnehmer: Bitte angeben, ob sie Mitglieder werden.")
            )
        names = [one.player.name for one in self.strangers if one.answer == JOINS]
        names += self.competitors if answer == "ja" else []
        if names and len(self._members) + len(names) > MAX_ROSTER:
            raise RuleError(
                None, t("Mitglieder: Möglich sind höchstens %(most)s.", most=MAX_ROSTER)
            )
        return names

    def same(self) -> dict[str, str]:
        """For each name that is another spelling: the member's id."""
        found: dict[Player, Player] = {}
        for one in self.strangers:
            if one.answer in ("", JOINS):
                continue
            if not (member := self._members.get(one.answer)):
                raise RuleError(
                    one.field,
                    t("%(name)s: Dieses Mitglied gibt es nicht mehr.", name=one.player.name),
                )
            found[one.player] = member
            self._check_apart(one, [member, *(x for x in found if found[x] == member)])
        return {guest.name: member.id for guest, member in found.items()}

    def _check_apart(self, stranger: Stranger, names: Sequence[Player]) -> None:
        """Refuses names of one person that stand on one list."""
        try:
            for candidate in self.candidates:
                ids = set(map(self._people.named, candidate.names))
                if len(met := [player.name for player in names if player.id in ids]) > 1:
                    words = t(
                        "%(one)s und %(other)s spielen miteinander, sind also zwei Personen.",
                        one=met[0],
                        other=met[1],
                    )
                    raise RuleError("into", f"{stranger.player.name}: {words}")
            check_one_person(self._group, *names)
        except RuleError as error:
            raise RuleError(stranger.field, error.message) from None

    @cached_property
    def _played(self) -> set[object]:
        return {evening.date for evening in self._group.played(None)}

    def _guests_of(self, candidates: Sequence[Candidate]) -> list[Player]:
        ids = {self._people.named(name) for one in candidates for name in one.names}
        return [player for player in self._people.everyone if player.guest and player.id in ids]


def _field(player: Player) -> str:
    return f"who-{player.id}"
