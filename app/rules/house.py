"""What a table agrees on before it plays."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from app.language.phrases import phrase, pphrase
from app.rules.currencies import CURRENCIES, EURO, check_currency
from app.rules.errors import RuleError, check_range

BockTrigger = Literal[
    "sixty", "kontra_lost", "re", "grand_hand", "high_value", "all_passed", "schneider"
]
BockPattern = Literal["bock", "bock_then_ramsch", "alternating"]

MAX_POINTS = 100_000
MAX_CENTS = 10_000
MAX_LOSS_FEES = 20
MAX_RANK_FEES = 8
MAX_CAP_CENTS = 100_000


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
    stake_mode: Literal["pairs", "to_kitty"] = "pairs"
    """Whether each pair settles its difference, or each pays the kitty his gap to the winner."""
    list_fee_cents: int = 0
    """What the list costs everyone who sat through a deal."""
    rank_fee_cents: tuple[int, ...] = ()
    """What the first, second … rank costs. The last amount repeats."""
    fee_cap_cents: int | None = None
    """The most that one player pays the kitty for one list."""
    currency: str = field(default=EURO, metadata={"json_schema_extra": {"enum": [*CURRENCIES]}})
    """The unit of all amounts, as an ISO 4217 code in either letter case. Nothing is converted."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "currency", self.currency.upper())

    @property
    def has_stake_between_players(self) -> bool:
        return bool(self.stake_cents) and self.stake_mode == "pairs"

    @property
    def has_bock(self) -> bool:
        return self.bock_rounds or bool(self.bock_triggers)

    @property
    def has_fees(self) -> bool:
        """Whether anything is agreed that goes to the kitty."""
        amounts = (
            self.pass_fee_cents,
            self.list_fee_cents,
            *self.loss_fee_cents,
            *self.rank_fee_cents,
        )
        return any(amounts) or (bool(self.stake_cents) and self.stake_mode == "to_kitty")


_ADDED_MONEY = ("stake_mode", "list_fee_cents", "rank_fee_cents", "fee_cap_cents")
# Documents leave these out while they have their default, since earlier releases don't know them.
ADDED_RULES = (*_ADDED_MONEY, "currency")
# The currency is not among these: it tells no amount, and a kitty that is shown needs it.
MONEY_RULES = ("stake_cents", "loss_fee_cents", "pass_fee_cents", *_ADDED_MONEY)


def check_house_rules(rules: HouseRules) -> None:
    check_range("bierlachs_limit", phrase("Bierlachs-Grenze"), rules.bierlachs_limit, 1, MAX_POINTS)
    check_range("bock_high_value", phrase("Hoher Spielwert"), rules.bock_high_value, 1, MAX_POINTS)
    if rules.ramsch_cap is not None:
        check_range("ramsch_cap", phrase("Ramsch-Obergrenze"), rules.ramsch_cap, 1, MAX_POINTS)
    if len(set(rules.bock_triggers)) < len(rules.bock_triggers):
        raise RuleError("bock_triggers", phrase("Bockrunden: Ein Auslöser ist doppelt genannt."))
    check_currency(rules.currency)
    stake, cent = rules.stake_cents, CURRENCIES[rules.currency].cent
    if not (stake.is_finite() and 0 <= stake <= MAX_CENTS):
        raise RuleError(
            "stake_cents",
            phrase(
                "Einsatz: Möglich sind 0 bis %(most)s %(cent)s je Punkt.", most=MAX_CENTS, cent=cent
            ),
        )
    if stake != round(stake, 2):
        raise RuleError(
            "stake_cents", phrase("Einsatz: Höchstens zwei Nachkommastellen sind möglich.")
        )
    _check_fees("loss_fee_cents", phrase("Verlustgeld"), cent, rules.loss_fee_cents, MAX_LOSS_FEES)
    _check_fees("pass_fee_cents", phrase("Passgeld"), cent, (rules.pass_fee_cents,))
    _check_fees("list_fee_cents", phrase("Listengeld"), cent, (rules.list_fee_cents,))
    _check_fees("rank_fee_cents", phrase("Platzgeld"), cent, rules.rank_fee_cents, MAX_RANK_FEES)
    if rules.fee_cap_cents is not None:
        label = _in(phrase("Höchstbetrag"), cent)
        check_range("fee_cap_cents", label, rules.fee_cap_cents, 0, MAX_CAP_CENTS)


def _in(label: str, cent: str) -> str:
    return pphrase("unit", "%(label)s in %(cent)s", label=label, cent=cent)


def _check_fees(name: str, label: str, cent: str, fees: tuple[int, ...], most: int = 1) -> None:
    if len(fees) > most:
        raise RuleError(
            name,
            phrase("%(label)s: Höchstens %(most)s Beträge sind möglich.", label=label, most=most),
        )
    for fee in fees:
        check_range(name, _in(label, cent), fee, 0, MAX_CENTS)
