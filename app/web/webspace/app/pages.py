"""The pages that only the serverless app has, and those that take the place of the server's.

The latter keep the server's endpoints, so that shared templates link to them unchanged.
"""

from dataclasses import asdict, replace

from flask import Blueprint, Response, render_template
from wtforms import SelectChoice

from app.documents.club import Club
from app.language import t, translated
from app.rules.lists import SCORING_NAMES, USUAL_ROUNDS
from app.sheets import Paper, blank_sheet
from app.web.common.context import settings
from app.web.common.downloads import renderer
from app.web.site import frames
from app.web.site.forms.embedding import EmbeddingForm
from app.web.site.pages import embedding as servers_embedding

reading = Blueprint("reading", __name__)
embedding = Blueprint("embedding", __name__)
blank = Blueprint("blank", __name__)
BLUEPRINTS = (reading, embedding, blank)

_SEATS = (3, 4, 5)
_SCORINGS = {name.lower(): scoring for scoring, name in SCORING_NAMES.items()}


@reading.get("/ansehen")
def page() -> str:
    """Shows the list that the address carries after its #."""
    return render_template("serverless/reading.html")


@reading.get("/stand")
def embed() -> str:
    """The same list's scoreboard, for a frame."""
    return render_template("serverless/embed.html")


@embedding.get("/einbetten", endpoint="page")
def snippet() -> str:
    form = EmbeddingForm(inhalt="rechner")
    form.inhalt.choices = [
        SelectChoice("stand", t("Spielstand dieser Liste")),
        SelectChoice("rechner", t("Rechner")),
    ]
    sizes = {
        "calculator": asdict(frames.CALCULATOR) | {"title": translated(frames.CALCULATOR.title)},
        "around_scoreboard": frames.AROUND_SCOREBOARD,
        "per_player": frames.PER_PLAYER,
    }
    return render_template("serverless/embedding.html", form=form, sizes=sizes)


embedding.add_url_rule("/einbetten.js", view_func=servers_embedding.script)


@blank.get("/vordruck", endpoint="page")
def blanks() -> str:
    deals = {seats: USUAL_ROUNDS * seats for seats in _SEATS}
    return render_template("serverless/blank.html", deals=deals, scorings=SCORING_NAMES)


@blank.get("/vordruck/<int:seats>-spieler-<name>.pdf")
@blank.get(
    "/vordruck/letter-<int:seats>-spieler-<name>.pdf",
    endpoint="letter",
    defaults={"paper": "letter"},
)
def pdf(seats: int, name: str, paper: Paper = "a4") -> Response:
    sheet = replace(blank_sheet(seats, _SCORINGS[name]), club=Club(settings().club))
    return Response(renderer().on_paper(renderer().sheet_pdf(sheet), paper))
