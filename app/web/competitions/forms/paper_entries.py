"""Finds a deal that is worth exactly the entry in a paper list's row.

The paper does not say which doublings an entry holds, so each deal gets as few as explain it.
"""

from math import ceil

from app.language import t
from app.rules import RamschDeal, RuleError, SkatList, ValueDeal
from app.rules.games import GAME_VALUES
from app.rules.ramsch import MOST_PUSHES
from app.rules.rows import counted
from app.rules.scorings import loss_factor
from app.rules.verdict import ALL_AUGEN, MOST_IN_SKAT
from app.rules.words import points

_MOST_DOUBLINGS = 4
_FEWEST_AUGEN = ceil((ALL_AUGEN - MOST_IN_SKAT) / 3)


def game_worth(entry: int, declarer: int, head: SkatList) -> ValueDeal:
    """A game of `declarer` that is worth `entry`. Raises RuleError if there is none."""
    rules = head.rules
    bock = rules.has_bock
    kontras = _MOST_DOUBLINGS * rules.kontra
    factor = loss_factor(head.scoring, rules) if entry < 0 else 1
    for doublings in range(kontras + bock + 1):
        value, rest = divmod(abs(entry), factor * 2**doublings)
        if value in GAME_VALUES and not rest:
            return ValueDeal(
                declarer=declarer,
                value=value,
                won=entry > 0,
                doublings=min(doublings, kontras),
                bock=doublings > kontras,
                ramsch_slot=False,
            )
    said = [t("Kein Spiel zählt %(worth)s.", worth=points(entry))]
    if -entry in GAME_VALUES:
        said.append(t("Verlorene Spiele bitte doppelt eintragen."))
    raise RuleError("entry", " ".join(said))


def ramsch_worth(entry: int, players: tuple[int, ...], head: SkatList) -> RamschDeal:
    """A Ramsch that is worth `entry`. A positive entry means a Durchmarsch."""
    fewest = 1 if head.rules.ramsch_skat == "subtracted" else _FEWEST_AUGEN
    for times in range(MOST_PUSHES + _MOST_DOUBLINGS + 1):
        deal = RamschDeal(
            players=players,
            # Rounded up, since a cap may have cut the entry.
            augen=min(max(ceil(-entry / 2**times), fewest), ALL_AUGEN),
            durchmarsch=entry > 0,
            pushes=min(times, MOST_PUSHES),
            doublings=max(times - MOST_PUSHES, 0),
            bock=False,
            ramsch_slot=False,
        )
        if counted(deal, head.rules)[1].entry == entry:
            return deal
    said = [t("Kein Ramsch zählt %(entry)s.", entry=points(entry))]
    if entry > 0:
        said.append(t("Wer ihn verliert, steht mit Minus da."))
    raise RuleError("entry", " ".join(said))
