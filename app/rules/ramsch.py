"""Ramsch: who takes the most Augen loses them."""

from dataclasses import replace
from math import ceil

from app.rules.deals import RamschDeal
from app.rules.errors import RuleError, check_range
from app.rules.house import HouseRules
from app.rules.outcome import Outcome, doubled, doubling_names, explained
from app.rules.verdict import ALL_AUGEN, MOST_IN_SKAT
from app.rules.words import listed

MOST_PUSHES = 3
_NO_TWO_CARDS = {1, 9, 16, 17, 18, 19}


def checked_ramsch(deal: RamschDeal) -> RamschDeal:
    """Checks the Ramsch, and returns it with the fields cleared that do not apply."""
    if not deal.players:
        raise RuleError("players", "Ramsch: Wer hat die meisten Augen?")
    if len(set(deal.players)) < len(deal.players):
        raise RuleError("players", "Ramsch: Ein Spieler ist doppelt genannt.")
    check_range("pushes", "Geschoben", deal.pushes, 0, MOST_PUSHES)
    if deal.durchmarsch:
        if len(deal.players) > 1:
            raise RuleError("players", "Durchmarsch: Nur einer kann alle Stiche machen.")
        return replace(deal, augen=None, skat_augen=0, jungfrau=False)
    if deal.augen is None:
        raise RuleError("augen", "Augen: Wie viele hat der Verlierer?")
    check_range("augen", "Augen", deal.augen, 0, ALL_AUGEN)
    check_range("skat_augen", "Augen im Skat", deal.skat_augen, 0, MOST_IN_SKAT)
    return deal


def check_possible(deal: RamschDeal, *, skat_known: bool = False) -> None:
    """Refuses Augen that cannot add up to 120. Only the entry form calls this, not `score`.

    `skat_known` says that 0 Augen in the Skat were entered, and not just left out.
    """
    losers, augen, skat = len(deal.players), deal.augen, deal.skat_augen
    if not losers or augen is None or deal.durchmarsch:
        return
    check_range("skat_augen", "Augen im Skat", skat, 0, MOST_IN_SKAT)
    if skat in _NO_TWO_CARDS:
        raise RuleError("skat_augen", f"Augen im Skat: Zwei Karten ergeben nie {skat}.")
    with_tricks = 3 - deal.jungfrau
    if losers > with_tricks:
        raise RuleError("jungfrau", "Jungfrau: Wer keinen Stich hat, hat nicht die meisten Augen.")
    # A Skat that is not entered may hold anything, or be part of the loser's Augen.
    known = skat_known or skat > 0
    fewest = ceil((ALL_AUGEN - (skat if known else MOST_IN_SKAT)) / with_tricks)
    most = (ALL_AUGEN - skat) // losers
    beside = [*["Jungfrau"] * deal.jungfrau, *[f"{skat} im Skat"] * known]
    label = "Augen des Verlierers" + f" bei {listed(beside)}" * bool(beside)
    if fewest > most:
        raise RuleError("ramsch_augen", f"{label}: Ein Gleichstand geht nicht auf.")
    check_range("ramsch_augen", label, augen, fewest, most)
    if losers * augen + skat == ALL_AUGEN - 1:
        raise RuleError("ramsch_augen", f"{label}: Bei {augen} bliebe ein einzelnes Auge übrig.")


def ramsch_outcome(deal: RamschDeal, rules: HouseRules) -> Outcome:
    """The outcome of a Ramsch that `checked_ramsch` has passed."""
    called = doubling_names(deal.doublings, bock=deal.bock)
    jungfrau = ["Jungfrau"] * deal.jungfrau
    if deal.durchmarsch:
        value, name, spoken = ALL_AUGEN, "Durchmarsch", f"Durchmarsch {ALL_AUGEN}"
    else:
        value, spoken = _with_skat(deal.augen or 0, deal.skat_augen, rules)
        name = f"Ramsch, {value} Augen"
    worth, spoken = doubled(value, spoken, jungfrau + ["geschoben"] * deal.pushes + called)
    if not deal.durchmarsch and rules.ramsch_cap is not None and worth > rules.ramsch_cap:
        worth = rules.ramsch_cap
        spoken += f", höchstens {worth}"
    entry = worth if deal.durchmarsch else -worth
    pushed = [f"{deal.pushes}× geschoben"] if deal.pushes else []
    return Outcome(
        value=value,
        entry=entry,
        won=None,
        label=", ".join([name, *jungfrau, *pushed, *called]),
        spoken=spoken,
        text=explained(spoken, entry),
    )


def _with_skat(augen: int, skat: int, rules: HouseRules) -> tuple[int, str]:
    spoken = f"Ramsch {augen} Augen"
    if not skat:
        return augen, spoken
    added = rules.ramsch_skat == "added"
    value = augen + skat if added else max(0, augen - skat)
    return value, f"{spoken} {'+' if added else '−'} Skat {skat} = {value}"
