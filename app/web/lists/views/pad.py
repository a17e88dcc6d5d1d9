"""The entry form's view: which keys it offers, and what the deal typed so far is worth."""

from app.rules import RuleError, SkatList
from app.rules.games import game_name
from app.rules.outcome import Outcome
from app.rules.rows import counted
from app.rules.scorings import written_entry
from app.rules.table import playing
from app.rules.words import signed
from app.web.common.slots import View
from app.web.lists.forms.deal import DealForm, table_of
from app.web.lists.forms.row_place import RowPlace
from app.web.lists.views.names import short_names

_ROLES = ("Vorhand", "Mittelhand", "Hinterhand")
# For five seats, and for a dealer who plays: the whole words would not fit the tile.
_SHORT_ROLES = {"Vorhand": "vorne", "Mittelhand": "Mitte", "Hinterhand": "hinten"}
_SEAT_KEYS = "QWERT"
_SLOTS = {"normal": "Bock …", "bock": "Bock", "ramsch": "Ramsch"}


def pad_view(head: SkatList, place: RowPlace, form: DealForm) -> View:
    spitzen = form.spitzen.data or 0
    return {
        "seats": _seats(head, table_of(form.table.data, place), form.dealer.data or 0),
        "seating": [{"value": player, "name": head.players[player]} for player in place.seating],
        **_offers(head, place, form),
        **_sum(head, place, form),
        "bid": str(form.bid.data or ""),
        "high_mit": f"mit {spitzen if spitzen > 4 else '5+'}",
        "high_ohne": f"ohne {-spitzen if spitzen < -4 else '5+'}",
    }


def _seats(head: SkatList, table: tuple[int, ...], dealer: int) -> list[View]:
    roles = dict(zip(playing(table, dealer), _ROLES, strict=True))
    short = short_names(head.players, len(table))
    seats = []
    for player, key in zip(table, _SEAT_KEYS, strict=False):
        said = [*([roles[player]] if player in roles else []), *["gibt"] * (player == dealer)]
        role = ", ".join(said) or "setzt aus"
        brief = ", ".join(_SHORT_ROLES.get(word, word) for word in said) or "Pause"
        seats.append(
            {
                "value": player,
                "short": short[player],
                "role": brief if len(table) > 4 or len(said) > 1 else role,
                "key": key,
                "label": f"{head.players[player]} {role}",
                "deals": f"Geber: {head.players[player]}",
                "out": player not in roles,
            }
        )
    return seats


def _offers(head: SkatList, place: RowPlace, form: DealForm) -> View:
    """Which keys to show. Those of a rule that is off are hidden, unless this deal uses it."""
    rules, slot = head.rules, str(form.slot.data)
    kontra = rules.kontra or form.doublings > 0
    slots = bool(
        rules.bock_rounds
        or rules.bock_triggers
        or place.queued
        or place.slot != "normal"
        or form.starts_bock.data
    )
    ramsch = rules.ramsch or slot == "ramsch" or form.kind.data == "ramsch"
    return {
        "kontra": kontra,
        "sixty": "sixty" in rules.bock_triggers,
        "slots": slots,
        "pub": kontra or slots,
        "slot": _SLOTS[slot],
        "queued": f"noch {place.queued}" if place.queued else "",
        "ramsch": ramsch,
        "passed": not ramsch,
        "instead": "Grand Hand" if slot == "ramsch" else "Doch ein Spiel",
        "high": not rules.jacks_only or abs(form.spitzen.data or 0) > 4,
    }


def _sum(head: SkatList, place: RowPlace, form: DealForm) -> View:
    lost, prompt = _outcome(head, place, form, won=False)
    won, _ = _outcome(head, place, form, won=True)
    lost_as = form.proposed_loss(head.rules)
    overbid = lost is not None and lost.overbid
    augen = f"{form.counted_augen} Augen, " if form.counted_augen is not None else ""
    spoken, _, worth = lost.spoken.rpartition(" ") if lost else (prompt, "", "")
    loss = written_entry(lost, head.scoring, head.rules) if lost else 0
    return {
        "sum": augen + spoken if lost else prompt,
        "worth": worth,
        "warning": f"{lost.reason} Das kostet {-loss}." if lost and overbid else "",
        "lost": signed(loss) if lost else "",
        "won": signed(won.entry) if won else "",
        "cannot_win": lost is not None and won is None,
        "win_classes": f"tile for-game {'lose' if overbid else 'win'}",
        "null_fits": lost_as is None,
        "null_overbid": lost_as is not None,
        "cheapest": f"{game_name(lost_as.game)} (Vorschlag)" if lost_as else "",
    }


def _outcome(
    head: SkatList, place: RowPlace, form: DealForm, *, won: bool
) -> tuple[Outcome | None, str]:
    try:
        return counted(form.preview(head.rules, place, won=won), head.rules)[1], ""
    except RuleError as error:
        return None, error.message
