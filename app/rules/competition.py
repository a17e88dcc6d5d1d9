"""A competition: what the organiser sets once, and his roster."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Literal

from app.language.phrases import phrase, pphrase
from app.rules.adjustments import Adjustment
from app.rules.currencies import check_currency
from app.rules.errors import RuleError, check_range, inside
from app.rules.house import HouseRules, check_house_rules
from app.rules.letters import without_accents
from app.rules.lists import MAX_DEALS, USUAL_ROUNDS, Scoring
from app.rules.prizes import (
    MAX_ENTRY_FEE_CENTS,
    MAX_PRIZE_CENTS,
    Prize,
    check_amount,
    check_amounts,
    check_shares,
    checked_prizes,
)
from app.rules.publicity import Publicity, checked_publicity
from app.rules.table import MOST_SEATS
from app.rules.words import (
    MAX_NAME,
    MAX_TITLE,
    check_new_names,
    check_visible,
    clean_names,
    clean_text,
    table_title,
)

Ranking = Literal["sum", "average"]
TeamRanking = Literal["sum", "places"]

MAX_ROSTER = 1000
MAX_SERIES = 500
MAX_ROUNDS = MAX_DEALS // MOST_SEATS
MAX_DROPPED = 50
SEASON_TERMS = (
    *("ranking", "minimum_series", "best_series"),
    *("minimum_divisor", "drop_worst_from", "minimum_dates"),
)
"""The terms that only the standings of all dates know."""
SCALE_TERMS = ("prize_shares", "prize_amounts_cents")
"""A scale follows the pot or is fixed, so at most one of these is filled."""
PRIZE_TERMS = ("entry_fee_cents", "prize_extra_cents", *SCALE_TERMS, "prizes")
TELL_APART = phrase("Bitte etwas ergänzen, etwa Nachname, Wohnort oder „jun.“")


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
    minimum_divisor: int | None = None
    """An average divides by at least this many series."""
    drop_worst_from: tuple[int, ...] = ()
    """A player drops one worst series for each of these numbers of series that he has reached."""
    minimum_dates: int | None = None
    """Who has played on fewer dates gets no rank."""
    team_ranking: TeamRanking = "sum"
    """Teams and tandems rank by their sums, or by match points for their places in each series."""
    entry_fee_cents: int = 0
    prize_extra_cents: int = 0
    """Added to the pot. Below 0, the kitty keeps that much of the entry fees."""
    prize_shares: tuple[Decimal, ...] = ()
    """The weights by which the places divide what the other `prizes` leave of the pot."""
    prize_amounts_cents: tuple[int, ...] = ()
    """In place of `prize_shares`: each place's fixed prize, paid as far as the pot reaches."""
    prizes: tuple[Prize, ...] = ()

    @property
    def has_scale(self) -> bool:
        return bool(self.prize_shares or self.prize_amounts_cents)

    @property
    def offers_prizes(self) -> bool:
        return self.has_scale or bool(self.prizes)


@dataclass(frozen=True, kw_only=True)
class Player:
    id: str
    """Survives renaming."""
    name: str
    guest: bool = False
    """A guest stands in the standings of his dates only."""
    left: bool = False
    """Who has left keeps his results, but is no longer present by default."""
    number: int | None = None
    """His start number. This and all that follows is known only to a competition."""
    club: str = ""
    team: str = ""
    tandem: str = ""
    categories: tuple[str, ...] = ()
    paid: bool = False
    """Whether he has paid the entry fee."""
    present_on: datetime.date | None = None
    """The date on which he was last ticked off at the door."""
    adjustments: tuple[Adjustment, ...] = ()

    @property
    def active(self) -> bool:
        """Whether he is no guest and has not left."""
        return not (self.guest or self.left)

    def is_present(self, date: datetime.date) -> bool:
        """Whether he is ticked off at the door for that date, and has not left."""
        return self.present_on == date and not self.left


Roster = tuple[Player, ...]

_STROKED = str.maketrans("łøđı", "lodi")


def by_name(players: Iterable[Player]) -> list[Player]:
    """Sorts players by name, ignoring case and diacritics: Ö sorts as O, and Ł as L."""

    def letters(player: Player) -> str:
        return without_accents(player.name.casefold().translate(_STROKED))

    return sorted(players, key=letters)


def checked_terms(terms: Terms) -> Terms:
    title = clean_text("title", phrase("Titel"), terms.title, MAX_TITLE)
    if not title:
        raise RuleError("title", phrase("Titel: Bitte einen Titel eingeben."))
    check_range("rounds", phrase("Runden"), terms.rounds, 1, MAX_ROUNDS)
    _check_season(terms)
    currency = terms.rules.currency
    with inside("rules"):
        check_currency(currency)
    check_amount(
        "entry_fee_cents",
        phrase("Startgeld"),
        terms.entry_fee_cents,
        0,
        MAX_ENTRY_FEE_CENTS,
        currency,
    )
    extra = terms.prize_extra_cents
    check_amount(
        "prize_extra_cents", phrase("Zuschuss"), extra, -MAX_PRIZE_CENTS, MAX_PRIZE_CENTS, currency
    )
    check_shares(terms.prize_shares)
    check_amounts(terms.prize_amounts_cents, currency)
    if terms.prize_shares and terms.prize_amounts_cents:
        raise RuleError(
            "prize_amounts_cents", phrase("Preisstaffel: Möglich sind Anteile oder feste Beträge.")
        )
    with inside("rules"):
        check_house_rules(terms.rules)
    club = clean_text("club", phrase("Verein"), terms.club, MAX_TITLE)
    if club:
        check_visible("club", phrase("Verein"), club)
    with inside("public"):
        public = checked_publicity(terms.public)
    return replace(
        terms,
        title=title,
        club=club,
        public=public,
        drop_worst_from=tuple(sorted(terms.drop_worst_from)),
        prizes=checked_prizes(terms.prizes, currency),
    )


def without(terms: Terms, names: Iterable[str]) -> Terms:
    """The terms with the named ones back at their defaults."""
    usual = Terms(title="")
    return replace(terms, **{name: getattr(usual, name) for name in names})


def joined(roster: Roster, newcomers: Sequence[Player]) -> Roster:
    """The roster with `newcomers` added. An error's field is an index into `newcomers`."""
    if len(roster) + len(newcomers) > MAX_ROSTER:
        raise RuleError(
            "players", phrase("Spieler: Möglich sind höchstens %(most)s.", most=MAX_ROSTER)
        )
    names = clean_names([player.name for player in newcomers])
    check_new_names(names)
    taken = {player.name.lower() for player in roster}
    for index, name in enumerate(names):
        if name.lower() in taken:
            raise _name_taken(f"players.{index}", name)
    return (*roster, *(replace(p, name=name) for p, name in zip(newcomers, names, strict=True)))


def with_player(roster: Roster, changed: Player) -> Roster:
    """The roster with `changed` in the place of the player who has his id."""
    name = clean_text("name", phrase("Name"), changed.name, MAX_NAME)
    if not name:
        raise RuleError("name", phrase("Name: Bitte einen Namen eingeben."))
    if all(other.name != name for other in roster):
        check_visible("name", phrase("Name"), name)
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
        name = clean_text(field, pphrase("one", "Spieler"), typed, MAX_NAME)
        player = self._by_id.get(name) or self._by_name.get(name.lower())
        if player is None:
            raise RuleError(
                field, phrase("Spieler: „%(name)s“ steht nicht auf der Teilnehmerliste.", name=name)
            )
        if player.id in self._found:
            raise RuleError(
                field, phrase("Spieler: „%(name)s“ ist doppelt genannt.", name=player.name)
            )
        self._found.add(player.id)
        return player

    def ids(self, field: str, typed: Sequence[str]) -> tuple[str, ...]:
        return tuple(self.one(f"{field}.{index}", name).id for index, name in enumerate(typed))


def list_title(title: str, series: int, table: int) -> str:
    room = MAX_TITLE - len(table_title("", series, table))
    return table_title(title if len(title) <= room else title[: room - 1] + "…", series, table)


def _check_season(terms: Terms) -> None:
    labels = {
        "minimum_series": phrase("Mindestzahl an Serien"),
        "best_series": phrase("Gewertete Serien"),
        "minimum_divisor": phrase("Mindestteiler"),
        "minimum_dates": phrase("Mindestzahl an Spieltagen"),
    }
    for name, label in labels.items():
        if (number := getattr(terms, name)) is not None:
            check_range(name, label, number, 1, MAX_SERIES)
    if len(terms.drop_worst_from) > MAX_DROPPED:
        raise RuleError(
            "drop_worst_from",
            phrase("Streichergebnisse: Möglich sind bis zu %(most)s.", most=MAX_DROPPED),
        )
    for number in terms.drop_worst_from:
        check_range(
            "drop_worst_from", phrase("Streichergebnisse, Zahl der Serien"), number, 1, MAX_SERIES
        )


def _name_taken(field: str, name: str) -> RuleError:
    return RuleError(
        field, phrase("Name: „%(name)s“ gibt es schon. %(advice)s", name=name, advice=TELL_APART)
    )
