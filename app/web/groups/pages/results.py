"""Typing an evening as totals alone, correcting it and deleting it."""

from urllib.parse import parse_qsl, urlencode

from flask import request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.clock import today
from app.rules import RuleError
from app.rules.competition import by_name
from app.store import Conflict
from app.store.groups import results
from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.common.forms.stale import Merge
from app.web.groups.forms.results import result_fields, result_form
from app.web.groups.pages.shared import blueprint, go, opened, render


@blueprint.route("/<token>/ergebnis", methods=["GET", "POST"])
@blueprint.route("/<token>/ergebnis/<result_id>", methods=["GET", "POST"])
def result(token: str, result_id: str | None = None) -> ResponseReturnValue:
    group, posted = opened(token, write=True), request.method == "POST"
    old = results.result_of(group, result_id) if result_id else None
    now = result_fields(old) if old else MultiDict({"date": str(today())})
    typed = request.form if posted else now
    form_class = result_form(group, typed)
    form, merge = form_class(typed), Merge(form_class, now, typed)
    status, doubts, checked = 409 if old and merge.overtaken else 200, [], ""
    earlier = None
    if posted and "more" not in typed:
        try:
            evening = form_class(merge.fields if old else typed).evening(typed)
            # The doubts about one date are raised once: saving again overrules them.
            checked = str(evening.date)
            wary = typed.get("checked") != checked
            if wary and (doubts := form.doubts(evening)):
                status = 409
            elif old is None:
                store().groups.change(token, form_key(), results.add_result, evening, alone=wary)
                return go(token, f"abend/{evening.date}", erledigt="gespeichert")
            elif merge.may_save(changes=merge.fields != now):
                change = results.change_result
                store().groups.change(token, form_key(), change, old.id, evening, alone=wary)
                return go(token, f"abend/{evening.date}", erledigt=merge.notice)
        except Conflict as error:
            status, doubts = 409, [error.message]
            earlier = None if old else form.typed_before()
        except RuleError as error:
            form.validate()
            form.show(error)
            status = 422
    values = {"old": old, "doubts": doubts, "checked": checked if doubts else typed.get("checked")}
    stored = {"people": by_name(group.roster), "numbers": urlencode(now), "earlier": earlier}
    return render("result", group, form=form, merge=merge, **values, **stored), status


@blueprint.post("/<token>/ergebnis/<result_id>/loeschen")
def delete_result(token: str, result_id: str) -> ResponseReturnValue:
    # A second tap finds the result gone, and takes the numbers that its form was opened with.
    found = (result_fields(one) for one in opened(token, write=True).results if one.id == result_id)
    numbers = next(map(urlencode, found), request.form.get("numbers", ""))
    store().groups.change(token, form_key(), results.delete_result, result_id)
    return go(token, "ergebnis/geloescht", erledigt="geloescht", zahlen=numbers)


@blueprint.get("/<token>/ergebnis/geloescht")
def deleted_result(token: str) -> ResponseReturnValue:
    """The way back from deleting. Its address holds the numbers."""
    group, fields = opened(token, write=True), MultiDict(parse_qsl(request.args.get("zahlen", "")))
    for one in group.results:
        if result_fields(one) == fields:
            return go(token, f"abend/{one.date}")
    form = result_form(group, fields)(fields)
    return render("result_deleted", group, form=form, evening=form.evening(fields))
