"""How moves alter a table's list and its place. Nothing here touches the database."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from app.language import phrase
from app.rules import Deal, Result, RuleError, SkatList, score
from app.rules.errors import check_range
from app.rules.lists import MAX_DEALS
from app.rules.moves import LineUp, Move, Seating, with_moves
from app.rules.reseating import Heirs, caught_up, columns_for, relaid, seated_after
from app.rules.result import rescore
from app.store.changes import Edit
from app.store.errors import Conflict
from app.store.place import Place

NO_FOOTER = phrase(
    "Summen: An diesem Tisch ist jemand gekommen oder gegangen, und die Summen verraten nicht, wer "
    "bei welchem Spiel dabei war. Bitte Spiel für Spiel eintragen."
)
_FOOTER_STANDS = phrase(
    "Für diesen Tisch sind Summen eingetragen, und die verraten nicht, wer bei welchem Spiel dabei "
    "war. Bitte erst die Summen zurücknehmen, und nach dem Wechsel Spiel für Spiel eintragen."
)
_ASK_THE_ORGANISER = phrase("Stimmt das nicht, bitte dort Bescheid sagen.")
# How many outdated seatings a place keeps. Every poll reads the place, so it must stay small.
_MOST_OUTDATED = 16


def moved(
    result: Result,
    place: Place,
    moves: Sequence[Move],
    instead_of: Move | None,
    names: Mapping[str, str],
) -> tuple[SkatList, Place]:
    """The list and its place with `moves` added and `instead_of` removed.

    `place.rounds` must be set.
    """
    old, head = place.line_up(result), result.list
    if instead_of and instead_of not in old.moves:
        raise Conflict(
            phrase("Dieser Wechsel wurde inzwischen geändert. Bitte noch einmal ansehen.")
        )
    if instead_of and moves and _replaces_another(moves[0], instead_of):
        # The substitute now replaces a different player. Remove the old move first, so that his
        # games return to the old leaver before he takes over the new leaver's.
        restored, place = moved(result, place, (), instead_of, names)
        return moved(score(restored), place, moves, None, names)
    # A player who has a column but never sat here needs no move to leave: he is struck off below.
    idle = set(place.taking_part) - set(old.players) - set(old.drawn)
    moves = [move for move in moves if move.joins or move.leaves not in idle]
    new = with_moves(old, moves, instead_of, names)
    length = new.length(place.rounds or 1)
    own_length = head.length != place.length
    most = max(length, result.played, (head.length or MAX_DEALS) if own_length else 0)
    for move in moves:
        check_range("after", phrase("Nach Spiel Nr."), move.after, 0, most)
    # If the move named the wrong newcomer, the right one gets his column and his games.
    heirs = {instead_of.joins: moves[0].joins} if moves and instead_of else {}
    numbered = columns_for((*place.players, *place.hidden), old, new, heirs)
    columns = numbered[: max(map(numbered.index, new.players)) + 1]
    seats = {columns.index(player) for player in new.players}
    if head.totals is not None and (
        any(one.after for one in new.moves) or seats != set(head.seated)
    ):
        raise Conflict(_FOOTER_STANDS)
    skat_list = relaid(result, place.players, old, new, columns=columns, names=names, heirs=heirs)
    if not own_length:
        skat_list = replace(skat_list, length=max(length, result.played))
    struck = [p for p in dict.fromkeys((*place.struck, *place.players)) if p not in new.players]
    return skat_list, replace(
        place,
        players=columns,
        drawn=new.drawn,
        moves=new.moves,
        struck=tuple(struck),
        hidden=numbered[len(columns) :],
        outdated=_outdated(place, old, {a: b for a, b in heirs.items() if a not in new.players}),
        length=length,
    )


def _outdated(place: Place, old: LineUp, heirs: Heirs) -> tuple[Seating, ...]:
    """The place's outdated seatings plus those of `old`, limited to the latest.

    A newcomer's chair has his id as its key, so it is renamed if `heirs` corrects who came.
    """
    seatings = [
        tuple((heirs.get(chair) or chair, column) for chair, column in seating)
        for seating in (*place.outdated, *old.seatings(place.players))
    ]
    latest_first = tuple(dict.fromkeys(reversed(seatings)))
    return latest_first[:_MOST_OUTDATED][::-1]


def _replaces_another(new: Move, old: Move) -> bool:
    """Whether both moves are substitutions, but for different leavers."""
    return all((new.leaves, new.joins, old.leaves, old.joins)) and new.leaves != old.leaves


def remembering(result: Result, place: Place) -> Place:
    """The place with the moves added that only the rows show. Use it before replacing the rows."""
    line_up, first = place.line_up(result), (move for move in place.moves if not move.after)
    later = (move for move in line_up.moves if move.after)
    return replace(place, drawn=line_up.drawn, moves=(*first, *later))


def forgetting(result: Result, place: Place) -> Place:
    """The place without any trace of the players who were struck off and have no column."""
    first = place.line_up(result).seats(0)
    later = tuple(move for move in place.moves if move.after)
    listed = [one for one in place.outdated if all(c < len(place.players) for _, c in one)]
    return replace(place, drawn=first, moves=later, hidden=(), outdated=tuple(listed))


def as_seated(deal: Deal, now: Result, place: Place | None) -> Deal:
    """Corrects the seats of a new last deal whose phone has missed one of the organiser's moves.

    This applies only if the deal names an earlier or outdated seating. Any other seats are taken to
    be the table's own choice, and stay.
    """
    if not (place and (place.moves or place.outdated)):
        return deal
    line_up, table = place.line_up(now), set(deal.table or ())
    seatings = line_up.seatings(place.players, now.played)
    known = reversed((*place.outdated, *seatings))
    heard = next((one for one in known if {column for _, column in one} == table), None)
    if heard is None:
        return deal
    # The previous row has these seats too, and the rows already contradict the organiser's latest
    # move. So his deal number was wrong, and the phone's seats stand.
    goes_on = now.rows and set(now.rows[-1].table) == table
    made = [move for move in line_up.moves if move.after <= now.played]
    if goes_on and made and made[-1] not in place.moves:
        return deal
    moved_on = caught_up(deal, now, heard, seatings[-1])
    if max(moved_on.table or ()) >= len(place.players):
        raise RuleError(
            None,
            phrase(
                "Dieses Spiel ist für jemanden eingetragen, der laut Turnierleitung nicht an "
                "diesem Tisch sitzt. %(advice)s",
                advice=_ASK_THE_ORGANISER,
            ),
        )
    try:
        rescore(now, len(now.rows), [moved_on])
    except RuleError:
        # A move must never lose a deal: one that does not fit the new seats is saved as sent.
        return deal
    return moved_on


def in_step(old: Result, edit: Edit, place: Place) -> Edit:
    """A table's edit, with the list's seats updated if the number of deals crosses a move.

    That works both ways: adding a deal can reach a move, and deleting one can go back before it.
    """
    _check_nobody_struck(edit, place)
    fewer, more = sorted((old.played, edit.result.played))
    if not (edit.step.deal and any(fewer < move.after <= more for move in place.moves)):
        return edit
    moved_on = seated_after(edit.result.list, place.players, place.line_up(old), edit.result.played)
    return replace(edit, result=score(moved_on))


def _check_nobody_struck(edit: Edit, place: Place) -> None:
    """Refuses to seat a player who was struck off: he may be at another table, and count twice."""
    head = edit.result.list
    for index in (*head.seated, *((edit.step.after or {}).get("table") or ())):
        if place.players[index] in place.struck:
            raise RuleError(
                None,
                phrase(
                    "%(name)s sitzt laut Turnierleitung nicht an diesem Tisch. %(advice)s",
                    name=head.players[index],
                    advice=_ASK_THE_ORGANISER,
                ),
            )
