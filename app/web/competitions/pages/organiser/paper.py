"""Typing in a table's paper list: its footer, or its rows."""

from flask import request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.language import t
from app.rules import Result, RuleError, SkatList
from app.store import Conflict, StoredList, StoredSeries, StoredTable
from app.store.changes import holds_the_same
from app.store.competitions.footers import first_footer
from app.store.competitions.table_moves import NO_FOOTER
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.competitions.forms.paper import PaperForm, TotalsForm
from app.web.competitions.forms.paper_rows import RowsForm
from app.web.competitions.pages.organiser.moves import RESEATED, moves_view
from app.web.competitions.pages.organiser.shared import blueprint, go, organised, render
from app.web.competitions.views.substitutes import team_offers


@blueprint.route(
    "/<token>/serie/<int:series>/tisch/<int:table>/<any(summen, spiele):kind>",
    methods=["GET", "POST"],
)
def paper(token: str, series: int, table: int, kind: str) -> ResponseReturnValue:
    """The form for a paper list. Its field `revision` is the list's revision that it may replace.

    If the list holds what the form does not show, such as rows under the form for totals,
    `revision` is 0. The organiser must then tick `consent`, whose value is the current revision.
    """
    stored, posted = organised(token), request.method == "POST"
    found = stored.series_numbered(series)
    own = found.table(table)
    stored_list = store().open(own.view_token)
    if kind == "summen" and not (posted or stored_list.takes_footer):
        notices = {name: request.args.get(name) for name in ("nach", "erledigt")}
        return go(token, "paper", series=series, table=table, kind="spiele", **notices)
    saving = posted and "check" not in request.form
    form = _form(kind, stored_list, saving=saving)
    typed = form.typed
    current = stored_list.stamp.revision
    hidden = stored_list.result.rows if kind == "summen" else stored_list.result.list.totals
    # No list has revision 0, so 0 always conflicts. Compare the list's token too: a series that is
    # seated anew has new lists, whose revisions start again.
    if posted:
        same = typed.get("list") == stored_list.stamp.view_token
        seen = posted_revision("revision", own, current) if same else 0
        # An empty list has nothing to lose, so accept a newer revision, such as from a move that
        # was entered meanwhile.
        if same and not (stored_list.result.rows or stored_list.result.list.totals):
            seen = current
    else:
        seen = 0 if hidden else current
    consent = posted_revision("consent", own, current)
    status = 422 if saving else 200
    if saving and form.result:
        try:
            save_list(token, series, table, form.result.list, consent or seen)
            return _onward(token, found, table, kind, form.result)
        except RuleError as error:
            form.errors[""] = error.message
        except Conflict:
            form.errors["consent"] = t("Noch nicht gespeichert: Bitte erst hier bestätigen.")
            status = 409
    before = request.args.get("nach", 0, type=int)
    html = render(
        "totals" if kind == "summen" else "rows",
        stored,
        series=found,
        table=own,
        kind=kind,
        form=form,
        seen=seen,
        current=current,
        consented=consent == current,
        footer=stored_list.takes_footer,
        moves=moves_view(stored, stored_list.moves),
        offers=team_offers(stored.roster, stored_list.moves),
        saved=found.tables[before - 1] if 0 < before <= len(found.tables) else None,
    )
    return html, status


@blueprint.post("/<token>/serie/<int:series>/tisch/<int:table>/summen/zurueck")
def footer_back(token: str, series: int, table: int) -> ResponseReturnValue:
    own = organised(token).series_numbered(series).table(table)
    if request.form.get("list") != own.view_token:
        raise Conflict(RESEATED)
    link, seen = own.organiser_token or "", posted_revision("revision", own, own.revision)
    if own.summary.paper and (footer := first_footer(store().log(link))):
        store().undo(link, footer.id, form_key(), seen)
    return go(token, "table", series=series, table=table, erledigt="zurueckgenommen")


def posted_revision(field: str, table: StoredTable, current: int) -> int:
    """The revision that the field names, or `current` if the list still holds what it held then.

    A change of the clock or of a title raises the revision too, and is no conflict.
    """
    seen = request.form.get(field, 0, type=int)
    if 0 < seen < current and holds_the_same(store().log(table.organiser_token or ""), seen):
        return current
    return seen


def _form(kind: str, stored_list: StoredList, *, saving: bool) -> PaperForm:
    stored = stored_list.result
    typed = served = (RowsForm if kind == "spiele" else TotalsForm).fields_of(stored)
    if request.method == "POST":
        typed = MultiDict(request.form)
        # A move may have changed the length since the form was opened.
        if "length" in typed and typed["length"] == typed.get("served_length"):
            typed["length"] = served["length"]
    if kind == "spiele":
        return RowsForm(stored, typed, saving=saving, place=stored_list.competition)
    form = TotalsForm(stored, typed, saving=saving)
    if not stored_list.takes_footer:
        form.errors, form.result = {"": NO_FOOTER}, None
    return form


def save_list(
    token: str, series: int, table: int, paper: SkatList, revision: int, *, from_file: bool = False
) -> None:
    """Replaces what the table's list holds at `revision` by the rows or totals of `paper`."""
    competitions, key = store().competitions, form_key()
    if paper.totals is None:
        competitions.set_rows(
            token,
            series,
            table,
            paper.deals,
            length=paper.length,
            revision=revision,
            key=key,
            from_file=from_file,
        )
    else:
        competitions.set_totals(
            token,
            series,
            table,
            paper.totals,
            length=paper.length,
            revision=revision,
            key=key,
            from_file=from_file,
        )


def _onward(
    token: str, series: StoredSeries, table: int, kind: str, result: Result
) -> ResponseReturnValue:
    """Redirects to the next empty table, unless this one was a correction or is incomplete."""
    if not result.finished or series.table(table).summary.finished:
        return go(token, "table", series=series.number, table=table, erledigt="gespeichert")
    for other in series.tables[table:] + series.tables[: table - 1]:
        if not other.summary.started:
            return go(
                token, "paper", series=series.number, table=other.number, kind=kind, nach=table
            )
    if series.number == store().competitions.open(token).series[-1].number:
        return go(token, "home", erledigt="gespeichert")
    return go(token, "series", series=series.number, erledigt="gespeichert")
