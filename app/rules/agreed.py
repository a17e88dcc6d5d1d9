"""What a table has agreed on, in short phrases."""

from collections.abc import Callable

from app.language.phrases import decimal, joined, phrase, pphrase
from app.rules.currencies import EURO, in_cents, money
from app.rules.deals import RamschDeal
from app.rules.house import BockPattern, BockTrigger, HouseRules
from app.rules.lists import SkatList
from app.rules.words import listed

_ROUNDS: dict[BockPattern, str] = {
    "bock": phrase("Bockrunde"),
    "bock_then_ramsch": phrase("Bockrunde, dann Ramschrunde"),
    "alternating": phrase("Bock und Ramsch im Wechsel"),
}


def agreed_rules(skat_list: SkatList) -> list[str]:
    """Each house rule that differs from tournament Skat or applies to the list's scoring."""
    rules = skat_list.rules
    return [
        *(_bierlachs(skat_list) if skat_list.scoring == "bierlachs" else []),
        *([phrase("Kontra und Re")] if rules.kontra else []),
        *_bock(rules),
        *_ramsch(skat_list),
        *([phrase("Grand zählt 20")] if rules.grand_base == 20 else []),
        *([phrase("Nur Buben zählen als Spitzen")] if rules.jacks_only else []),
        *_money(rules),
    ]


def _bierlachs(skat_list: SkatList) -> list[str]:
    rules = skat_list.rules
    phrases: list[str] = [
        phrase("Bierlachs bis %(limit)s", limit=rules.bierlachs_limit),
        phrase("Verlorene Spiele zählen doppelt")
        if rules.bierlachs_double_loss
        else phrase("Verlorene Spiele zählen einfach"),
    ]
    if len(skat_list.players) > 3:
        phrases.append(
            phrase("Wer aussetzt, zahlt mit")
            if rules.bierlachs_dealer_pays
            else phrase("Wer aussetzt, zahlt nicht mit")
        )
    return phrases


def _bock(rules: HouseRules) -> list[str]:
    if not rules.has_bock:
        return []
    causes: dict[BockTrigger, str] = {
        "sixty": "60:60",
        "kontra_lost": phrase("verlorenem Spiel mit Kontra"),
        "re": "Re",
        "grand_hand": phrase("gewonnenem Grand Hand"),
        "high_value": phrase("gewonnenem Spiel ab %(value)s", value=rules.bock_high_value),
        "all_passed": phrase("eingepasstem Spiel"),
        "schneider": phrase("Schneider"),
    }
    agreed = [words for trigger, words in causes.items() if trigger in rules.bock_triggers]
    rounds = _ROUNDS[rules.bock_pattern]
    if not agreed:
        return [pphrase("bock", "%(rounds)s nach Ansage", rounds=rounds)]
    return [pphrase("bock", "%(rounds)s nach %(causes)s", rounds=rounds, causes=listed(agreed))]


def _ramsch(skat_list: SkatList) -> list[str]:
    rules = skat_list.rules
    phrases: list[str] = [phrase("Ramsch, wenn alle passen")] if rules.ramsch else []
    in_rounds = rules.has_bock and rules.bock_pattern != "bock"
    if rules.ramsch or in_rounds or any(isinstance(deal, RamschDeal) for deal in skat_list.deals):
        if rules.ramsch_skat == "subtracted":
            phrases.append(phrase("Im Ramsch wird der Skat abgezogen"))
        if rules.ramsch_cap is not None:
            phrases.append(phrase("Ramsch kostet höchstens %(cap)s", cap=rules.ramsch_cap))
    return phrases


def _money(rules: HouseRules) -> list[str]:
    phrases: list[str] = []
    currency = rules.currency
    if rules.stake_cents:
        stake = in_cents(decimal(f"{rules.stake_cents.normalize():f}"), currency)
        phrases.append(
            phrase("%(stake)s je Punkt Rückstand zum Sieger in die Kasse", stake=stake)
            if rules.stake_mode == "to_kitty"
            else phrase("%(stake)s je Punkt", stake=stake)
        )
    if any(rules.loss_fee_cents):
        fees = _fee_scale(rules.loss_fee_cents, _from_loss, currency)
        phrases.append(phrase("Verlorenes Spiel %(fees)s", fees=fees))
    if rules.pass_fee_cents:
        phrases.append(
            phrase(
                "Eingepasstes Spiel %(fee)s je Spieler", fee=money(rules.pass_fee_cents, currency)
            )
        )
    if rules.list_fee_cents:
        phrases.append(
            phrase("Listengeld %(fee)s je Spieler", fee=money(rules.list_fee_cents, currency))
        )
    if any(rules.rank_fee_cents):
        fees = _fee_scale(rules.rank_fee_cents, _from_rank, currency)
        phrases.append(phrase("Platzgeld %(fees)s", fees=fees))
    if rules.fee_cap_cents is not None:
        phrases.append(
            phrase(
                "Höchstbetrag %(cap)s je Spieler in die Kasse",
                cap=money(rules.fee_cap_cents, currency),
            )
        )
    if currency != EURO:
        phrases.append(phrase("Währung %(code)s", code=currency))
    return phrases


def _fee_scale(fees: tuple[int, ...], step: Callable[[int, str], str], currency: str) -> str:
    """Names a fee only where it changes: 0,50 €, ab dem 4. Spiel 1,00 €."""
    steps = [
        step(index + 1, money(fee, currency))
        for index, fee in enumerate(fees)
        if index and fee != fees[index - 1]
    ]
    return joined(", ", [money(fees[0], currency), *steps])


def _from_loss(number: int, fee: str) -> str:
    return phrase("ab dem %(number)s. Spiel %(fee)s", number=number, fee=fee)


def _from_rank(number: int, fee: str) -> str:
    return phrase("ab dem %(number)s. Platz %(fee)s", number=number, fee=fee)
