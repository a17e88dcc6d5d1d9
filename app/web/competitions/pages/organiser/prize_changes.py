"""How the pages on prizes save: on the terms as they are once the competition is locked."""

from collections.abc import Callable
from typing import Any

from flask import request

from app.documents import plain
from app.language import t
from app.rules.competition import Terms
from app.store import Conflict
from app.store.competitions.organising import Organising
from app.web.common.context import store
from app.web.common.forms.once import form_key


def change_prizes(token: str, action: str, changes: Callable[[Terms], dict[str, Any]]) -> None:
    """`changes` gives the terms to replace, by name. A repeated post does not reach it."""

    def change(it: Organising) -> None:
        it.change_terms({name: plain(new) for name, new in changes(it.body.terms).items()})

    store().competitions.change(token, action, change, form_key())


def check_unchanged(present: str, changed: str) -> None:
    """Raises Conflict unless the form opened with the digest `present`. `changed` says what has."""
    if request.form.get("opened", present) != present:
        raise Conflict(
            t(
                "Nicht gespeichert. Inzwischen an anderer Stelle geändert: %(changes)s. "
                "Soll trotzdem Ihre Eingabe gelten, speichern Sie noch einmal.",
                changes=changed,
            )
        )
