"""Typing in a table's paper list: its footer, or its rows."""

from flask import request
from flask.typing import ResponseReturnValue

from app.rules import Result, RuleError
from app.store import Conflict, StoredSeries
from app.web.context import store
from app.web.forms.paper import TotalsForm
from app.web.forms.paper_rows import RowsForm
from app.web.pages.organiser.common import blueprint, form_key, go, organised, render


@blueprint.route(
    "/<token>/serie/<int:series>/tisch/<int:table>/<any(summen, spiele):kind>",
    methods=["GET", "POST"],
)
def paper(token: str, series: int, table: int, kind: str) -> ResponseReturnValue:
    """`revision` names the state of the list that the form may replace.

    Where the form does not show that state, only the tick in `consent` names it.
    """
    stored, posted = organised(token), request.method == "POST"
    found = stored.series_numbered(series)
    listed = store().open(found.table(table).view_token)
    reader = TotalsForm if kind == "summen" else RowsForm
    typed = request.form if posted else reader.fields_of(listed.result)
    saving = posted and "check" not in typed
    form = reader(listed.result, typed, saving=saving)
    current = listed.stamp.revision
    hidden = listed.result.rows if kind == "summen" else listed.result.list.totals
    # No list has revision 0. A series that is seated anew has new lists, which count anew.
    if posted:
        same = typed.get("list") == listed.stamp.view_token
        seen = typed.get("revision", 0, type=int) if same else 0
    else:
        seen = 0 if hidden else current
    status = 422 if saving else 200
    if saving and form.result:
        try:
            _save(token, series, table, form.result, typed.get("consent", seen, type=int))
            return _onward(token, found, table, kind, form.result)
        except RuleError as error:
            form.errors[""] = error.message
        except Conflict:
            form.errors["consent"] = "Noch nicht gespeichert: Bitte erst hier bestätigen."
            status = 409
    before = request.args.get("nach", 0, type=int)
    html = render(
        "totals" if kind == "summen" else "rows",
        stored,
        series=found,
        table=found.table(table),
        kind=kind,
        form=form,
        seen=seen,
        current=current,
        saved=found.tables[before - 1] if 0 < before <= len(found.tables) else None,
    )
    return html, status


def _save(token: str, series: int, table: int, result: Result, revision: int) -> None:
    paper, competitions, key = result.list, store().competitions, form_key()
    if paper.totals is None:
        competitions.set_rows(
            token, series, table, paper.deals, length=paper.length, revision=revision, key=key
        )
    else:
        competitions.set_totals(
            token, series, table, paper.totals, length=paper.length, revision=revision, key=key
        )


def _onward(
    token: str, series: StoredSeries, table: int, kind: str, result: Result
) -> ResponseReturnValue:
    """To the next table that has nothing yet, unless this one was corrected or is incomplete."""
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
