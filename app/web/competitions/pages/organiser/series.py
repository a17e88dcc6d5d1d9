"""A series that is seated, and one of its tables."""

from flask import Response, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.rules import RuleError
from app.store import Conflict
from app.store.changes import revision_before_file
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.common.forms.stale import Merge
from app.web.common.links import table_links
from app.web.common.live import live_page
from app.web.common.polls import hold_for
from app.web.common.qr import qr_response
from app.web.competitions.forms.series import DateForm
from app.web.competitions.forms.table_file import fingerprint
from app.web.competitions.pages.organiser.moves import moves_view
from app.web.competitions.pages.organiser.shared import (
    blueprint,
    check_same_series,
    context,
    go,
    organised,
    render,
)
from app.web.competitions.views.seated_mates import seated_mates
from app.web.competitions.views.substitutes import team_offers


@blueprint.get("/<token>/serie/<int:series>")
def series(token: str, series: int) -> Response:
    stamp = hold_for(store().competitions.stamp(token, write=True))

    def values() -> dict[str, object]:
        stored = store().competitions.open(token)
        found = stored.series_numbered(series)
        return context(stored) | {"series": found, "mates": seated_mates(stored, found)}

    return live_page(
        (stamp, request.args.get("erledigt")), "competitions/organiser/series.html", values
    )


@blueprint.post("/<token>/serie/<int:series>/<any(abschliessen, oeffnen):action>")
def close(token: str, series: int, action: str) -> ResponseReturnValue:
    check_same_series(organised(token), series)
    store().competitions.change_series(token, series, closed=action == "abschliessen")
    if "home" in request.form:
        return go(token, "home", erledigt=action)
    return go(token, "series", series=series, erledigt=action)


@blueprint.route("/<token>/serie/<int:series>/aendern", methods=["GET", "POST"])
def change_series(token: str, series: int) -> ResponseReturnValue:
    stored, posted = organised(token), request.method == "POST"
    found = stored.series_numbered(series)
    check_same_series(stored, series)
    now = MultiDict({"date": str(found.date)})
    typed = request.form if posted else now
    form, merge = DateForm(typed), Merge(DateForm, now, typed)
    status = 409 if merge.overtaken else 200
    if posted:
        try:
            date = DateForm(merge.fields).day()
            if merge.may_save(changes=date != found.date):
                store().competitions.change_series(token, series, date=date)
                return go(token, "series", series=series, erledigt=merge.notice)
        except RuleError as error:
            form.show(error)
            status = 422
    return render("change_series", stored, series=found, form=form, merge=merge), status


@blueprint.post("/<token>/serie/<int:series>/loeschen")
def delete_series(token: str, series: int) -> ResponseReturnValue:
    check_same_series(organised(token), series)
    force = "with_results" in request.form
    store().competitions.delete_series(token, series, force=force, key=form_key())
    return go(token, "home", erledigt="geloescht")


@blueprint.route("/<token>/serie/<int:series>/tisch/<int:table>", methods=["GET", "POST"])
def table(token: str, series: int, table: int) -> ResponseReturnValue:
    """A post changes the seats from now on. Only the form of an earlier release sends one."""
    stored = organised(token)
    found = stored.series_numbered(series)
    own, fault, status = found.table(table), "", 200
    if request.method == "POST":
        leaves, joins = request.form.get("leaves"), request.form.get("joins")
        played = {"ja": True, "nein": False}.get(request.form.get("played", ""))
        try:
            store().competitions.change_seats(
                token, series, table, leaves=leaves, joins=joins, played=played, key=form_key()
            )
            return go(token, "table", series=series, table=table, erledigt="gewechselt")
        except (RuleError, Conflict) as error:
            fault, status = error.message, 422 if isinstance(error, RuleError) else 409
    stored_list = store().open(own.view_token)
    html = render(
        "table",
        stored,
        series=found,
        table=own,
        result=stored_list.result,
        footer=stored_list.takes_footer,
        moves=moves_view(stored, stored_list.moves),
        offers=team_offers(stored.roster, stored_list.moves),
        overruled=moves_view(stored, own.summary.overruled),
        fault=fault,
        before_file=revision_before_file(store().log(own.organiser_token or "")),
        fingerprint=fingerprint(stored_list.result),
    )
    return html, status


@blueprint.get("/<token>/serie/<int:series>/tisch/<int:table>/qr.svg")
def table_code(token: str, series: int, table: int) -> Response:
    return qr_response(table_links(organised(token).series_numbered(series).table(table))["edit"])
