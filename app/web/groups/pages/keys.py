"""Showing and replacing a group's two links."""

from flask import Response, request
from flask.typing import ResponseReturnValue

from app.web.common.context import store
from app.web.common.forms.once import form_key
from app.web.common.links import Which, absolute, group_links
from app.web.common.qr import qr_response
from app.web.common.reach import reach
from app.web.groups.pages.shared import blueprint, go, opened, render


@blueprint.get("/<token>/links")
def keys(token: str) -> str:
    return render("keys", opened(token), unreachable=reach(absolute("")) == "computer")


@blueprint.get("/<token>/links/<any(edit, view):which>.svg")
def key_code(token: str, which: Which) -> Response:
    return qr_response(group_links(opened(token, write=which == "edit"))[which])


# The store checks the link: a repeated post arrives with the replaced one, and must still succeed.
@blueprint.post("/<token>/links/<any(edit, view):which>")
def replace_key(token: str, which: Which) -> ResponseReturnValue:
    lists = "lists" in request.form
    valid = store().groups.replace_link(token, which, form_key(), of_lists_too=lists)
    return go(valid, "links", erledigt=f"{which}-listen" if lists else which)
