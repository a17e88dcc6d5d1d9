"""Opens a pasted link. An app on the home screen has no address bar to paste it into."""

from collections.abc import Iterator
from contextlib import suppress

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from app.store import NoCompetition, NoGroup, NoList
from app.web.common.context import store
from app.web.common.forms.pasted_link import PastedLinkForm
from app.web.common.look import page_url

blueprint = Blueprint("pasting", __name__)


# A POST keeps the pasted message out of the browser's history and out of logs.
@blueprint.route("/link", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    form = PastedLinkForm(request.form)
    if request.method != "POST":
        return render_template("site/pasting.html", pasted=form)
    if targets := list(_targets(form.tokens)):
        # Of several links in one message, prefer the first writing link.
        _, address = max(targets, key=lambda target: target[0])
        return redirect(address, 303)
    form.refuse(request.host)
    return render_template("site/pasting.html", pasted=form), 422


def _targets(tokens: list[str]) -> Iterator[tuple[bool, str]]:
    """For each token that is valid here: whether it may write, and its main page."""
    for token in tokens:
        with suppress(NoList):
            writes = store().stamp(token).may_write
            yield writes, page_url("writing.page" if writes else "reading.page", token=token)
        with suppress(NoCompetition):
            writes = store().competitions.stamp(token).may_write
            yield writes, page_url("organiser.home" if writes else "standings.page", token=token)
        with suppress(NoGroup):
            yield store().groups.stamp(token).may_write, page_url("groups.table", token=token)
