"""What starts a Bock round, and which deals it adds to the queue."""

from typing import Literal

from app.rules.deals import Deal, GameDeal, PointsDeal, ValueDeal
from app.rules.house import BockPattern, BockTrigger, HouseRules
from app.rules.outcome import Outcome
from app.rules.verdict import ended_schneider

Slot = Literal["bock", "ramsch"]


def pattern_slots(pattern: BockPattern, seats: int) -> list[Slot]:
    """The Bock and Ramsch deals that one trigger adds to the queue, in order."""
    bock: list[Slot] = ["bock"]
    ramsch: list[Slot] = ["ramsch"]
    if pattern == "alternating":
        return (bock + ramsch) * seats
    return bock * seats + (ramsch * seats if pattern == "bock_then_ramsch" else [])


def is_grand_hand(deal: Deal) -> bool:
    return isinstance(deal, GameDeal) and deal.game == "grand" and deal.hand


def starts_round(deal: Deal, outcome: Outcome, rules: HouseRules) -> bool:
    if deal.starts_bock:
        return True
    if deal.ramsch_slot or isinstance(deal, PointsDeal) or not rules.bock_triggers:
        return False
    doublings = deal.doublings if isinstance(deal, GameDeal | ValueDeal) else 0
    met: dict[BockTrigger, bool] = {
        "sixty": isinstance(deal, GameDeal) and deal.augen == 60,
        "kontra_lost": doublings >= 1 and not outcome.won,
        "re": doublings >= 2,
        "grand_hand": bool(outcome.won) and is_grand_hand(deal),
        "high_value": bool(outcome.won) and outcome.value >= rules.bock_high_value,
        "all_passed": outcome.won is None,
        "schneider": isinstance(deal, GameDeal) and ended_schneider(deal),
    }
    return any(met[trigger] for trigger in rules.bock_triggers)
