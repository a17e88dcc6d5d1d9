"""Saving the field of names, for the pages that have one."""

from collections.abc import Sequence

from flask import request

from app.language import phrase
from app.rules.competition import Roster
from app.store import StoredCompetition
from app.store.competitions import desk
from app.store.competitions.organising import Organising
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.competitions.forms.enrolment import Enrolment, Entry, enrolment
from app.web.competitions.forms.roster import NamesForm

_FILE_UNREAD = phrase(
    "Die Datei ist noch nicht eingelesen. Bitte noch einmal wählen und auf „Datei einlesen“ tippen."
)


def entries_sent(form: NamesForm, roster: Roster = ()) -> list[Entry]:
    """Raises RuleError, also if a file was chosen: the form's main button sends only its name."""
    if request.form.get("file"):
        raise form.refusal(_FILE_UNREAD)
    return form.entries(request.form, roster)


def enrol(stored: StoredCompetition, entries: Sequence[Entry], *, guest: bool) -> Enrolment:
    """Adds the newcomers and updates those whom a table names, in one write. Raises RuleError."""

    def change(it: Organising) -> None:
        # Worked out under the lock, so that it builds on what the door has just saved.
        terms = it.body.terms
        wanted = enrolment(entries, it.body.roster, terms.entry_fee_cents, terms.rules.currency)
        for player_id, name in wanted.renamed.items():
            it.change_player(player_id, {"name": name})
        desk.note(it, wanted.changes)
        it.add_players(wanted.names, guest=guest, details=wanted.details)

    done = enrolment(entries, stored.roster, stored.terms.entry_fee_cents, stored.currency)
    store().competitions.change(stored.edit_token or "", "add players", change, form_key())
    return done
