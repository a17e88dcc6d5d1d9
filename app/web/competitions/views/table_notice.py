"""What a pasted table did. It travels to the next page in the address, which holds no names."""

from collections.abc import Sequence
from typing import Any

from werkzeug.datastructures import MultiDict

from app.language import ngettext, pgettext, t, translated
from app.rules.competition import Roster
from app.rules.words import listed
from app.web.competitions.forms.enrolment import Enrolment, Entry

_FEW_NEWCOMERS = 5
_MOST_PAYERS = 20


def parameters(
    entries: Sequence[Entry], done: Enrolment, seen: Roster, now: Roster
) -> dict[str, Any]:
    """Newcomers are those whom the roster as `seen` lacks, so a form sent twice says the same."""
    known, named = {player.id for player in seen}, {entry.name.lower() for entry in entries}
    new = [one.id for one in now if one.id not in known and one.name.lower() in named]
    payers = [own for own, changes in done.changes.items() if changes.get("paid")]
    return {
        "neu": len(new),
        "wer": new if len(new) <= _FEW_NEWCOMERS else [],
        "bekannt": len(entries) - len(new),
        "geaendert": len(done.changes),
        "umbenannt": len(done.renamed),
        "abgehakt": len(payers),
        "zahler": payers[:_MOST_PAYERS],
        "bezahlt": done.still_paid,
        "betraege": 1 if done.unchecked_amounts else None,
    }


def words(query: MultiDict[str, str], roster: Roster) -> str:
    new, again, changed, renamed, marked, paid = (
        query.get(name, 0, type=int)
        for name in ("neu", "bekannt", "geaendert", "umbenannt", "abgehakt", "bezahlt")
    )
    names = {player.id: player.name for player in roster}
    newcomers, payers = (
        [names[own] for own in query.getlist(name) if own in names] for name in ("wer", "zahler")
    )
    who = f" ({translated(listed(newcomers))})" if newcomers else ""
    if new:
        told = [
            t("Tabelle übernommen: %(count)s neu auf der Liste%(names)s.", count=new, names=who)
        ]
    else:
        told = [t("Tabelle übernommen: niemand neu auf der Liste.")]
    if again:
        told.append(ngettext("%(num)s stand schon darauf.", "%(num)s standen schon darauf.", again))
    if changed:
        told.append(
            ngettext(
                "Bei %(num)s Spieler sind Angaben geändert.",
                "Bei %(num)s Spielern sind Angaben geändert.",
                changed,
            )
        )
    if renamed:
        told.append(
            ngettext("%(num)s Name ist berichtigt.", "%(num)s Namen sind berichtigt.", renamed)
        )
    if payers:
        if (more := marked - len(payers)) > 0:
            payers.append(pgettext("people", "%(count)s weitere", count=more))
        told.append(t("Jetzt als bezahlt abgehakt: %(names)s.", names=listed(payers)))
    if again:
        told.append(t("Leere Zellen löschen nichts."))
    if paid:
        told.append(
            ngettext(
                "%(num)s bleibt als bezahlt abgehakt, obwohl die Tabelle anderes sagt.",
                "%(num)s bleiben als bezahlt abgehakt, obwohl die Tabelle anderes sagt.",
                paid,
            )
        )
        told.append(t("Das lässt sich am Einlass ändern."))
    return " ".join(told)
