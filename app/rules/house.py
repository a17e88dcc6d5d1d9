"""What a table agrees on before it plays."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from app.rules.errors import RuleError, check_range

BockTrigger = Literal["sixty", "kontra_lost", "re", "grand_hand", "high_value", "all_passed"]
BockPattern = Literal["bock", "bock_then_ramsch", "alternating"]

MAX_POINTS = 100_000
MAX_CENTS = 10_000
MAX_LOSS_FEES = 20


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """Customs that differ from table to table. The defaults are tournament Skat."""

    bierlachs_limit: int = 501
    bierlachs_double_loss: bool = True
    bierlachs_dealer_pays: bool = False
    """Whether those who sit out pay for a won game too."""
    kontra: bool = False
    """Whether the form offers Kontra and Re."""
    ramsch: bool = False
    """Whether the form offers a Ramsch when all pass."""
    jacks_only: bool = False
    """Whether the form and the bidding help stop the Spitzen at 4."""
    ramsch_skat: Literal["added", "subtracted"] = "added"
    ramsch_cap: int | None = None
    """The most that a Ramsch can cost."""
    bock_rounds: bool = False
    """Whether the form offers Bock rounds by hand even though no trigger is agreed."""
    bock_triggers: tuple[BockTrigger, ...] = ()
    bock_pattern: BockPattern = "bock"
    bock_high_value: int = 100
    grand_base: Literal[24, 20] = 24
    stake_cents: Decimal = Decimal(0)
    """Cents a point, with two decimals at most."""
    loss_fee_cents: tuple[int, ...] = ()
    """What a player's first, second … lost game costs him. The last amount repeats."""
    pass_fee_cents: int = 0
    """What a passed deal costs everyone at the table."""


def check_house_rules(rules: HouseRules) -> None:
    check_range("bierlachs_limit", "Bierlachs-Grenze", rules.bierlachs_limit, 1, MAX_POINTS)
    check_range("bock_high_value", "Hoher Spielwert", rules.bock_high_value, 1, MAX_POINTS)
    if rules.ramsch_cap is not None:
        check_range("ramsch_cap", "Ramsch-Obergrenze", rules.ramsch_cap, 1, MAX_POINTS)
    if len(set(rules.bock_triggers)) < len(rules.bock_triggers):
        raise RuleError("bock_triggers", "Bockrunden: Ein Auslöser ist doppelt genannt.")
    stake = rules.stake_cents
    if not (stake.is_finite() and 0 <= stake <= MAX_CENTS):
        raise RuleError("stake_cents", f"Einsatz: Möglich sind 0 bis {MAX_CENTS} Cent je Punkt.")
    if stake != round(stake, 2):
        raise RuleError("stake_cents", "Einsatz: Höchstens zwei Nachkommastellen sind möglich.")
    if len(rules.loss_fee_cents) > MAX_LOSS_FEES:
        raise RuleError(
            "loss_fee_cents", f"Verlustgeld: Höchstens {MAX_LOSS_FEES} Beträge sind möglich."
        )
    for fee in rules.loss_fee_cents:
        check_range("loss_fee_cents", "Verlustgeld in Cent", fee, 0, MAX_CENTS)
    check_range("pass_fee_cents", "Passgeld in Cent", rules.pass_fee_cents, 0, MAX_CENTS)
