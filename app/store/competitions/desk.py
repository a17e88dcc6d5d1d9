"""The organiser's changes that touch no list: operations for `Competitions.change`."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from app.language import phrase
from app.rules import RuleError
from app.rules.adjustments import Adjustment, with_adjustment
from app.rules.competition import with_player
from app.rules.lots import MAX_LOTS, Lot, LotKind, deciding_lot, lots_of, ties
from app.rules.prizes import Contest
from app.rules.registration import Details, with_details
from app.store.competitions.organising import Organising
from app.store.competitions.stored import StoredCompetition, find_player
from app.store.errors import Conflict, NotInCompetition

NO_ADJUSTMENT = phrase("Diese Korrektur gibt es nicht oder nicht mehr.")
_NO_TIE = phrase("Diesen Gleichstand gibt es nicht oder nicht mehr. Bitte die Tabelle prüfen.")


def new_id() -> str:
    return secrets.token_hex(8)


def note(it: Organising, changes: Mapping[str, Details]) -> None:
    """Changes the details of any number of players, who are given by id."""
    for player_id in changes.keys() - it.body.names().keys():
        find_player(it.body.roster, player_id)
    it.body.roster = with_details(it.body.roster, changes)


def adjust(it: Organising, player_id: str, adjustment: Adjustment, *, new: bool) -> None:
    """Adds an adjustment, or replaces the one that has its id."""
    player = find_player(it.body.roster, player_id)
    if not new and all(one.id != adjustment.id for one in player.adjustments):
        raise NotInCompetition(NO_ADJUSTMENT)
    own = with_adjustment(player.adjustments, adjustment)
    it.body.roster = with_player(it.body.roster, replace(player, adjustments=own))


def remove_adjustment(it: Organising, player_id: str, adjustment_id: str) -> None:
    player = find_player(it.body.roster, player_id)
    own = tuple(one for one in player.adjustments if one.id != adjustment_id)
    if own == player.adjustments:
        raise NotInCompetition(NO_ADJUSTMENT)
    it.body.roster = with_player(it.body.roster, replace(player, adjustments=own))


def draw_lot(
    it: Organising,
    seen: StoredCompetition,
    kind: LotKind,
    series: int | None,
    among: Sequence[str],
    rng: Random | None,
) -> None:
    """Decides the tie of exactly the ids in `among`. Without `rng`, their order is the draw.

    `seen` supplies the results. Raises Conflict if they do not tie there, or a lot has decided.
    """
    if series is not None and kind != "series":
        raise RuleError("series", phrase("Serie: Sie gehört nur zum Los für eine Serie."))
    ranked = {one.id: one.rank for one in seen.contenders(Contest(kind, series=series))}
    drawn = deciding_lot(lots_of(it.body.lots, kind, series), set(among))
    if drawn or sorted(among) not in map(sorted, ties(ranked).values()):
        raise Conflict(_NO_TIE)
    if len(it.body.lots) >= MAX_LOTS:
        raise RuleError(None, phrase("Lose: Möglich sind höchstens %(most)s.", most=MAX_LOTS))
    order = rng.sample(among, len(among)) if rng else among
    it.body.lots += (Lot(id=new_id(), kind=kind, series=series, order=tuple(order)),)


def remove_lot(it: Organising, lot_id: str) -> None:
    if all(lot.id != lot_id for lot in it.body.lots):
        raise NotInCompetition(phrase("Dieses Los gibt es nicht oder nicht mehr."))
    it.body.lots = tuple(lot for lot in it.body.lots if lot.id != lot_id)
