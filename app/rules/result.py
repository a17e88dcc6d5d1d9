"""`score`: the one function whose result every screen, sheet and export shows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.rules.deals import Deal, PassedDeal, free_points, is_extra
from app.rules.errors import inside
from app.rules.lists import SkatList, Totals, checked_head
from app.rules.money import Payment, kitty_due, lead, payments, winnings
from app.rules.rows import Evening, NextDeal, PlayedRow
from app.rules.scorings import DEFENCE_BONUS, GAME_BONUS, rank_key, ranks, row_points


@dataclass(frozen=True, kw_only=True)
class Running:
    """One player's column after a row, as on paper: bonuses come in the footer."""

    points: int = 0
    """Game points, or in Bierlachs minus points."""
    won: int = 0
    lost: int = 0
    written: bool = False
    """Whether this row writes into the column."""


Columns = tuple[Running, ...]


@dataclass(frozen=True, kw_only=True)
class Standing:
    name: str
    game_points: int
    """The sum of his entries."""
    won: int
    lost: int
    game_bonus: int
    """Seeger-Fabian's (won − lost) × 50; otherwise 0."""
    others_lost: int
    """Games that others lost while he sat at the table."""
    defence_bonus: int
    """Seeger-Fabian's 40, 30 or 24 for each of those; otherwise 0."""
    total: int
    rank: int
    money_cents: int
    """What he gets from the others, or owes them if negative."""
    fee_cents: int
    """What he owes the kitty."""


@dataclass(frozen=True, kw_only=True)
class Result:
    list: SkatList
    """The list as it is stored: texts cleaned, and every deal's defaults filled in."""
    rows: tuple[PlayedRow, ...]
    running: tuple[Columns, ...]
    """For each row, every player's column."""
    players: tuple[Standing, ...]
    next: NextDeal
    played: int
    """The deals that count toward the length."""
    passed: int
    finished: bool
    losers: tuple[int, ...]
    """Who lost a finished Bierlachs."""
    payments: tuple[Payment, ...]
    kitty_cents: int


@dataclass(frozen=True)
class _Tally:
    """A list summed up, whether from its rows or from a paper footer."""

    totals: tuple[Totals, ...]
    others_lost: list[int]
    passed: list[int]
    points: list[dict[int, int]]
    present: set[int]
    """Who sat through a deal."""

    def absent(self, player: int) -> bool:
        """Whether the list has deals, and the player was at the table for none of them."""
        return bool(self.present) and player not in self.present


def score(skat_list: SkatList) -> Result:
    """Checks and scores the whole list. Raises RuleError if it is invalid."""
    return _score(checked_head(skat_list), (), ())


def rescore(old: Result, start: int, deals: Sequence[Deal]) -> Result:
    """`score` for the old list with its deals from index `start` on replaced by `deals`.

    The rows before `start` are reused, since no row depends on a later one.
    """
    head = checked_head(replace(old.list, deals=(*old.list.deals[:start], *deals)))
    return _score(head, old.rows[:start], old.running[:start])


def took_part(result: Result) -> set[int]:
    """Who sat through a deal. A paper footer counts as that, and an extra row does not."""
    return _present(result.list, result.rows)


def _present(head: SkatList, rows: Sequence[PlayedRow]) -> set[int]:
    if head.totals is not None:
        return set(head.seated)
    return {player for row in rows if not is_extra(row.deal) for player in row.table}


def _score(head: SkatList, known: Sequence[PlayedRow], running: Sequence[Columns]) -> Result:
    evening = Evening(head)
    rows = [evening.pass_by(row) for row in known]
    for index, deal in enumerate(head.deals[len(known) :], len(known)):
        with inside(f"deals.{index}"):
            rows.append(evening.play(deal))
    if head.totals is None:
        tally = _tally_rows(head, rows)
        played = sum(row.counts for row in rows)
        passed = sum(isinstance(row.deal, PassedDeal) for row in rows)
    else:
        games = sum(line.won + line.lost for line in head.totals)
        played = max(games, head.length or 0)
        passed = played - games
        tally = _tally_paper(head, head.totals, passed)
    players = _standings(head, tally)
    lowest = min(player.total for index, player in enumerate(players) if not tally.absent(index))
    bierlachs = head.scoring == "bierlachs"
    finished = (
        head.totals is not None
        or (head.length is not None and played >= head.length)
        or (bierlachs and -lowest >= head.rules.bierlachs_limit)
    )
    last_placed = tuple(
        index
        for index, player in enumerate(players)
        if player.total == lowest and not tally.absent(index)
    )
    return Result(
        list=replace(head, deals=tuple(row.deal for row in rows)),
        rows=tuple(rows),
        running=_running(head, rows, tally.points, running),
        players=players,
        next=evening.upcoming(head.seated),
        played=played,
        passed=passed,
        finished=finished,
        losers=last_placed if finished and bierlachs else (),
        payments=payments([player.money_cents for player in players]),
        kitty_cents=sum(player.fee_cents for player in players),
    )


def _tally_rows(head: SkatList, rows: list[PlayedRow]) -> _Tally:
    players = range(len(head.players))
    game_points, others_lost, passed = ([0] * len(players) for _ in range(3))
    verdicts: Counter[tuple[int, bool | None]] = Counter()
    for row in rows:
        for player, number in free_points(row.deal).items():
            game_points[player] += number
        for player in row.table:
            if player in row.scorers:
                game_points[player] += row.outcome.entry
                verdicts[player, row.outcome.won] += 1
            else:
                others_lost[player] += row.outcome.won is False
                passed[player] += isinstance(row.deal, PassedDeal)
    totals = tuple(
        Totals(game_points=game_points[p], won=verdicts[p, True], lost=verdicts[p, False])
        for p in players
    )
    points = [row_points(row, head.scoring, head.rules) for row in rows]
    return _Tally(totals, others_lost, passed, points, _present(head, rows))


def _tally_paper(head: SkatList, totals: tuple[Totals, ...], passed: int) -> _Tally:
    all_lost = sum(line.lost for line in totals)
    players, seated = range(len(totals)), head.seated
    others_lost = [(all_lost - totals[player].lost) * (player in seated) for player in players]
    points = {player: totals[player].game_points for player in seated}
    if head.scoring == "seeger_fabian":
        for player in seated:
            points[player] += GAME_BONUS * (totals[player].won - totals[player].lost)
            points[player] += DEFENCE_BONUS[len(seated)] * others_lost[player]
    passes = [passed * (player in seated) for player in players]
    return _Tally(totals, others_lost, passes, [points], _present(head, ()))


def _standings(head: SkatList, tally: _Tally) -> tuple[Standing, ...]:
    bonuses = head.scoring == "seeger_fabian"
    totals = [
        sum(row.get(player, 0) for row in tally.points) for player in range(len(head.players))
    ]
    lines = list(zip(totals, tally.totals, strict=True))
    rank = ranks(
        [
            (tally.absent(player), *rank_key(head.scoring, total, line.won, line.lost))
            for player, (total, line) in enumerate(lines)
        ]
    )
    money, dues = _money(head, tally, rank)
    standings = []
    for player, (total, line) in enumerate(lines):
        game_bonus = GAME_BONUS * (line.won - line.lost) if bonuses else 0
        standings.append(
            Standing(
                name=head.players[player],
                game_points=line.game_points,
                won=line.won,
                lost=line.lost,
                game_bonus=game_bonus,
                others_lost=tally.others_lost[player],
                defence_bonus=total - line.game_points - game_bonus if bonuses else 0,
                total=total,
                rank=rank[player],
                money_cents=money[player],
                fee_cents=dues[player],
            )
        )
    return tuple(standings)


def _money(head: SkatList, tally: _Tally, rank: list[int]) -> tuple[list[int], list[int]]:
    """What each player gets from the others, and what he owes the kitty."""
    rules, count = head.rules, len(head.players)
    money, dues = [0] * count, [0] * count
    if rules.has_stake_between_players:
        staked = [{p: row[p] for p in row if p in tally.present} for row in tally.points]
        money = winnings(staked, count, rules.stake_cents)
    for player in tally.present if rules.has_fees else ():
        dues[player] = kitty_due(
            rules,
            lost=tally.totals[player].lost,
            passed=tally.passed[player],
            rank=rank[player],
            behind=lead(tally.points, rank.index(1), player),
        )
    return money, dues


def _running(
    head: SkatList, rows: list[PlayedRow], points: list[dict[int, int]], known: Sequence[Columns]
) -> tuple[Columns, ...]:
    columns = known[-1] if known else [Running()] * len(head.players)
    running = list(known)
    for row, gained in zip(rows[len(known) :], points[len(known) :], strict=False):
        if head.scoring == "bierlachs":
            written = {player: minus for player, minus in gained.items() if minus}
        else:
            written = dict.fromkeys(row.scorers, row.outcome.entry) | free_points(row.deal)
        columns = [
            Running(
                points=column.points + written.get(player, 0),
                won=column.won + (player in row.scorers and row.outcome.won is True),
                lost=column.lost + (player in row.scorers and row.outcome.won is False),
                written=player in written,
            )
            for player, column in enumerate(columns)
        ]
        running.append(tuple(columns))
    return tuple(running)
