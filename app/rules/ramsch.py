"""Ramsch: who takes the most Augen loses them."""

from dataclasses import replace
from math import ceil

from app.language.phrases import joined, phrase, pphrase
from app.rules.deals import RamschDeal
from app.rules.errors import RuleError, check_range
from app.rules.house import HouseRules
from app.rules.outcome import Outcome, doubled, doubling_names, explained
from app.rules.verdict import ALL_AUGEN, AUGEN_LABEL, MOST_IN_SKAT
from app.rules.words import listed

MOST_PUSHES = 3
_NO_TWO_CARDS = {1, 9, 16, 17, 18, 19}
_PUSHES_LABEL = phrase("Geschoben")
_SKAT_LABEL = phrase("Augen im Skat")
_JUNGFRAU = phrase("Jungfrau")
_DURCHMARSCH = phrase("Durchmarsch")
_PUSHED = phrase("geschoben")


def checked_ramsch(deal: RamschDeal) -> RamschDeal:
    """Checks the Ramsch, and returns it with the fields cleared that do not apply."""
    if not deal.players:
        raise RuleError("players", phrase("Ramsch: Wer hat die meisten Augen?"))
    if len(set(deal.players)) < len(deal.players):
        raise RuleError("players", phrase("Ramsch: Ein Spieler ist doppelt genannt."))
    check_range("pushes", _PUSHES_LABEL, deal.pushes, 0, MOST_PUSHES)
    if deal.durchmarsch:
        if len(deal.players) > 1:
            raise RuleError("players", phrase("Durchmarsch: Nur einer kann alle Stiche machen."))
        return replace(deal, augen=None, skat_augen=0, jungfrau=False)
    if deal.augen is None:
        raise RuleError("augen", phrase("Augen: Wie viele hat der Verlierer?"))
    check_range("augen", AUGEN_LABEL, deal.augen, 0, ALL_AUGEN)
    check_range("skat_augen", _SKAT_LABEL, deal.skat_augen, 0, MOST_IN_SKAT)
    return deal


def check_possible(deal: RamschDeal, *, skat_known: bool = False) -> None:
    """Refuses Augen that cannot add up to 120. Only the entry form calls this, not `score`.

    `skat_known` says that 0 Augen in the Skat were entered, and not just left out.
    """
    losers, augen, skat = len(deal.players), deal.augen, deal.skat_augen
    if not losers or augen is None or deal.durchmarsch:
        return
    check_range("skat_augen", _SKAT_LABEL, skat, 0, MOST_IN_SKAT)
    if skat in _NO_TWO_CARDS:
        raise RuleError(
            "skat_augen", phrase("Augen im Skat: Zwei Karten ergeben nie %(skat)s.", skat=skat)
        )
    with_tricks = 3 - deal.jungfrau
    if losers > with_tricks:
        raise RuleError(
            "jungfrau", phrase("Jungfrau: Wer keinen Stich hat, hat nicht die meisten Augen.")
        )
    # A Skat that is not entered may hold anything, or be part of the loser's Augen.
    known = skat_known or skat > 0
    fewest = ceil((ALL_AUGEN - (skat if known else MOST_IN_SKAT)) / with_tricks)
    most = (ALL_AUGEN - skat) // losers
    beside = [*[_JUNGFRAU] * deal.jungfrau, *[phrase("%(skat)s im Skat", skat=skat)] * known]
    label = (
        phrase("Augen des Verlierers bei %(beside)s", beside=listed(beside))
        if beside
        else phrase("Augen des Verlierers")
    )
    if fewest > most:
        raise RuleError(
            "ramsch_augen", phrase("%(label)s: Ein Gleichstand geht nicht auf.", label=label)
        )
    check_range("ramsch_augen", label, augen, fewest, most)
    if losers * augen + skat == ALL_AUGEN - 1:
        raise RuleError(
            "ramsch_augen",
            phrase(
                "%(label)s: Bei %(augen)s bliebe ein einzelnes Auge übrig.",
                label=label,
                augen=augen,
            ),
        )


def ramsch_outcome(deal: RamschDeal, rules: HouseRules) -> Outcome:
    """The outcome of a Ramsch that `checked_ramsch` has passed."""
    called = doubling_names(deal.doublings, bock=deal.bock)
    jungfrau = [_JUNGFRAU] * deal.jungfrau
    spoken: str
    if deal.durchmarsch:
        value, name, spoken = ALL_AUGEN, _DURCHMARSCH, joined(" ", [_DURCHMARSCH, ALL_AUGEN])
    else:
        value, spoken = _with_skat(deal.augen or 0, deal.skat_augen, rules)
        name = phrase("Ramsch, %(value)s Augen", value=value)
    worth, spoken = doubled(value, spoken, [*jungfrau, *[_PUSHED] * deal.pushes, *called])
    if not deal.durchmarsch and rules.ramsch_cap is not None and worth > rules.ramsch_cap:
        worth = rules.ramsch_cap
        spoken = pphrase("sum", "%(sum)s, höchstens %(cap)s", sum=spoken, cap=worth)
    entry = worth if deal.durchmarsch else -worth
    pushed = [phrase("%(pushes)s× geschoben", pushes=deal.pushes)] if deal.pushes else []
    return Outcome(
        value=value,
        entry=entry,
        won=None,
        label=joined(", ", [name, *jungfrau, *pushed, *called]),
        spoken=spoken,
        text=explained(spoken, entry),
    )


def _with_skat(augen: int, skat: int, rules: HouseRules) -> tuple[int, str]:
    spoken = phrase("Ramsch %(augen)s Augen", augen=augen)
    if not skat:
        return augen, spoken
    added = rules.ramsch_skat == "added"
    value = augen + skat if added else max(0, augen - skat)
    return value, joined(" ", [spoken, "+" if added else "−", f"Skat {skat} = {value}"])
