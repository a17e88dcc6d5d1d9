"""How the organiser's changes alter a table's list. Nothing here touches the database."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from app.documents import deal_json, head_json, read_deal, read_list
from app.language import phrase
from app.rules import Deal, Result, RuleError, SkatList, Totals, score
from app.rules.competition import Player, Terms, list_title
from app.rules.lists import MAX_DEALS, checked_head
from app.rules.moves import move_of
from app.rules.paper import check_footer
from app.rules.reseating import laid_out
from app.rules.seating import length_with
from app.rules.table import MOST_SEATS
from app.store.changes import Step
from app.store.competitions.table_lists import LockedList
from app.store.errors import Conflict
from app.store.lists.edits import OVERTAKEN, with_id
from app.store.place import Place


def under_terms(locked: LockedList, old: Terms, new: Terms) -> tuple[SkatList, Place]:
    """The list's head and place under the `new` terms.

    New house rules do not apply to a closed series, whose money is already paid. A new number of
    rounds applies neither to a closed series nor to a list that has been started. A new
    currency applies to all, since their fees are added up.
    """
    place = replace(locked.place, title=new.title)
    title = list_title(new.title, place.series, place.table)
    head = replace(locked.head, title=title, scoring=new.scoring)
    if new.scoring == "bierlachs" and head.totals is not None:
        raise RuleError(
            "scoring",
            phrase(
                "Wertung: Bierlachs braucht einzelne Spiele, aber Tisch %(table)s in Serie "
                "%(series)s hat nur Summen.",
                table=place.table,
                series=place.series,
            ),
        )
    if new.rules != old.rules and not place.closed:
        head = replace(head, rules=new.rules)
    head = replace(head, rules=replace(head.rules, currency=new.rules.currency))
    if new.rounds != old.rounds and not (place.closed or locked.started):
        length = place.line_up(score(head)).length(new.rounds)
        place = replace(place, length=length, rounds=new.rounds)
        head = replace(head, length=place.length, agreed_length=None)
    return head, place


def reseated(
    locked: LockedList,
    result: Result,
    leaves: Player | None,
    joins: Player | None,
    played: bool | None,
) -> tuple[SkatList, Place]:
    """Changes the seats from now on. `table_moves` handles a move with a deal number.

    A player who leaves keeps his column if the table has begun to play. A list without rows does
    not show that, since its deals may be on paper or in a phone's outbox, so `played` must say.
    """
    head, place = locked.head, locked.place
    if head.totals is not None:
        raise Conflict(phrase("Für diesen Tisch sind schon die Summen eingetragen."))
    names = dict(zip(place.players, head.players, strict=True))
    seats = [place.players[index] for index in head.seated]
    if leaves and leaves.id not in seats:
        raise RuleError(
            "leaves", phrase("Spieler: %(name)s sitzt nicht an diesem Tisch.", name=leaves.name)
        )
    if joins and joins.id in seats:
        raise RuleError(
            "joins", phrase("Spieler: %(name)s sitzt schon an diesem Tisch.", name=joins.name)
        )
    seat = seats.index(leaves.id) if leaves else len(seats)
    seats[seat : seat + 1] = [joins.id] if joins else []
    if not 3 <= len(seats) <= MOST_SEATS:
        raise RuleError("joins" if joins else "leaves", phrase("Am Tisch sitzen 3 bis 5 Spieler."))
    if joins:
        names[joins.id] = joins.name
    players = list(names)
    if leaves and not locked.started and played is None:
        raise RuleError("played", phrase("Bitte angeben, ob an diesem Tisch schon gespielt wurde."))
    if leaves and not (locked.started or played):
        column = players.index(leaves.id)
        players[column : column + 1] = [joins.id] if joins else []
        players = list(dict.fromkeys(players))
    if len(seats) != len(head.seated) and not result.finished:
        length = length_with(
            len(seats),
            former_seats=len(head.seated),
            length=head.length or place.length,
            played=result.played,
        )
        place = replace(place, length=min(length, MAX_DEALS))
        head = replace(head, length=place.length)
    table = None if seats == players else tuple(map(players.index, seats))
    head = replace(head, players=tuple(names[player] for player in players), table=table)
    if not (locked.started or played):
        move = move_of(0, leaves, joins)
        place = replace(place, moves=tuple(sorted((*place.moves, move), key=lambda m: m.after)))
    struck = tuple(p for p in place.struck if p in players and p not in seats)
    return head, replace(place, players=tuple(players), struck=struck, hidden=(), outdated=())


def with_totals(head: SkatList, totals: Sequence[Totals], length: int | None) -> SkatList:
    """The head with a paper footer, which is checked for plausibility."""
    paper = score(replace(_ending(head, length), totals=tuple(totals))).list
    check_footer(paper)
    return paper


def with_rows(
    old: SkatList, rows: Sequence[Deal], length: int | None, place: Place | None = None
) -> SkatList:
    """The list with `rows` replacing its deals or totals.

    Each row takes the id of the deal at its position, so that the log shows only what differs. With
    `place`, a row that names no table gets the line-up's seats for that deal.
    """
    ids = [*(deal.id for deal in old.deals), *[None] * len(rows)]
    deals = tuple(with_id(replace(row, id=kept)) for row, kept in zip(rows, ids, strict=False))
    try:
        new = checked_head(replace(_ending(old, length), deals=deals, totals=None))
        result = score(laid_out(new, place.players, place.line_up(score(old))) if place else new)
    except RuleError as error:
        match (error.field or "").split("."):
            case ["deals", index, *_]:
                raise RuleError(
                    error.field,
                    phrase(
                        "Spiel %(number)s: %(cause)s", number=int(index) + 1, cause=error.message
                    ),
                ) from None
        raise
    if result.played > (most := result.list.length or MAX_DEALS):
        raise RuleError(
            "deals",
            phrase(
                "Spiele: Die Liste hat nur %(most)s, nicht %(played)s.",
                most=most,
                played=result.played,
            ),
        )
    return result.list


def row_steps(old: Sequence[Deal], new: Sequence[Deal]) -> list[Step]:
    """The steps that turn the `old` deals into the `new` ones.

    Deletions come last and from the end, so that each step's row number is right when it is
    applied.
    """
    longer = max(old, new, key=len)
    steps = [
        Step(
            kind="correct" if was and now else "delete" if was else "add",
            deal=longer[index].id,
            row=index + 1,
            follows=longer[index - 1].id if index else None,
            before=deal_json(was) if was else None,
            after=deal_json(now) if now else None,
        )
        for index, (was, now) in enumerate(zip_longest(old, new))
        if was != now
    ]
    deletions = [step for step in steps if step.kind == "delete"]
    return [step for step in steps if step.kind != "delete"] + deletions[::-1]


def as_it_was(now: SkatList, steps: Sequence[Step]) -> SkatList:
    """The list with the rows, totals and length that it had before `steps`, the end of its log.

    Raises Conflict if one of them is a recount.
    """
    deals, head = list(now.deals), head_json(now)
    for step in reversed(steps):
        if step.recount:
            raise Conflict(OVERTAKEN)
        if step.row is None:
            earlier = step.before or {}
            head |= {name: earlier[name] for name in ("totals", "length") if name in earlier}
        else:
            at = slice(step.row - 1, step.row - (step.kind == "delete"))
            deals[at] = [read_deal(step.before)] if step.before else []
    return replace(read_list(head), deals=tuple(deals))


def _ending(head: SkatList, length: int | None) -> SkatList:
    return head if length is None else replace(head, length=length)
