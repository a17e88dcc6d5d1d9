"""Ramsch: who takes the most Augen loses them."""

from dataclasses import replace

from app.rules.deals import RamschDeal
from app.rules.errors import RuleError, check_range
from app.rules.house import HouseRules
from app.rules.outcome import Outcome, doubled, doubling_names, explained
from app.rules.verdict import ALL_AUGEN, MOST_IN_SKAT

MOST_PUSHES = 3


def checked_ramsch(deal: RamschDeal) -> RamschDeal:
    """The Ramsch without what does not apply to it."""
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
