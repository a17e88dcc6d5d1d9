"""The page that takes all on one device along to another. Its script does all the work."""

from flask import Blueprint, render_template

blueprint = Blueprint("transfer", __name__)


@blueprint.get("/umzug")
def page() -> str:
    return render_template("site/transfer.html")
