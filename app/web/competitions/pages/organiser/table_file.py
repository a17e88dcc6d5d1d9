"""Putting a list from a file on a table, and taking that back."""

from flask import request
from flask.typing import ResponseReturnValue

from app.language import phrase
from app.rules import RuleError, SkatList
from app.store import Conflict
from app.store.competitions.table_edits import as_it_was
from app.web.common.context import store
from app.web.competitions.forms.table_file import TableFileForm, fingerprint
from app.web.competitions.pages.organiser.paper import posted_revision, save_list
from app.web.competitions.pages.organiser.shared import (
    blueprint,
    go,
    if_too_large,
    organised,
    render,
)
from app.web.lists.forms.importing.carrying import TOO_MUCH
from app.web.lists.forms.importing.choices import wants_preview
from app.web.lists.forms.importing.uploads import TOO_LARGE
from app.web.lists.views.importing.one_list import (
    NOT_AS_SHOWN,
    STILL_OPEN,
    posted_file,
    result_view,
)

_UNCONFIRMED = phrase(
    "Noch nicht gespeichert: Bitte erst bestätigen, dass die Datei alles ersetzen soll."
)
_OVERTAKEN = phrase(
    "Nicht zurückgenommen: Die Liste des Tisches wurde seit dem Einlesen geändert. Einzelne Spiele "
    "lassen sich unter „Liste öffnen und berichtigen“ ändern."
)
_CHANGED = phrase(
    "Noch nicht gespeichert: Die Liste des Tisches wurde inzwischen geändert. Bitte prüfen."
)


@blueprint.route("/<token>/serie/<int:series>/tisch/<int:table>/import", methods=["GET", "POST"])
def table_file(token: str, series: int, table: int) -> ResponseReturnValue:
    """The field `shown` is the fingerprint of what the preview showed, and nothing else is stored.

    `list`, `revision` and `consent` are as in the form for a paper list.
    """
    stored = organised(token)
    found = stored.series_numbered(series)
    own = found.table(table)
    if request.method != "POST":
        return render("table_upload", stored, series=found, table=own)
    try:
        file = posted_file()
        view = file.view(for_a_table=True)
        if not view["carried"]:
            raise RuleError("file", TOO_MUCH)
    except RuleError as error:
        return render("table_upload", stored, series=found, table=own, error=error.message), 422
    now, source = store().open(own.view_token), file.read.result
    place = now.competition
    form = TableFileForm(source, now, place, request.form) if source and place else None
    result = form.result if form else None
    shown = fingerprint(result) if result else ""
    has_entries = bool(now.result.rows or now.result.list.totals)
    consent = posted_revision("consent", own, now.revision)
    warning, status = "", 200 if form and not form.error else 422
    confirms = "shown" in request.form and not wants_preview()
    if confirms and (not result or file.asks(for_a_table=True)):
        warning, status = STILL_OPEN, 422
    elif confirms and result:
        warning = NOT_AS_SHOWN
        if (request.form.get("list"), request.form["shown"]) == (own.view_token, shown):
            seen = consent or posted_revision("revision", own, now.revision)
            if _put(token, series, table, result.list, shown, seen):
                return go(token, "table", series=series, table=table, erledigt="eingelesen")
            is_unconfirmed = request.form.get("revision") == "0" and "consent" not in request.form
            warning, status = _UNCONFIRMED if is_unconfirmed and has_entries else _CHANGED, 409
    html = render(
        "table_file",
        stored,
        series=found,
        table=own,
        file=view,
        form=form,
        shown=result and result_view(result),
        fingerprint=shown,
        now=now,
        has_entries=has_entries,
        consented=consent == now.revision,
        warning=warning,
    )
    return html, status


@if_too_large("organiser.table_file")
def too_large(token: str, series: int, table: int) -> str:
    stored = organised(token)
    found = stored.series_numbered(series)
    return render("table_upload", stored, series=found, table=found.table(table), error=TOO_LARGE)


def _put(token: str, series: int, table: int, new: SkatList, shown: str, seen: int) -> bool:
    """Stores the list over the revision `seen`. Returns False on a conflict."""
    try:
        save_list(token, series, table, new, seen, from_file=True)
    except Conflict:
        return False
    # A repeated post is confirmed without a write, even if the first has been taken back since.
    view_token = organised(token).series_numbered(series).table(table).view_token
    return fingerprint(store().open(view_token).result) == shown


@blueprint.post("/<token>/serie/<int:series>/tisch/<int:table>/import/zurueck")
def table_file_back(token: str, series: int, table: int) -> ResponseReturnValue:
    """Gives the list what it held at the revision `before`, if it is still as it was imported."""
    own = organised(token).series_numbered(series).table(table)
    now, before = store().open(own.view_token), request.form.get("before", 0, type=int)
    if not 0 < before <= now.revision:
        raise Conflict(_OVERTAKEN)
    log = store().log(own.organiser_token or "")
    earlier = as_it_was(now.result.list, [change for change in log if change.revision > before])
    if fingerprint(now.result) == request.form.get("shown"):
        save_list(token, series, table, earlier, now.revision)
    elif earlier != now.result.list:
        # If they are equal, this is a second tap, and the first has done the work.
        raise Conflict(_OVERTAKEN)
    return go(token, "table", series=series, table=table, erledigt="ausgelesen")
