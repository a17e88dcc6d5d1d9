"""The prizes that a competition offers, and the scale that divides its pot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Literal, NamedTuple

from app.language.phrases import phrase
from app.rules.categories import category_key
from app.rules.currencies import EURO, money
from app.rules.errors import RuleError, check_range, inside
from app.rules.words import MAX_NAME, MAX_TITLE, check_visible, clean_text

PrizeKind = Literal["place", "category", "team", "tandem", "series"]

MAX_ENTRY_FEE_CENTS = 100_000
MAX_PRIZE_CENTS = 10_000_000
MAX_SHARES = 250
MAX_SHARE = 100_000
MAX_PRIZES = 300
_LAST_PLACE = 1000
_LAST_SERIES = 9999
_PLAYERS_PER_PRIZE = 4


class Contest(NamedTuple):
    """One ranking in which prizes are won."""

    kind: PrizeKind = "place"
    category: str = ""
    series: int | None = None


@dataclass(frozen=True, kw_only=True)
class Prize:
    """A prize beside the scale: cash, something in kind, or both."""

    kind: PrizeKind = "place"
    """What it is won in: the standings, a category of them, the teams, the tandems or a series."""
    place: int = 1
    category: str = ""
    """For the kind `category`."""
    series: int | None = None
    """For the kind `series`: its number. Null is each player's best of all series."""
    cents: int = 0
    item: str = ""
    """A prize in kind."""

    @property
    def contest(self) -> Contest:
        return Contest(self.kind, self.category, self.series)


def check_amount(
    field: str, label: str, cents: int, lowest: int, highest: int, currency: str
) -> None:
    if not lowest <= cents <= highest:
        raise RuleError(
            field,
            phrase(
                "%(label)s: Möglich sind %(lowest)s bis %(highest)s.",
                label=label,
                lowest=money(lowest, currency),
                highest=money(highest, currency),
            ),
        )


def check_shares(shares: Sequence[Decimal]) -> None:
    if len(shares) > MAX_SHARES:
        raise RuleError(
            "prize_shares",
            phrase("Preisstaffel: Möglich sind bis zu %(most)s Plätze.", most=MAX_SHARES),
        )
    for place, share in enumerate(map(Decimal, shares), 1):
        if not (share.is_finite() and 0 < share <= MAX_SHARE and share == round(share, 2)):
            raise RuleError(
                "prize_shares",
                phrase(
                    "Preisstaffel, Platz %(place)s: Möglich sind 0,01 bis %(most)s, mit höchstens "
                    "zwei Stellen nach dem Komma.",
                    place=place,
                    most=MAX_SHARE,
                ),
            )


def check_amounts(amounts: Sequence[int], currency: str = EURO) -> None:
    field = "prize_amounts_cents"
    if len(amounts) > MAX_SHARES:
        raise RuleError(
            field, phrase("Preisstaffel: Möglich sind bis zu %(most)s Plätze.", most=MAX_SHARES)
        )
    for place, cents in enumerate(amounts, 1):
        check_amount(
            field,
            phrase("Preisstaffel, Platz %(place)s", place=place),
            cents,
            1,
            MAX_PRIZE_CENTS,
            currency,
        )


def checked_prizes(prizes: Sequence[Prize], currency: str = EURO) -> tuple[Prize, ...]:
    """A category is spelt as its first prize has it, so that its prizes form one contest."""
    if len(prizes) > MAX_PRIZES:
        raise RuleError(
            "prizes", phrase("Preise: Möglich sind höchstens %(most)s.", most=MAX_PRIZES)
        )
    spellings: dict[str, str] = {}
    checked = []
    for index, prize in enumerate(prizes):
        with inside(f"prizes.{index}"):
            clean = checked_prize(prize, currency)
        category = spellings.setdefault(category_key(clean.category), clean.category)
        checked.append(replace(clean, category=category))
    return tuple(checked)


def checked_prize(prize: Prize, currency: str = EURO) -> Prize:
    check_range("place", phrase("Platz"), prize.place, 1, _LAST_PLACE)
    check_amount("cents", phrase("Betrag"), prize.cents, 0, MAX_PRIZE_CENTS, currency)
    category = clean_text("category", phrase("Kategorie"), prize.category, MAX_NAME)
    item = clean_text("item", phrase("Sachpreis"), prize.item, MAX_TITLE)
    check_visible("category", phrase("Kategorie"), category)
    check_visible("item", phrase("Sachpreis"), item)
    if prize.kind == "category" and not category:
        raise RuleError(
            "category", phrase("Kategorie: Bitte angeben, für wen der Preis ist, etwa Damen.")
        )
    if prize.kind != "category" and category:
        raise RuleError(
            "category", phrase("Kategorie: Sie gehört nur zu einem Preis für eine Kategorie.")
        )
    if prize.series is not None:
        if prize.kind != "series":
            raise RuleError(
                "series", phrase("Serie: Sie gehört nur zu einem Preis für eine Serie.")
            )
        check_range("series", phrase("Serie"), prize.series, 1, _LAST_SERIES)
    if not (prize.cents or item):
        raise RuleError(
            "cents", phrase("Betrag: Bitte einen Betrag oder einen Sachpreis eingeben.")
        )
    return replace(prize, category=category, item=item)


def scale(cents: int, shares: Sequence[Decimal]) -> list[int]:
    """Each place's prize, rounded down to whole units. First place gets the rest."""
    weights = [Fraction(share) for share in shares]
    whole = sum(weights)
    others = [cents * weight // (whole * 100) * 100 for weight in weights[1:]]
    return [cents - sum(others), *others] if weights else []


def proposed_shares(players: int) -> tuple[Decimal, ...]:
    """A scale for so many players, whose weights add up to their number.

    About every fourth player wins, so a weight is a multiple of the entry fee. Each winner gets his
    fee back, and the remainder falls off as 1/2, 1/3, 1/4 and so on.
    """
    places = min(max(players // _PLAYERS_PER_PRIZE, 3), max(players // 2, 1), MAX_SHARES)
    falling = [Fraction(1, place + 1) for place in range(1, places + 1)]
    spare, whole = max(players - places, 0), sum(falling)
    tenths = [10 + int(10 * spare * part / whole) for part in falling[1:]]
    return tuple(Decimal(one) / 10 for one in [10 * max(players, 1) - sum(tenths), *tenths])
