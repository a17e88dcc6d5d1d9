"""The paper that a request asks for. Only its address says so, never the browser."""

from flask import request
from wtforms import Form

from app.language import phrase
from app.rules import RuleError
from app.sheets import PAPER_NAMES, Paper
from app.web.common.forms.fields import ChoiceField


class PaperForm(Form):
    paper = ChoiceField(
        phrase("Papier"), {str(key): name for key, name in PAPER_NAMES.items()}, default="a4"
    )


def paper_field() -> ChoiceField:
    """For a form that leads to a PDF."""
    return PaperForm(request.args).paper


def asked_paper() -> Paper:
    """Raises a RuleError that names the choices."""
    form = PaperForm(request.args)
    if not form.validate():
        raise RuleError("paper", form.paper.errors[0])
    paper: Paper = form.paper.data
    return paper
