"""The entry form's view: which keys it offers, and what the deal typed so far is worth."""

from app.language import pgettext, phrase, pphrase, t, translated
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

_ROLES = (phrase("Vorhand"), phrase("Mittelhand"), phrase("Hinterhand"))
# For five seats, and for a dealer who plays: the whole words would not fit the tile.
_SHORT_ROLES = (pphrase("role", "vorne"), pphrase("role", "Mitte"), pphrase("role", "hinten"))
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
        "high_mit": t("mit %(count)s", count=spitzen if spitzen > 4 else "5+"),
        "high_ohne": pgettext("key", "ohne %(count)s", count=-spitzen if spitzen < -4 else "5+"),
    }


def _seats(head: SkatList, table: tuple[int, ...], dealer: int) -> list[View]:
    in_play = playing(table, dealer)
    short = short_names(head.players, len(table))
    seats = []
    for player, key in zip(table, _SEAT_KEYS, strict=False):
        turn = [in_play.index(player)] if player in in_play else []
        deals = [t("gibt")] if player == dealer else []
        role, brief = (
            ", ".join([*(translated(roles[at]) for at in turn), *deals])
            for roles in (_ROLES, _SHORT_ROLES)
        )
        role, brief = role or t("setzt aus"), brief or pgettext("role", "Pause")
        seats.append(
            {
                "value": player,
                "short": short[player],
                "role": brief if len(table) > 4 or (turn and deals) else role,
                "key": key,
                "label": f"{head.players[player]} {role}",
                "deals": t("Geber: %(name)s", name=head.players[player]),
                "out": not turn,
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
        "queued": pgettext("games to come", "noch %(queued)s", queued=place.queued)
        if place.queued
        else "",
        "ramsch": ramsch,
        "passed": not ramsch,
        "instead": "Grand Hand" if slot == "ramsch" else t("Doch ein Spiel"),
        "high": not rules.jacks_only or abs(form.spitzen.data or 0) > 4,
    }


def _sum(head: SkatList, place: RowPlace, form: DealForm) -> View:
    lost, prompt = _outcome(head, place, form, won=False)
    won, _ = _outcome(head, place, form, won=True)
    lost_as = form.proposed_loss(head.rules)
    overbid = lost is not None and lost.overbid
    augen = form.counted_augen
    # In every language the sum ends with what the game is worth.
    spoken, _, worth = translated(lost.spoken).rpartition(" ") if lost else (prompt, "", "")
    if lost and augen is not None:
        spoken = t("%(augen)s Augen, %(sum)s", augen=augen, sum=spoken)
    loss = written_entry(lost, head.scoring, head.rules) if lost else 0
    return {
        "sum": spoken,
        "worth": worth,
        "warning": t("%(reason)s Das kostet %(points)s.", reason=lost.reason, points=-loss)
        if lost and overbid
        else "",
        "lost": signed(loss) if lost else "",
        "won": signed(won.entry) if won else "",
        "cannot_win": lost is not None and won is None,
        "win_classes": f"tile for-game {'lose' if overbid else 'win'}",
        "null_fits": lost_as is None,
        "null_overbid": lost_as is not None,
        "cheapest": t("%(game)s (Vorschlag)", game=game_name(lost_as.game)) if lost_as else "",
    }


def _outcome(
    head: SkatList, place: RowPlace, form: DealForm, *, won: bool
) -> tuple[Outcome | None, str]:
    try:
        return counted(form.preview(head.rules, place, won=won), head.rules)[1], ""
    except RuleError as error:
        return None, translated(error.message)
