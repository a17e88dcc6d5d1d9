"""What one list gives each of its players, under whichever scoring the group may choose."""

from dataclasses import dataclass, replace

from app.rules.groups.letters import highest_games, letters
from app.rules.lists import SCORING_NAMES, Scoring
from app.rules.result import Result, Standing, rescore, took_part


@dataclass(frozen=True, kw_only=True, slots=True)
class Share:
    """One player's result on one list."""

    column: int
    """His index among the list's players."""
    totals: dict[Scoring, int]
    """A paper footer has none for Bierlachs."""
    won: int
    lost: int
    money_cents: int
    """By the list's own scoring, as is `fee_cents`."""
    fee_cents: int
    games: str
    """His own games in their order, as `letters` writes them. A paper footer has none."""
    highest: int
    """The value of the highest game that he won, or 0."""
    highest_name: str


def shares(result: Result) -> tuple[Share, ...]:
    """A share for each player who sat through a deal or was given points."""
    paper = result.list.totals is not None
    scored = {
        scoring: _under(result, scoring).players
        for scoring in SCORING_NAMES
        if not (paper and scoring == "bierlachs")
    }
    games, highest = letters(result), highest_games(result)
    return tuple(
        Share(
            column=column,
            totals={scoring: players[column].total for scoring, players in scored.items()},
            won=own.won,
            lost=own.lost,
            money_cents=own.money_cents,
            fee_cents=own.fee_cents,
            games=games[column],
            highest=highest[column][0],
            highest_name=highest[column][1],
        )
        for column, own in _counted(result)
    )


def totals_under(result: Result, scoring: Scoring) -> dict[str, int]:
    """By name: the totals that `shares` gives for this scoring."""
    if result.list.totals is not None and scoring == "bierlachs":
        return {}
    scored = _under(result, scoring).players
    return {own.name: scored[column].total for column, own in _counted(result)}


def _counted(result: Result) -> list[tuple[int, Standing]]:
    present = took_part(result)
    return [
        (column, own)
        for column, own in enumerate(result.players)
        if column in present or own.total or own.money_cents
    ]


def _under(result: Result, scoring: Scoring) -> Result:
    if scoring == result.list.scoring:
        return result
    # A row's outcome is the same in every scoring, so no deal is played again.
    other = replace(result, list=replace(result.list, scoring=scoring))
    return rescore(other, len(result.rows), ())
