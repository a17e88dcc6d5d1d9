"""Help with bidding: what a hand of cards is worth in each game."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from app.language.phrases import joined, phrase
from app.rules.deals import LostAs
from app.rules.errors import RuleError
from app.rules.games import (
    BASE_VALUES,
    BIDS,
    Game,
    TrumpGame,
    base_value,
    check_bid,
    declared_name,
    game_name,
    level_to_reach,
    null_value,
)
from app.rules.house import HouseRules
from app.rules.value import given_up_value
from app.rules.words import either, points

SUITS: dict[str, TrumpGame] = {"C": "kreuz", "S": "pik", "H": "herz", "D": "karo"}
RANKS = "ATKQ987"
JACKS = tuple(f"{suit}J" for suit in SUITS)
CARDS = (*JACKS, *(suit + rank for suit in SUITS for rank in RANKS))
DEALT = 10
WITH_SKAT = 12
IN_SKAT = WITH_SKAT - DEALT

# The easiest way to gain one level, two levels and so on: `_IN_PLAY` after picking up the Skat,
# `_ANNOUNCED` in a Hand game.
_IN_PLAY = (phrase("Schneider"), phrase("Schwarz"))
_ANNOUNCED = (
    phrase("Schneider"),
    phrase("Schneider angesagt"),
    phrase("Schneider angesagt und Schwarz"),
    phrase("Schwarz angesagt"),
    phrase("ouvert"),
)


@dataclass(frozen=True, kw_only=True)
class Spitzen:
    spitzen: int
    ohne: bool


@dataclass(frozen=True, kw_only=True)
class SkatRisk:
    """A trump that would shorten an "ohne" run if it lay in the Skat, and the value then."""

    card: str
    value: int


@dataclass(frozen=True, kw_only=True)
class HandGame(Spitzen):
    game: TrumpGame
    value: int
    """Base × (Spitzen + 1 + Hand): the highest bid that winning alone reaches."""
    with_hand: int | None
    """Null where Hand is counted already, or the Skat has been picked up."""
    with_schneider: int
    with_both: int | None
    skat_risks: tuple[SkatRisk, ...]
    warning: str
    """The risks in a sentence."""
    advice: str
    """Whether the game reaches the bid, or what it would take. Empty without a bid."""


@dataclass(frozen=True, kw_only=True)
class NullGame:
    label: str
    value: int


@dataclass(frozen=True, kw_only=True)
class CheapestLoss:
    entry: int
    games: tuple[Game, ...]
    text: str


@dataclass(frozen=True, kw_only=True)
class BiddingHelp:
    games: tuple[HandGame, ...]
    """From Karo to Grand."""
    null_games: tuple[NullGame, ...]
    """Those that can still be played and reach the bid."""
    cheapest_loss: CheapestLoss
    """The games that cost least when given up at the bid, or without one at 18."""


def trumps(game: TrumpGame, rules: HouseRules) -> tuple[str, ...]:
    """The cards that count as Spitzen, from the top."""
    suits = [] if rules.jacks_only else [suit for suit in SUITS if SUITS[suit] == game]
    return (*JACKS, *(suit + rank for suit in suits for rank in RANKS))


def spitzen_of(cards: Collection[str], game: TrumpGame, rules: HouseRules) -> Spitzen:
    """The run of top trumps held or lacked. Any card that is not named counts as lacked."""
    in_hand = [card in cards for card in trumps(game, rules)]
    ohne = not in_hand[0]
    return Spitzen(spitzen=[*in_hand, ohne].index(ohne), ohne=ohne)


def bidding_help(
    cards: Sequence[str],
    bid: int | None,
    rules: HouseRules,
    *,
    hand: bool,
    skat: Sequence[str] = (),
    single_loss: bool = False,
) -> BiddingHelp:
    """What each game is worth, given some or all of a player's cards and what he saw of the Skat.

    More than ten `cards` include the Skat too. With `single_loss` a lost game counts only once.
    """
    if len(skat) > IN_SKAT:
        raise RuleError(
            "skat",
            phrase("Skat: Dort liegen nur %(most)s Karten. Bitte eine abwählen.", most=IN_SKAT),
        )
    cards = [*cards, *skat]
    _check_cards(cards)
    check_bid(bid)
    seen = max(len(skat), len(cards) - DEALT)
    games = tuple(_game(cards, game, bid, rules, hand=hand, seen=seen) for game in BASE_VALUES)
    as_hand = [hand] if hand or seen else [False, True]
    nulls = (_null(hand=h, ouvert=ouvert) for ouvert in (False, True) for h in as_hand)
    return BiddingHelp(
        games=games,
        null_games=tuple(null for null in nulls if null.value >= (bid or 0)),
        cheapest_loss=_cheapest_loss(
            games, bid or BIDS[0], rules, hand=hand, times=1 if single_loss else 2
        ),
    )


def _check_cards(cards: Sequence[str]) -> None:
    if len(cards) > WITH_SKAT:
        raise RuleError(
            "cards", phrase("Karten: Mit dem Skat sind es höchstens %(most)s.", most=WITH_SKAT)
        )
    if not set(cards) <= set(CARDS):
        raise RuleError(
            "cards",
            phrase("Karten: Erwartet wird die Farbe (C S H D), dann der Rang (A T K Q J 9 8 7)."),
        )
    if len(set(cards)) < len(cards):
        raise RuleError("cards", phrase("Karten: Eine Karte ist doppelt genannt."))


def _null(*, hand: bool, ouvert: bool) -> NullGame:
    label = declared_name("null", hand=hand, ouvert=ouvert)
    return NullGame(label=label, value=null_value(hand=hand, ouvert=ouvert))


def _game(
    cards: Sequence[str],
    game: TrumpGame,
    bid: int | None,
    rules: HouseRules,
    *,
    hand: bool,
    seen: int,
) -> HandGame:
    """`seen` is how many cards of the Skat are known. Seeing one rules out a Hand game."""
    base = base_value(game, rules.grand_base)

    def value_with(*found: str) -> int:
        return base * (spitzen_of([*cards, *found], game, rules).spitzen + 1 + hand)

    run, value = spitzen_of(cards, game, rules), value_with()
    unseen = trumps(game, rules) if seen < IN_SKAT else ()
    risks = tuple(SkatRisk(card=c, value=value_with(c)) for c in unseen if value_with(c) < value)
    may_add_hand = not (hand or seen)
    advice = ""
    if bid:
        missing = level_to_reach(bid, base) - value // base
        advice = _advice(bid, missing, hand=hand, may_add_hand=may_add_hand)
    return HandGame(
        game=game,
        spitzen=run.spitzen,
        ohne=run.ohne,
        value=value,
        with_hand=value + base if may_add_hand else None,
        with_schneider=value + base,
        with_both=value + 2 * base if may_add_hand else None,
        skat_risks=risks,
        warning=_warning(risks),
        advice=advice,
    )


def _warning(risks: Sequence[SkatRisk]) -> str:
    """The risks in a sentence. The black jacks are named together: either leaves one Spitze."""
    if not risks:
        return ""
    red = [
        phrase("mit %(suit)s-Bube %(value)s", suit=game_name(SUITS[risk.card[0]]), value=risk.value)
        for risk in risks[2 : len(JACKS)]
    ]
    trump = [
        phrase("mit einem hohen Trumpf ab %(value)s", value=risk.value)
        for risk in risks[len(JACKS) :][:1]
    ]
    values = joined(", ", [risks[0].value, *red, *trump])
    return phrase("Mit Kreuz- oder Pik-Bube im Skat nur %(values)s.", values=values)


def _advice(bid: int, missing: int, *, hand: bool, may_add_hand: bool) -> str:
    if missing <= 0:
        return phrase("Reicht für %(bid)s.", bid=bid)
    ladders: list[Sequence[str]] = [_ANNOUNCED if hand else _IN_PLAY]
    if may_add_hand:
        ladders.append(
            [phrase("Hand"), *(phrase("Hand plus %(way)s", way=way) for way in _ANNOUNCED)]
        )
    ways = [ladder[missing - 1] for ladder in ladders if missing <= len(ladder)]
    if not ways:
        return phrase("Reicht nicht für %(bid)s.", bid=bid)
    if len(ways) == 1:
        return phrase("Reicht für %(bid)s nur mit %(way)s.", bid=bid, way=ways[0])
    return phrase(
        "Reicht für %(bid)s nur mit %(way)s oder mit %(other)s.",
        bid=bid,
        way=ways[0],
        other=ways[1],
    )


def _cheapest_loss(
    games: Sequence[HandGame], bid: int, rules: HouseRules, *, hand: bool, times: int
) -> CheapestLoss:
    costs: list[tuple[Game, str, int]] = []
    for each in games:
        lost_as = LostAs(game=each.game, spitzen=each.spitzen)
        value = given_up_value(lost_as, bid, rules.grand_base, hand=hand)
        costs.append((each.game, game_name(each.game), value))
    nulls = (_null(hand=hand, ouvert=ouvert) for ouvert in (False, True))
    costs += [("null", null.label, null.value) for null in nulls if null.value >= bid]
    least = min(value for _, _, value in costs)
    cheapest = {game: label for game, label, value in costs if value == least}
    return CheapestLoss(
        entry=-times * least,
        games=tuple(cheapest),
        text=phrase(
            "Aufgeben kostet am wenigsten als %(games)s: %(entry)s.",
            games=either([*cheapest.values()]),
            entry=points(-times * least),
        ),
    )
