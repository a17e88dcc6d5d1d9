"""A competition: what the organiser sets once, and his roster."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from app.rules.errors import RuleError, check_range, inside
from app.rules.house import HouseRules, check_house_rules
from app.rules.lists import MAX_DEALS, USUAL_ROUNDS, Scoring
from app.rules.publicity import Publicity, checked_publicity
from app.rules.table import MOST_SEATS
from app.rules.words import (
    MAX_NAME,
    MAX_TITLE,
    check_new_names,
    check_visible,
    clean_names,
    clean_text,
)

Ranking = Literal["sum", "average"]

MAX_ROSTER = 1000
MAX_SERIES = 500
MAX_ROUNDS = MAX_DEALS // MOST_SEATS
TELL_APART = "Bitte etwas ergänzen, etwa Nachname, Wohnort oder „jun.“"


@dataclass(frozen=True, kw_only=True)
class Terms:
    """What holds for the whole competition."""

    title: str
    scoring: Scoring = "seeger_fabian"
    rounds: int = USUAL_ROUNDS
    """How often each player deals in a series."""
    rules: HouseRules = field(default_factory=HouseRules)
    ranking: Ranking = "sum"
    minimum_series: int | None = None
    """Who has played fewer series gets no rank."""
    best_series: int | None = None
    """Only this many of each player's series count: his best."""
    club: str = ""
    """The club's name. Empty for the one that the operator has set, if any."""
    public: Publicity = field(default_factory=Publicity)


@dataclass(frozen=True, kw_only=True)
class Player:
    id: str
    """Survives renaming."""
    name: str
    guest: bool = False
    """A guest stands in the standings of his dates only."""
    left: bool = False
    """Who has left keeps his results, but is no longer present by default."""

    @property
    def active(self) -> bool:
        """Whether he is no guest and has not left."""
        return not (self.guest or self.left)


Roster = tuple[Player, ...]

_STROKED = str.maketrans("łøđı", "lodi")


def by_name(players: Iterable[Player]) -> list[Player]:
    """Sorts players by name, ignoring case and diacritics: Ö sorts as O, and Ł as L."""

    def letters(player: Player) -> str:
        parts = unicodedata.normalize("NFD", player.name.casefold().translate(_STROKED))
        return "".join(part for part in parts if not unicodedata.combining(part))

    return sorted(players, key=letters)


def checked_terms(terms: Terms) -> Terms:
    title = clean_text("title", "Titel", terms.title, MAX_TITLE)
    if not title:
        raise RuleError("title", "Titel: Bitte einen Titel eingeben.")
    check_range("rounds", "Runden", terms.rounds, 1, MAX_ROUNDS)
    if terms.minimum_series is not None:
        check_range("minimum_series", "Mindestzahl an Serien", terms.minimum_series, 1, MAX_SERIES)
    if terms.best_series is not None:
        check_range("best_series", "Gewertete Serien", terms.best_series, 1, MAX_SERIES)
    with inside("rules"):
        check_house_rules(terms.rules)
    club = clean_text("club", "Verein", terms.club, MAX_TITLE)
    if club:
        check_visible("club", "Verein", club)
    with inside("public"):
        public = checked_publicity(terms.public)
    return replace(terms, title=title, club=club, public=public)


def joined(roster: Roster, newcomers: Sequence[Player]) -> Roster:
    """The roster with `newcomers` added. An error's field is an index into `newcomers`."""
    if len(roster) + len(newcomers) > MAX_ROSTER:
        raise RuleError("players", f"Spieler: Möglich sind höchstens {MAX_ROSTER}.")
    names = clean_names([player.name for player in newcomers])
    check_new_names(names)
    taken = {player.name.lower() for player in roster}
    for index, name in enumerate(names):
        if name.lower() in taken:
            raise _name_taken(f"players.{index}", name)
    return (*roster, *(replace(p, name=name) for p, name in zip(newcomers, names, strict=True)))


def with_player(roster: Roster, changed: Player) -> Roster:
    """The roster with `changed` in the place of the player who has his id."""
    name = clean_text("name", "Name", changed.name, MAX_NAME)
    if not name:
        raise RuleError("name", "Name: Bitte einen Namen eingeben.")
    if all(other.name != name for other in roster):
        check_visible("name", "Name", name)
    if any(other.name.lower() == name.lower() and other.id != changed.id for other in roster):
        raise _name_taken("name", name)
    return tuple(replace(changed, name=name) if p.id == changed.id else p for p in roster)


class Lookup:
    """Finds players by id or name, and refuses a player who is named twice."""

    def __init__(self, roster: Roster) -> None:
        self._by_id = {player.id: player for player in roster}
        self._by_name = {player.name.lower(): player for player in roster}
        self._found: set[str] = set()

    def one(self, field: str, typed: str) -> Player:
        name = clean_text(field, "Spieler", typed, MAX_NAME)
        player = self._by_id.get(name) or self._by_name.get(name.lower())
        if player is None:
            raise RuleError(field, f"Spieler: „{name}“ steht nicht auf der Teilnehmerliste.")
        if player.id in self._found:
            raise RuleError(field, f"Spieler: „{player.name}“ ist doppelt genannt.")
        self._found.add(player.id)
        return player

    def ids(self, field: str, typed: Sequence[str]) -> tuple[str, ...]:
        return tuple(self.one(f"{field}.{index}", name).id for index, name in enumerate(typed))


def list_title(title: str, series: int, table: int) -> str:
    place = f" – Serie {series}, Tisch {table}"
    room = MAX_TITLE - len(place)
    return (title if len(title) <= room else title[: room - 1] + "…") + place


def _name_taken(field: str, name: str) -> RuleError:
    return RuleError(field, f"Name: „{name}“ gibt es schon. {TELL_APART}")
