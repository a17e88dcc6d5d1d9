"""A list: who plays, how it is kept, and its deals."""

import datetime
from dataclasses import dataclass, field, replace
from typing import Literal

from app.language.phrases import phrase
from app.rules.deals import Deal
from app.rules.errors import RuleError, check_range, inside
from app.rules.house import HouseRules, check_house_rules
from app.rules.table import check_table
from app.rules.words import MAX_TITLE, clean_names, clean_text

Scoring = Literal["plain", "seeger_fabian", "bierlachs"]
SCORING_NAMES: dict[Scoring, str] = {
    "plain": phrase("Einfach"),
    "seeger_fabian": phrase("Seeger-Fabian"),
    "bierlachs": phrase("Bierlachs"),
}

MAX_DEALS = 1000
MAX_PLAYERS = 8
USUAL_ROUNDS = 12
_MAX_GAME_POINTS = 1_000_000


@dataclass(frozen=True, kw_only=True)
class Totals:
    """One player's line in the footer of a list kept on paper."""

    game_points: int
    won: int
    lost: int


NO_GAMES = Totals(game_points=0, won=0, lost=0)


@dataclass(frozen=True, kw_only=True)
class SkatList:
    """One table's list. A player is his index in `players`, which never changes."""

    format: Literal[1] = 1
    title: str = ""
    """At most 100 characters."""
    date: datetime.date | None = None
    players: tuple[str, ...]
    """3 to 8 different names of at most 40 characters."""
    table: tuple[int, ...] | None = None
    """The 3 to 5 who sit at the table now, clockwise. Default: all, in order."""
    scoring: Scoring = "plain"
    length: int | None = None
    """After how many deals the list ends. Default: open-ended."""
    agreed_length: int | None = None
    """For a list that was ended early: the length it had (0 for none), which the next one takes."""
    rules: HouseRules = field(default_factory=HouseRules)
    deals: tuple[Deal, ...] = ()
    """At most 1000."""
    totals: tuple[Totals, ...] | None = None
    """In place of `deals`, for a list kept on paper: one for each player, and zeros for one who
    is not at the table."""

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple(range(len(self.players))) if self.table is None else self.table


def checked_head(skat_list: SkatList) -> SkatList:
    """Checks everything but the deals, and returns the list with its title and names cleaned."""
    if not 3 <= len(skat_list.players) <= MAX_PLAYERS:
        raise RuleError(
            "players", phrase("Spieler: Eine Liste hat 3 bis %(most)s Namen.", most=MAX_PLAYERS)
        )
    players = clean_names(skat_list.players)
    title = clean_text("title", phrase("Titel"), skat_list.title, MAX_TITLE)
    check_table(skat_list.seated, len(players))
    if skat_list.length is not None:
        check_range("length", phrase("Anzahl der Spiele"), skat_list.length, 1, MAX_DEALS)
    if skat_list.agreed_length is not None:
        check_range(
            "agreed_length", phrase("Vereinbarte Spiele"), skat_list.agreed_length, 0, MAX_DEALS
        )
    with inside("rules"):
        check_house_rules(skat_list.rules)
    if len(skat_list.deals) > MAX_DEALS:
        raise RuleError(
            "deals", phrase("Spiele: Eine Liste fasst höchstens %(most)s.", most=MAX_DEALS)
        )
    if skat_list.totals is not None:
        _check_totals(skat_list, skat_list.totals)
    return replace(skat_list, players=players, title=title)


def _check_totals(skat_list: SkatList, totals: tuple[Totals, ...]) -> None:
    if skat_list.deals:
        raise RuleError(
            "totals", phrase("Summen: Eine Liste hat entweder Summen oder einzelne Spiele.")
        )
    if skat_list.scoring == "bierlachs":
        raise RuleError(
            "totals", phrase("Summen: Bierlachs lässt sich nur aus einzelnen Spielen rechnen.")
        )
    unseated = (line for player, line in enumerate(totals) if player not in skat_list.seated)
    if len(totals) != len(skat_list.players) or any(line != NO_GAMES for line in unseated):
        raise RuleError(
            "totals", phrase("Summen: Jeder Spieler braucht eine Zeile und einen Platz.")
        )
    for index, line in enumerate(totals):
        with inside(f"totals.{index}"):
            limit = _MAX_GAME_POINTS
            check_range("game_points", phrase("Spielpunkte"), line.game_points, -limit, limit)
            check_range("won", phrase("Gewonnene Spiele"), line.won, 0, MAX_DEALS)
            check_range("lost", phrase("Verlorene Spiele"), line.lost, 0, MAX_DEALS)


def usual_length(scoring: Scoring, seats: int) -> int | None:
    return None if scoring == "bierlachs" else USUAL_ROUNDS * seats


def ending_at(skat_list: SkatList, length: int) -> SkatList:
    """The list shortened or extended to `length`. `agreed_length` keeps its original length."""
    agreed = skat_list.agreed_length
    if agreed is None:
        agreed = skat_list.length or 0
    return replace(skat_list, length=length, agreed_length=agreed)


def next_list(skat_list: SkatList, first_dealer: int, date: datetime.date) -> SkatList:
    """An empty list for those who sit at the table now, under the same agreements."""
    seated = skat_list.seated
    start = seated.index(first_dealer)
    agreed = skat_list.agreed_length
    return SkatList(
        title=skat_list.title,
        date=date,
        players=tuple(skat_list.players[player] for player in seated[start:] + seated[:start]),
        scoring=skat_list.scoring,
        length=skat_list.length if agreed is None else agreed or None,
        rules=skat_list.rules,
    )
