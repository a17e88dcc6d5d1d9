"""What a table has agreed on, in short German phrases."""

from app.rules.deals import RamschDeal
from app.rules.house import BockPattern, BockTrigger, HouseRules
from app.rules.lists import SkatList
from app.rules.words import euros, listed

_ROUNDS: dict[BockPattern, str] = {
    "bock": "Bockrunde",
    "bock_then_ramsch": "Bockrunde, dann Ramschrunde",
    "alternating": "Bock und Ramsch im Wechsel",
}


def agreed_rules(skat_list: SkatList) -> list[str]:
    """Each house rule that differs from tournament Skat or applies to the list's scoring."""
    rules = skat_list.rules
    return [
        *(_bierlachs(skat_list) if skat_list.scoring == "bierlachs" else []),
        *(["Kontra und Re"] if rules.kontra else []),
        *_bock(rules),
        *_ramsch(skat_list),
        *(["Grand zählt 20"] if rules.grand_base == 20 else []),
        *(["Nur Buben zählen als Spitzen"] if rules.jacks_only else []),
        *_money(rules),
    ]


def _bierlachs(skat_list: SkatList) -> list[str]:
    rules = skat_list.rules
    phrases = [
        f"Bierlachs bis {rules.bierlachs_limit}",
        f"Verlorene Spiele zählen {'doppelt' if rules.bierlachs_double_loss else 'einfach'}",
    ]
    if len(skat_list.players) > 3:
        phrases.append(f"Wer aussetzt, zahlt {'' if rules.bierlachs_dealer_pays else 'nicht '}mit")
    return phrases


def _has_bock(rules: HouseRules) -> bool:
    return rules.bock_rounds or bool(rules.bock_triggers)


def _bock(rules: HouseRules) -> list[str]:
    if not _has_bock(rules):
        return []
    causes: dict[BockTrigger, str] = {
        "sixty": "60:60",
        "kontra_lost": "verlorenem Spiel mit Kontra",
        "re": "Re",
        "grand_hand": "gewonnenem Grand Hand",
        "high_value": f"gewonnenem Spiel ab {rules.bock_high_value}",
        "all_passed": "eingepasstem Spiel",
        "schneider": "Schneider",
    }
    agreed = [words for trigger, words in causes.items() if trigger in rules.bock_triggers]
    return [f"{_ROUNDS[rules.bock_pattern]} nach {listed(agreed) or 'Ansage'}"]


def _ramsch(skat_list: SkatList) -> list[str]:
    rules = skat_list.rules
    phrases = ["Ramsch, wenn alle passen"] if rules.ramsch else []
    in_rounds = _has_bock(rules) and rules.bock_pattern != "bock"
    if rules.ramsch or in_rounds or any(isinstance(deal, RamschDeal) for deal in skat_list.deals):
        if rules.ramsch_skat == "subtracted":
            phrases.append("Im Ramsch wird der Skat abgezogen")
        if rules.ramsch_cap is not None:
            phrases.append(f"Ramsch kostet höchstens {rules.ramsch_cap}")
    return phrases


def _money(rules: HouseRules) -> list[str]:
    phrases = []
    if rules.stake_cents:
        stake = f"{rules.stake_cents.normalize():f}".replace(".", ",")
        to_kitty = " Rückstand zum Sieger in die Kasse" if rules.stake_mode == "to_kitty" else ""
        phrases.append(f"{stake} Cent je Punkt{to_kitty}")
    if any(rules.loss_fee_cents):
        phrases.append(f"Verlorenes Spiel {_fee_scale(rules.loss_fee_cents, 'Spiel')}")
    if rules.pass_fee_cents:
        phrases.append(f"Eingepasstes Spiel {euros(rules.pass_fee_cents)} je Spieler")
    if rules.list_fee_cents:
        phrases.append(f"Listengeld {euros(rules.list_fee_cents)} je Spieler")
    if any(rules.rank_fee_cents):
        phrases.append(f"Platzgeld {_fee_scale(rules.rank_fee_cents, 'Platz')}")
    if rules.fee_cap_cents is not None:
        phrases.append(f"Höchstbetrag {euros(rules.fee_cap_cents)} je Spieler in die Kasse")
    return phrases


def _fee_scale(fees: tuple[int, ...], step: str) -> str:
    """Names a fee only where it changes: 0,50 €, ab dem 4. Spiel 1,00 €."""
    steps = [
        f"ab dem {index + 1}. {step} {euros(fee)}"
        for index, fee in enumerate(fees)
        if index and fee != fees[index - 1]
    ]
    return ", ".join([euros(fees[0]), *steps])
