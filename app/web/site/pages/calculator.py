"""The calculator: the entry form alone, for one game."""

from flask import Blueprint, render_template, request

from app.rules import SkatList
from app.web.lists.forms.deal import DealForm, completed
from app.web.lists.forms.row_place import RowPlace
from app.web.lists.forms.settling import as_shown, settled
from app.web.lists.views.pad import pad_view
from app.web.site.forms.aid_rules import AidRulesForm

blueprint = Blueprint("calculator", __name__)

_ANYWHERE = RowPlace(table=(0, 1, 2), dealer=0)


@blueprint.get("/rechner")
def page() -> str:
    typed = as_shown(completed(settled(request.args), _ANYWHERE))
    rules = AidRulesForm(request.args)
    head = SkatList(players=("A", "B", "C"), scoring=rules.scoring, rules=rules.house_rules())
    view = pad_view(head, _ANYWHERE, DealForm(typed))
    view["bock"] = rules.with_bock.data or typed["slot"] == "bock"
    return render_template("site/calculator.html", view=view, typed=typed, rules=rules)
