"""One deal in its place at the table: checked, completed and counted."""

import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from string import ascii_lowercase

from app.language.phrases import phrase
from app.rules.bock import Slot, is_grand_hand, pattern_slots, starts_round
from app.rules.deals import Deal, GameDeal, PassedDeal, PointsDeal, RamschDeal, ValueDeal, is_extra
from app.rules.errors import RuleError, check_range
from app.rules.house import MAX_POINTS, HouseRules
from app.rules.lists import SkatList
from app.rules.outcome import Outcome
from app.rules.ramsch import checked_ramsch, ramsch_outcome
from app.rules.table import Table, check_table, next_dealer, playing
from app.rules.value import game_outcome, value_outcome
from app.rules.verdict import checked_game
from app.rules.words import MAX_NOTE, clean_text

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
_PASSED = Outcome(
    value=0, entry=0, won=None, label=phrase("eingepasst"), spoken="", text=phrase("Eingepasst")
)
_POINTS = replace(_PASSED, label=phrase("freie Punkte"), text=phrase("Freie Punkte"))
_NOTE_LABEL = phrase("Notiz")
_RAMSCH_LABEL = phrase("Ramsch")
_DECLARER_LABEL = phrase("Alleinspieler")


@dataclass(frozen=True, kw_only=True)
class PlayedRow:
    deal: Deal
    """The deal as it is stored, with its table, dealer, bock and ramsch_slot."""
    outcome: Outcome
    table: Table
    dealer: int
    scorers: tuple[int, ...]
    """Whose column takes the entry: the declarer, or those named in a Ramsch. A points row
    has no entry, so nobody: see `free_points`."""
    counts: bool
    """Whether it counts toward the list's length. A Grand Hand in a Ramsch round does not, nor
    does an extra row."""
    ends_round: bool


@dataclass(frozen=True, kw_only=True)
class NextDeal:
    dealer: int
    bock: bool
    ramsch: bool
    queued: int
    """How many Bock and Ramsch deals wait, the next one included."""
    left_in_round: int
    """How many deals it takes to complete the round."""


def counted(deal: Deal, rules: HouseRules) -> tuple[Deal, Outcome]:
    """Checks and values a deal regardless of seats. Returns it as it is stored, and its outcome."""
    match deal:
        case GameDeal():
            game = checked_game(deal)
            return game, game_outcome(game, rules.grand_base)
        case RamschDeal():
            ramsch = checked_ramsch(deal)
            return ramsch, ramsch_outcome(ramsch, rules)
        case ValueDeal():
            return deal, value_outcome(deal)
        case PassedDeal():
            return deal, _PASSED
        case PointsDeal():
            return deal, _POINTS


def numbered(rows: Iterable[PlayedRow]) -> list[str]:
    """Each row's number. Rows that don't count toward the length get a letter: 14a, 14b, 14."""
    numbers, played, on_top = [], 0, 0
    for row in rows:
        letter = "" if row.counts else ascii_lowercase[on_top % len(ascii_lowercase)]
        numbers.append(f"{played + 1}{letter}")
        played, on_top = (played + 1, 0) if row.counts else (played, on_top + 1)
    return numbers


class Evening:
    """Goes through a list row by row, and tracks the dealer and the Bock queue."""

    def __init__(self, head: SkatList) -> None:
        self._head = head
        self._queue: deque[Slot] = deque()
        self._ids: set[str] = set()
        self._last: PlayedRow | None = None
        self._dealt_in_round = 0

    @property
    def begun(self) -> bool:
        """Whether a deal has been played, from which the next dealer follows."""
        return self._last is not None

    def upcoming(self, table: Table) -> NextDeal:
        """The dealer, Bock and Ramsch of the next deal, if it is played at `table`."""
        last, slot = self._last, self._queue[0] if self._queue else None
        dealer = table[0]
        if last:
            dealer = next_dealer(table, last.table, last.dealer, again=not last.counts)
        return NextDeal(
            dealer=dealer,
            bock=slot == "bock",
            ramsch=slot == "ramsch",
            queued=len(self._queue),
            left_in_round=len(table) - self._dealt(table),
        )

    def play(self, deal: Deal) -> PlayedRow:
        """Checks and scores the next deal, fills in its defaults, and advances past it."""
        self._check_id(deal.id)
        table = self._head.seated if deal.table is None else deal.table
        check_table(table, len(self._head.players))
        upcoming = self.upcoming(table)
        dealer = upcoming.dealer if deal.dealer is None else deal.dealer
        if dealer not in table:
            raise RuleError("dealer", phrase("Geber: Dieser Spieler sitzt nicht am Tisch."))
        extra = is_extra(deal)
        deal = replace(
            deal,
            table=table,
            dealer=dealer,
            bock=upcoming.bock and not extra if deal.bock is None else deal.bock,
            ramsch_slot=upcoming.ramsch and not extra
            if deal.ramsch_slot is None
            else deal.ramsch_slot,
            note=deal.note and clean_text("note", _NOTE_LABEL, deal.note, MAX_NOTE),
        )
        if isinstance(deal, PointsDeal):
            self._check_points(deal, table)
        scorers = self._scorers(deal, table, dealer)
        deal, outcome = counted(deal, self._head.rules)
        counts = not (extra or (deal.ramsch_slot and is_grand_hand(deal)))
        row = PlayedRow(
            deal=deal,
            outcome=outcome,
            table=table,
            dealer=dealer,
            scorers=scorers,
            counts=counts,
            ends_round=counts and upcoming.left_in_round == 1,
        )
        return self.pass_by(row)

    def pass_by(self, row: PlayedRow) -> PlayedRow:
        """Advances past a row that is already scored for this position, without checking it."""
        if row.deal.id is not None:
            self._ids.add(row.deal.id)
        if row.counts and self._queue:
            self._queue.popleft()
        if starts_round(row.deal, row.outcome, self._head.rules):
            self._queue += pattern_slots(self._head.rules.bock_pattern, len(row.table))
        if not is_extra(row.deal):
            self._dealt_in_round = (self._dealt(row.table) + row.counts) % len(row.table)
            self._last = row
        return row

    def _dealt(self, table: Table) -> int:
        """How many deals of the round are played. A new table size starts a new round."""
        return self._dealt_in_round if self._last and len(table) == len(self._last.table) else 0

    def _check_id(self, deal_id: str | None) -> None:
        if deal_id is None:
            return
        if not _ID.fullmatch(deal_id):
            raise RuleError(
                "id", phrase("Kennung: Möglich sind 1 bis 64 Zeichen aus A-Z, a-z, 0-9, _, -.")
            )
        if deal_id in self._ids:
            raise RuleError("id", phrase("Kennung: Zwei Spiele haben dieselbe."))

    def _check_points(self, deal: PointsDeal, table: Table) -> None:
        names = self._head.players
        if len(deal.points) > len(names):
            raise RuleError("points", phrase("Punkte: Es sind mehr Zahlen als Spieler."))
        for player, number in enumerate(deal.points):
            label = phrase("Punkte für %(name)s", name=names[player])
            check_range("points", label, number, -MAX_POINTS, MAX_POINTS)
            if number and player not in table:
                raise RuleError(
                    "points", phrase("%(label)s: Dieser Spieler sitzt nicht am Tisch.", label=label)
                )

    def _scorers(self, deal: Deal, table: Table, dealer: int) -> tuple[int, ...]:
        if isinstance(deal, PassedDeal | PointsDeal):
            return ()
        if isinstance(deal, RamschDeal):
            field, label, scorers = "players", _RAMSCH_LABEL, deal.players
        else:
            field, label, scorers = "declarer", _DECLARER_LABEL, (deal.declarer,)
        in_play = playing(table, dealer)
        for player in scorers:
            if player not in table:
                raise RuleError(
                    field, phrase("%(label)s: Dieser Spieler sitzt nicht am Tisch.", label=label)
                )
            if player not in in_play:
                name = self._head.players[player]
                raise RuleError(
                    field,
                    phrase(
                        "%(label)s: %(name)s setzt bei diesem Spiel aus.", label=label, name=name
                    ),
                )
        return scorers
