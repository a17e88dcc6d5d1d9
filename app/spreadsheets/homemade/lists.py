"""Makes a list of one sitting's rows: games where they can be told, and else points rows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from app.rules import Deal, PassedDeal, Result, SkatList
from app.rules.deals import PointsDeal
from app.rules.table import MOST_SEATS, Table, dealer_for, playing
from app.rules.words import MAX_NOTE
from app.spreadsheets.cells import FileLine
from app.spreadsheets.draft import scored
from app.spreadsheets.homemade import seating, words
from app.spreadsheets.homemade.columns import FEWEST_PLAYERS
from app.spreadsheets.homemade.contents import Row
from app.spreadsheets.homemade.details import detailed
from app.spreadsheets.homemade.games import Game, Writing, ramsch


@dataclass(frozen=True)
class Built:
    result: Result
    rows: Sequence[Row]
    """For each of the list's rows, the one that it came from."""
    in_turn: bool
    """Whether the dealer could be made to rotate regularly."""

    @property
    def deals(self) -> Iterator[tuple[Row, Deal]]:
        return zip(self.rows, self.result.list.deals, strict=True)


def built(
    head: SkatList,
    rows: Sequence[Row],
    writing: Writing | None,
    header: FileLine,
    details: Mapping[str, int],
) -> Built:
    """Without a `writing`, no row is a game. `details` are the columns that `detailed` reads."""
    names = head.players
    seated = _seated(names, rows, writing)
    games = [_game(row, writing, seated) for row in rows]
    needs = [
        {seated.index(name) for name in _in_play(row, game)}
        for row, game in zip(rows, games, strict=True)
        if not row.extra
    ]
    in_turn = seating.in_turn(needs, len(seated))
    places = [
        (tuple(names.index(seated[seat]) for seat in table), names.index(seated[dealer]))
        for table, dealer in in_turn or seating.patched(needs, len(seated))
    ]
    deals: list[tuple[Row, Deal]] = []
    dealt = 0
    for row, game in zip(rows, games, strict=True):
        table, dealer = places[min(dealt, len(places) - 1)]
        dealt += not row.extra
        entries = {names.index(name): entry for name, entry in row.entries.items()}
        deal = None
        if game and (game.declarer or in_turn):
            deal = _played(row, game, names, entries, (table, dealer), details)
        elif writing and row.ramsch:
            deal = ramsch(entries)
        elif writing and not entries:
            deal = PassedDeal()
        if deal:
            deals.append((row, deal if deal.table else replace(deal, table=table, dealer=dealer)))
        else:
            deals += [(row, one) for one in _points(row, entries, len(names), (table, dealer))]
    last_table = places[-1][0]
    skat_list = replace(
        head,
        table=None if last_table == tuple(range(len(names))) else last_table,
        deals=tuple(deal for _, deal in deals),
    )
    origins = [row for row, _ in deals]
    result = scored(skat_list, [row.line for row in origins], {"players": header})
    return Built(result, origins, bool(in_turn))


def _seated(names: Sequence[str], rows: Sequence[Row], writing: Writing | None) -> list[str]:
    """Where defenders get numbers too, a name without any was not at the table."""
    scoring = {name for row in rows for name in row.entries}
    if writing and writing.scoring != "plain" and len(scoring) >= FEWEST_PLAYERS:
        return [name for name in names if name in scoring]
    return list(names)


def _game(row: Row, writing: Writing | None, seated: Sequence[str]) -> Game | None:
    if not writing or row.ramsch or row.extra:
        return None
    game = row.game or writing.game(row.entries)
    if not game or game.declarer:
        return game
    # In Bierlachs, the declarer is one of those who have not paid.
    spared = [name for name in seated if name not in row.entries]
    if writing.rules.bierlachs_dealer_pays:
        return replace(game, declarer=spared[0]) if len(spared) == 1 else None
    spared = [name for name in spared if name not in row.sitting_out] or spared
    return replace(game, declarer=spared[0]) if len(spared) == 1 else game


def _in_play(row: Row, game: Game | None) -> set[str]:
    """Who cannot have sat out."""
    few = set(row.entries) if len(row.entries) <= 3 else set()
    if not game:
        return few if row.ramsch else set()
    paying = few if game.won and len(few) == 2 else set()
    return paying | ({game.declarer} if game.declarer else set())


def _played(
    row: Row,
    game: Game,
    names: Sequence[str],
    entries: Mapping[int, int],
    place: seating.RowSeats,
    details: Mapping[str, int],
) -> Deal | None:
    table, dealer = place
    in_play = playing(table, dealer)
    if game.declarer:
        declarer = names.index(game.declarer)
    else:
        declarer = next(player for player in in_play if player not in entries)
    deal = detailed(game.deal(declarer), {t: row.line.at(column) for t, column in details.items()})
    if len(entries) > 2 and {declarer, *entries} != set(table):
        # All at the table get a number, so the row itself says who sat there.
        table = tuple(sorted({declarer, *entries}))
        dealer = dealer_for(table, dealer if dealer in table else table[0], (declarer,))
        return replace(deal, table=table, dealer=dealer)
    return deal if len(entries) > 2 or {declarer, *entries} <= set(in_play) else None


def _points(
    row: Row, entries: Mapping[int, int], players: int, place: seating.RowSeats
) -> list[PointsDeal]:
    """One points row, or two if more players have a number than a table seats."""
    label = "Ramsch" if row.ramsch else row.label
    note = "".join(filter(str.isprintable, label))[:MAX_NOTE]
    scorers, deals = list(entries), []
    for start in range(0, len(scorers) or 1, MOST_SEATS):
        some = scorers[start : start + MOST_SEATS]
        table, dealer = place
        if not set(some) <= set(table):
            table = _seating_of(some, table)
            dealer = dealer if dealer in table else table[0]
        deals.append(
            PointsDeal(
                points=tuple(entries[one] if one in some else 0 for one in range(players)),
                extra=row.extra or start > 0,
                note=note if words.kind(note) in ("word", "date") else "",
                table=table,
                dealer=dealer,
            )
        )
    return deals


def _seating_of(players: Sequence[int], table: Table) -> Table:
    staying = [player for player in table if player not in players]
    return tuple(sorted([*players, *staying][: max(len(table), len(players))]))
