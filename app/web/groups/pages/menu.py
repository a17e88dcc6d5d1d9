"""The tab `Menü`, and the group's logo."""

from flask import Response

from app.web.common.clubs import shown_group_club
from app.web.common.context import store
from app.web.competitions.pages.logo import logo_response
from app.web.groups.pages.shared import blueprint, opened, render

blueprint.add_app_template_global(shown_group_club)


@blueprint.get("/<token>/menue")
def menu(token: str) -> str:
    return render("menu", opened(token))


@blueprint.get("/<token>/logo/<name>")
def logo(token: str, name: str) -> Response:
    return logo_response(store().groups.logo(token), name)
