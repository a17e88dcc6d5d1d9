"""Tells from a row's numbers which game was played, in each way of writing a list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from app.rules import RamschDeal, ValueDeal
from app.rules.games import GAME_VALUES
from app.rules.house import HouseRules
from app.rules.lists import Scoring
from app.rules.outcome import DOUBLING_NAMES
from app.rules.scorings import DEFENCE_BONUS, GAME_BONUS, loss_factor
from app.rules.verdict import ALL_AUGEN

Entries = Mapping[str, int]
"""A row's numbers other than 0, by name."""


@dataclass(frozen=True)
class Game:
    value: int
    doublings: int
    won: bool
    declarer: str | None = None
    """None for a won game in Bierlachs, whose row shows only who paid for it."""

    def deal(self, declarer: int) -> ValueDeal:
        return ValueDeal(
            declarer=declarer, value=self.value, won=self.won, doublings=self.doublings
        )


@dataclass(frozen=True)
class Writing:
    """One way in which games become the numbers of a row."""

    scoring: Scoring
    rules: HouseRules = field(default_factory=HouseRules)
    unsigned: bool = False
    """Whether Bierlachs' minus points are written without their minus."""

    def game(self, entries: Entries) -> Game | None:
        if self.unsigned:
            entries = {name: -number for name, number in entries.items()}
        if self.scoring == "seeger_fabian":
            return _seeger_game(entries)
        if self.scoring == "bierlachs":
            return _bierlachs_game(entries, self.rules)
        if len(entries) != 1:
            return None
        ((name, entry),) = entries.items()
        return plain_game(entry, name)


PLAIN = Writing("plain")
_BIERLACHS = [
    Writing("bierlachs", HouseRules(bierlachs_double_loss=double, bierlachs_dealer_pays=all_pay))
    for double in (True, False)
    for all_pay in (False, True)
]
# Of two that explain as many rows, the earlier is taken.
_WRITINGS = (
    PLAIN,
    Writing("seeger_fabian"),
    *_BIERLACHS,
    *(replace(writing, unsigned=True) for writing in _BIERLACHS),
)
# This many rows are enough to tell one way from another.
_SAMPLE = 400


def best_writing(rows: Sequence[Entries], preferred: Scoring = "plain") -> tuple[Writing, int]:
    """The way of writing that makes games of most of these rows, and of how many."""
    sample = rows[:: len(rows) // _SAMPLE + 1]

    def fit(writing: Writing) -> tuple[int, bool]:
        return sum(bool(writing.game(row)) for row in sample), writing.scoring == preferred

    best = max(_WRITINGS, key=fit)
    return best, sum(bool(best.game(row)) for row in rows)


def game_worth(worth: int, declarer: str | None, *, won: bool) -> Game | None:
    """If no game has that value, it is taken as doubled by Kontra or Bock."""
    for doublings in range(len(DOUBLING_NAMES) + 1):
        value, rest = divmod(worth, 2**doublings)
        if not rest and value in GAME_VALUES:
            return Game(value, doublings, won, declarer)
    return None


def plain_game(entry: int, declarer: str | None = None) -> Game | None:
    if entry > 0:
        return game_worth(entry, declarer, won=True)
    return None if entry % 2 else game_worth(-entry // 2, declarer, won=False)


def _seeger_game(entries: Entries) -> Game | None:
    declarer = min(entries, key=entries.__getitem__, default="")
    entry = entries.get(declarer, 0)
    if len(entries) == 1:
        return plain_game(entry - GAME_BONUS, declarer) if entry > GAME_BONUS else None
    others = {number for name, number in entries.items() if name != declarer}
    if entry < -GAME_BONUS and others == {DEFENCE_BONUS.get(len(entries))}:
        return plain_game(entry + GAME_BONUS, declarer)
    return None


def _bierlachs_game(entries: Entries, rules: HouseRules) -> Game | None:
    owed = {-number for number in entries.values()}
    if len(owed) != 1:
        return None
    worth = owed.pop()
    if len(entries) == 1:
        value, rest = divmod(worth, loss_factor("bierlachs", rules))
        return None if rest else game_worth(value, next(iter(entries)), won=False)
    payers = (3, 4) if rules.bierlachs_dealer_pays else (2,)
    return game_worth(worth, None, won=True) if len(entries) in payers else None


def ramsch(entries: Mapping[int, int]) -> RamschDeal | None:
    """For a row that says that it is one. `entries` are by player."""
    numbers = set(entries.values())
    if len(numbers) != 1 or len(entries) > 3:
        return None
    entry, players = numbers.pop(), tuple(entries)
    for doublings in range(len(DOUBLING_NAMES) + 1):
        augen, rest = divmod(abs(entry), 2**doublings)
        if rest or augen > ALL_AUGEN:
            continue
        if entry < 0:
            return RamschDeal(players=players, augen=augen, doublings=doublings)
        if augen == ALL_AUGEN and len(players) == 1:
            return RamschDeal(players=players, durchmarsch=True, doublings=doublings)
    return None
