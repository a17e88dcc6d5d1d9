"""What a pasted table did. It travels to the next page in the address, which holds no names."""

from collections.abc import Sequence
from typing import Any

from werkzeug.datastructures import MultiDict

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
    who = f" ({listed(newcomers)})" if newcomers else ""
    told = [f"Tabelle übernommen: {new or 'niemand'} neu auf der Liste{who}."]
    if again:
        told.append(f"{again} {'stand' if again == 1 else 'standen'} schon darauf.")
    if changed:
        told.append(
            f"Bei {changed} {'Spieler' if changed == 1 else 'Spielern'} sind Angaben geändert."
        )
    if renamed:
        told.append(f"{renamed} {'Name ist' if renamed == 1 else 'Namen sind'} berichtigt.")
    if payers:
        more = [f"{marked - len(payers)} weitere"] if marked > len(payers) else []
        told.append(f"Jetzt als bezahlt abgehakt: {listed([*payers, *more])}.")
    if again:
        told.append("Leere Zellen löschen nichts.")
    if paid:
        told.append(
            f"{paid} {'bleibt' if paid == 1 else 'bleiben'} als bezahlt abgehakt, obwohl die "
            "Tabelle anderes sagt. Das lässt sich am Einlass ändern."
        )
    return " ".join(told)
