"""The page that gives a club's webmaster his snippet, and the script that fits its height."""

from flask import Blueprint, Response, render_template, request
from wtforms import SelectChoice

from app.web.context import store
from app.web.forms.embedding import EmbeddingForm
from app.web.frames import APP, CALCULATOR, Frame, standings_frame
from app.web.links import absolute
from app.web.pages.assets import sources
from app.web.pages.reading import reading_stamp

blueprint = Blueprint("embedding", __name__)

_LABELS = {"stand": "Spielstand dieser Liste", "rechner": "Rechner", "app": "Die ganze Skatliste"}


@blueprint.get("/einbetten")
def page() -> tuple[str, int]:
    return _page({"rechner": CALCULATOR, "app": APP})


@blueprint.get("/ansehen/<token>/einbetten")
def of_list(token: str) -> tuple[str, int]:
    reading_stamp(token)
    standings = standings_frame(store().open(token))
    return _page({"stand": standings, "rechner": CALCULATOR, "app": APP})


@blueprint.get("/einbetten.js")
def script() -> Response:
    """Clubs' pages name this address, so it is the same in every release."""
    headers = {"Cache-Control": "max-age=86400"}
    return Response(sources()["js/host.js"], mimetype="text/javascript", headers=headers)


def _page(frames: dict[str, Frame]) -> tuple[str, int]:
    form = EmbeddingForm(request.args, inhalt=next(iter(frames)))
    form.inhalt.choices = [SelectChoice(key, _LABELS[key]) for key in frames]
    frame = frames[form.inhalt.data] if form.validate() else None
    html = render_template(
        "embedding.html", form=form, frame=frame, of_list="stand" in frames, root=absolute("")
    )
    return html, 200 if frame else 422
