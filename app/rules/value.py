"""The value of a suit game, Grand or Null, with the overbid check."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache

from app.language.phrases import joined, phrase, pphrase
from app.rules.deals import GameDeal, LostAs, ValueDeal
from app.rules.errors import RuleError
from app.rules.games import (
    BASE_VALUES,
    GAME_VALUES,
    Game,
    TrumpGame,
    base_value,
    declared_name,
    game_name,
    level_to_reach,
    most_spitzen,
    null_value,
)
from app.rules.outcome import Outcome, declarer_entry, doubled, doubling_names, explained
from app.rules.verdict import augen_needed, is_schneider, won_in_play

LEVEL_NAMES: dict[str, str] = {
    "hand": phrase("Hand"),
    "schneider": phrase("Schneider"),
    "schneider_announced": phrase("angesagt"),
    "schwarz": phrase("Schwarz"),
    "schwarz_announced": phrase("angesagt"),
    "ouvert": phrase("ouvert"),
}
_NOT_ALL_TRICKS = phrase("Nicht alle Stiche gemacht.")
_KEPT_OUTCOMES = 4096


@dataclass(frozen=True)
class _Count:
    base: int
    value: int
    levels: tuple[str, ...]
    label: str
    spoken: str
    overbid_reason: str = ""


def game_outcome(deal: GameDeal, grand_base: int) -> Outcome:
    """The outcome of a game that `checked_game` has passed."""
    count = _count(deal, grand_base)
    won = won_in_play(deal) and not count.overbid_reason
    reason = "" if won else count.overbid_reason or _augen_reason(deal)
    return _outcome(deal.game, count, deal.doublings, reason, bock=deal.bock, won=won)


@lru_cache(_KEPT_OUTCOMES)
def _outcome(
    game: Game, count: _Count, doublings: int, reason: str, *, bock: bool | None, won: bool
) -> Outcome:
    """Cached, since the same games recur on every list and their phrases take time and memory."""
    overbid = bool(count.overbid_reason)
    names = doubling_names(doublings, bock=bock)
    worth, spoken = doubled(count.value, count.spoken, names)
    entry = declarer_entry(worth, won=won)
    named = spoken if game == "null" else joined(" ", [game_name(game), spoken])
    return Outcome(
        value=count.value,
        entry=entry,
        won=won,
        overbid=overbid,
        base=count.base,
        levels=count.levels,
        label=joined(", ", [count.label, *([phrase("überreizt")] if overbid else []), *names]),
        spoken=spoken,
        reason=reason,
        text=explained(named, entry, reason),
    )


def value_outcome(deal: ValueDeal) -> Outcome:
    """The outcome of a game that is known only by its value."""
    if deal.value not in GAME_VALUES:
        raise RuleError("value", phrase("Spielwert: Kein Spiel zählt %(value)s.", value=deal.value))
    names = doubling_names(deal.doublings, bock=deal.bock)
    label = phrase("Spielwert %(value)s", value=deal.value)
    worth, spoken = doubled(deal.value, label, names)
    entry = declarer_entry(worth, won=deal.won)
    return Outcome(
        value=deal.value,
        entry=entry,
        won=deal.won,
        label=joined(", ", [label, *names]),
        spoken=spoken,
        text=explained(spoken, entry),
    )


def given_up_value(lost_as: LostAs, bid: int, grand_base: int, *, hand: bool) -> int:
    """What a game counts that is given up at `bid` without being played."""
    base = base_value(lost_as.game, grand_base)
    return base * max(lost_as.spitzen + 1 + hand, level_to_reach(bid, base))


def cheapest_lost_as(spitzen: int, bid: int, grand_base: int, *, hand: bool) -> LostAs:
    """The game to propose for an overbid Null."""
    games = [game for game in BASE_VALUES if spitzen <= most_spitzen(game)]
    return min(
        (LostAs(game=game, spitzen=spitzen) for game in games),
        key=lambda lost_as: given_up_value(lost_as, bid, grand_base, hand=hand),
    )


def _levels(deal: GameDeal) -> tuple[str, ...]:
    # An announcement counts the level that it promises, whether met or missed.
    by_augen = deal.augen is not None and is_schneider(deal.augen)
    counted = {
        "hand": deal.hand,
        "schneider": deal.schneider or deal.schneider_announced or by_augen,
        "schneider_announced": deal.schneider_announced,
        "schwarz": deal.schwarz or deal.schwarz_announced,
        "schwarz_announced": deal.schwarz_announced,
        "ouvert": deal.ouvert,
    }
    return tuple(level for level, counts in counted.items() if counts)


def _count(deal: GameDeal, grand_base: int) -> _Count:
    if deal.game != "null":
        base = base_value(deal.game, grand_base)
        count = _count_trumps(deal.game, base, deal.spitzen or 0, _levels(deal), ohne=deal.ohne)
        if deal.bid is None or deal.bid <= count.value:
            return count
        return _overbid(count, deal.bid, base, level_to_reach(deal.bid, base) * base, None)
    count = _count_null(hand=deal.hand, ouvert=deal.ouvert)
    if deal.bid is None or deal.lost_as is None:
        return count
    raised = given_up_value(deal.lost_as, deal.bid, grand_base, hand=deal.hand)
    base = base_value(deal.lost_as.game, grand_base)
    return _overbid(count, deal.bid, base, raised, deal.lost_as.game)


@cache
def _count_trumps(
    game: TrumpGame, base: int, spitzen: int, levels: tuple[str, ...], *, ohne: bool
) -> _Count:
    if ohne:
        run = pphrase("matadors", "ohne %(spitzen)s", spitzen=spitzen)
    else:
        run = pphrase("matadors", "mit %(spitzen)s", spitzen=spitzen)
    first = spitzen + 1
    steps = [
        pphrase("sum", "Spiel %(level)s", level=first),
        *(joined(" ", [LEVEL_NAMES[name], level]) for level, name in enumerate(levels, first + 1)),
    ]
    value = base * (first + len(levels))
    spoken = pphrase(
        "sum",
        "%(steps)s × %(base)s = %(value)s",
        steps=joined(", ", [run, *steps]),
        base=base,
        value=value,
    )
    return _Count(base, value, levels, _label(game, run, levels), spoken)


@cache
def _count_null(*, hand: bool, ouvert: bool) -> _Count:
    value = null_value(hand=hand, ouvert=ouvert)
    label = declared_name("null", hand=hand, ouvert=ouvert)
    levels = ("hand",) * hand + ("ouvert",) * ouvert
    return _Count(value, value, levels, label, joined(" = ", [label, value]))


def _overbid(count: _Count, bid: int, base: int, raised: int, lost_as: TrumpGame | None) -> _Count:
    verdict = phrase("überreizt")
    if lost_as:
        verdict = phrase("überreizt als %(game)s", game=game_name(lost_as))
    return replace(
        count,
        base=base,
        value=raised,
        spoken=joined("", [count.spoken, ", ", verdict, f" {raised // base} × {base} = {raised}"]),
        overbid_reason=phrase(
            "Überreizt: %(bid)s gereizt, das Spiel zählt nur %(value)s.", bid=bid, value=count.value
        ),
    )


def _label(game: TrumpGame, run: str, levels: tuple[str, ...]) -> str:
    name = declared_name(game, hand="hand" in levels, ouvert="ouvert" in levels)
    words: list[str] = [joined(" ", [name, run])]
    if "ouvert" in levels:
        return words[0]
    schwarz = [LEVEL_NAMES["schwarz"]] if "schwarz" in levels else []
    if "schwarz_announced" in levels:
        words.append(phrase("Schwarz angesagt"))
    elif "schneider_announced" in levels:
        words += [phrase("Schneider angesagt"), *schwarz]
    elif "schneider" in levels:
        words += schwarz or [LEVEL_NAMES["schneider"]]
    return joined(", ", words)


def _augen_reason(deal: GameDeal) -> str:
    if deal.augen is None:
        return ""
    if deal.schwarz_announced:
        return _NOT_ALL_TRICKS
    if deal.augen >= augen_needed(deal):
        return phrase("Mit %(augen)s Augen aufgegeben.", augen=deal.augen)
    return phrase(
        "%(augen)s Augen, nötig waren %(needed)s.", augen=deal.augen, needed=augen_needed(deal)
    )
