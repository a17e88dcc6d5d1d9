"""The form for a blank sheet. `app.web.lists.pages.printing` answers it."""

from flask import Blueprint, render_template, request

from app.web.lists.forms.blank import BlankForm

blueprint = Blueprint("blank", __name__)


@blueprint.get("/vordruck")
def page() -> str:
    return render_template("lists/blank.html", form=BlankForm(request.args))
