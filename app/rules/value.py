"""The value of a suit game, Grand or Null, with the overbid check."""

from dataclasses import dataclass, replace

from app.rules.deals import GameDeal, LostAs, ValueDeal
from app.rules.errors import RuleError
from app.rules.games import (
    BASE_VALUES,
    GAME_VALUES,
    TrumpGame,
    base_value,
    game_name,
    level_to_reach,
    most_spitzen,
    null_value,
)
from app.rules.outcome import Outcome, declarer_entry, doubled, doubling_names, explained
from app.rules.verdict import augen_needed, is_schneider, won_in_play

LEVEL_NAMES = {
    "hand": "Hand",
    "schneider": "Schneider",
    "schneider_announced": "angesagt",
    "schwarz": "Schwarz",
    "schwarz_announced": "angesagt",
    "ouvert": "ouvert",
}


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
    if deal.game == "null":
        count, name = _count_null(deal, grand_base), ""
    else:
        count, name = _count_trumps(deal, deal.game, grand_base), f"{game_name(deal.game)} "
    overbid = bool(count.overbid_reason)
    won = won_in_play(deal) and not overbid
    names = doubling_names(deal.doublings, bock=deal.bock)
    worth, spoken = doubled(count.value, count.spoken, names)
    entry = declarer_entry(worth, won=won)
    reason = "" if won else count.overbid_reason or _augen_reason(deal)
    return Outcome(
        value=count.value,
        entry=entry,
        won=won,
        overbid=overbid,
        base=count.base,
        levels=count.levels,
        label=", ".join([count.label, *(["überreizt"] if overbid else []), *names]),
        spoken=spoken,
        reason=reason,
        text=explained(name + spoken, entry, reason),
    )


def value_outcome(deal: ValueDeal) -> Outcome:
    """The outcome of a game that is known only by its value."""
    if deal.value not in GAME_VALUES:
        raise RuleError("value", f"Spielwert: Kein Spiel zählt {deal.value}.")
    names = doubling_names(deal.doublings, bock=deal.bock)
    label = f"Spielwert {deal.value}"
    worth, spoken = doubled(deal.value, label, names)
    entry = declarer_entry(worth, won=deal.won)
    return Outcome(
        value=deal.value,
        entry=entry,
        won=deal.won,
        label=", ".join([label, *names]),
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


def _count_trumps(deal: GameDeal, game: TrumpGame, grand_base: int) -> _Count:
    base, levels = base_value(game, grand_base), _levels(deal)
    spitzen = f"{'ohne' if deal.ohne else 'mit'} {deal.spitzen}"
    first = (deal.spitzen or 0) + 1
    steps = ["Spiel", *(LEVEL_NAMES[level] for level in levels)]
    value = base * (first + len(levels))
    said = ", ".join(f"{step} {level}" for level, step in enumerate(steps, first))
    count = _Count(
        base, value, levels, _label(deal, spitzen, levels), f"{spitzen}, {said} × {base} = {value}"
    )
    if deal.bid is None or deal.bid <= value:
        return count
    return _overbid(count, deal.bid, base, level_to_reach(deal.bid, base) * base, "")


def _count_null(deal: GameDeal, grand_base: int) -> _Count:
    value = null_value(hand=deal.hand, ouvert=deal.ouvert)
    label = "Null" + " ouvert" * deal.ouvert + " Hand" * deal.hand
    count = _Count(value, value, ("hand",) * deal.hand + ("ouvert",) * deal.ouvert, label, "")
    count = replace(count, spoken=f"{label} = {value}")
    if deal.bid is None or deal.lost_as is None:
        return count
    raised = given_up_value(deal.lost_as, deal.bid, grand_base, hand=deal.hand)
    base = base_value(deal.lost_as.game, grand_base)
    return _overbid(count, deal.bid, base, raised, f"als {game_name(deal.lost_as.game)} ")


def _overbid(count: _Count, bid: int, base: int, raised: int, counted_as: str) -> _Count:
    raised_sum = f"{counted_as}{raised // base} × {base} = {raised}"
    return replace(
        count,
        base=base,
        value=raised,
        spoken=f"{count.spoken}, überreizt {raised_sum}",
        overbid_reason=f"Überreizt: {bid} gereizt, das Spiel zählt nur {count.value}.",
    )


def _label(deal: GameDeal, spitzen: str, levels: tuple[str, ...]) -> str:
    if deal.ouvert:
        return f"{game_name(deal.game)} ouvert {spitzen}"
    words = [f"{game_name(deal.game)}{' Hand' * deal.hand} {spitzen}"]
    if deal.schwarz_announced:
        words.append("Schwarz angesagt")
    elif deal.schneider_announced:
        words += ["Schneider angesagt", *(["Schwarz"] if deal.schwarz else [])]
    elif "schneider" in levels:
        words.append("Schwarz" if deal.schwarz else "Schneider")
    return ", ".join(words)


def _augen_reason(deal: GameDeal) -> str:
    if deal.augen is None:
        return ""
    if deal.schwarz_announced:
        return "Nicht alle Stiche gemacht."
    if deal.augen >= augen_needed(deal):
        return f"Mit {deal.augen} Augen aufgegeben."
    return f"{deal.augen} Augen, nötig waren {augen_needed(deal)}."
