"""The page that gives a club's webmaster the HTML snippet, and the script that sizes the frame."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import Blueprint, Response, render_template, request
from wtforms import SelectChoice

from app.language import phrase, t
from app.web.assets.files import sources
from app.web.common.context import store
from app.web.common.links import absolute
from app.web.common.reach import reach
from app.web.competitions.forms.standings import ALL, LATEST, TEAM_TABLES, Wanted, read_scope
from app.web.competitions.live_standings import public_stamp, wanted_ranking
from app.web.competitions.views.ranked import Ranked
from app.web.competitions.views.ranking import Ranking, has_overall_ranking, ranking_of
from app.web.competitions.views.teams import team_tables
from app.web.groups.forms.years import ALL_TIME, WantedYear, read_year
from app.web.groups.publishing import for_the_groups_readers, require_reading_link
from app.web.groups.views.table import YearTable
from app.web.lists.pages.reading import reading_stamp
from app.web.site.forms.app_download import AppDownloadForm
from app.web.site.forms.embedding import EmbeddingForm
from app.web.site.frames import (
    APP,
    CALCULATOR,
    Frame,
    ranking_frame,
    scoreboard_frame,
    season_frame,
    table_frame,
)

blueprint = Blueprint("embedding", __name__)


@dataclass(frozen=True)
class Offer:
    label: str
    hint: str
    frame: Frame


_FOR_ANYONE = {
    "rechner": Offer(
        phrase("Rechner"), phrase("Besucher rechnen den Wert eines Spiels aus."), CALCULATOR
    ),
    "app": Offer(
        phrase("Die ganze Skatliste"), phrase("Besucher führen ihre eigenen Listen."), APP
    ),
}
_USUAL, _SEASON = "tabelle", "saison"
_LIVE = phrase("Zeigt jedes neue Spiel von selbst. Ändern lässt sich dort nichts.")


@blueprint.get("/einbetten")
def page() -> tuple[str, int]:
    return _page(_FOR_ANYONE)


@blueprint.get("/ansehen/<token>/einbetten")
def of_list(token: str) -> tuple[str, int]:
    reading_stamp(token)
    scoreboard = scoreboard_frame(store().open(token))
    return _page({"stand": Offer(t("Spielstand dieser Liste"), _LIVE, scoreboard)} | _FOR_ANYONE)


@blueprint.get("/tabelle/<token>/einbetten")
def of_competition(token: str) -> tuple[str, int]:
    stamp, asked = public_stamp(token), read_scope(request.args).datum

    def ranking_for(key: str) -> Ranking:
        return wanted_ranking(stamp, _wanted(key, asked))

    ranking = ranking_for(asked)
    words: dict[str, tuple[str, str]] = {_USUAL: (t("Tabelle"), _LIVE)}
    if has_overall_ranking(ranking.stored):
        words = {
            ALL: (t("Gesamtwertung"), _LIVE),
            LATEST: (t("Neuester Spieltag"), t("Wechselt von selbst, sobald der nächste beginnt.")),
        }
    if ranking.date and asked != LATEST and len(ranking.stored.dates) > 1:
        words[asked] = (t("Spieltag %(date)s", date=ranking.scope), t("Bleibt bei diesem Tag."))
    for table in team_tables(ranking):
        words[table.key] = (t("Nur die %(teams)s", teams=table.heading), _LIVE)
    offers = {
        key: Offer(*texts, ranking_frame(ranking, _wanted(key, asked).query()))
        for key, texts in words.items()
    }
    return _page(offers, ranking_for, asked if asked in offers else "")


@blueprint.get("/runde/<token>/einbetten")
def of_group(token: str) -> tuple[str, int]:
    require_reading_link(token)
    group, asked = store().groups.open(token), read_year(request.args)
    year = str(asked.of(group) or WantedYear().of(group))
    words = {
        _USUAL: (t("Aktuelles Jahr"), t("Wechselt von selbst mit dem ersten Abend im neuen Jahr.")),
        year: (t("Jahr %(year)s", year=year), t("Bleibt bei diesem Jahr.")),
        ALL_TIME: (t("Ewige Tabelle"), t("Zählt alle Jahre zusammen.")),
    }
    wanted = {key: WantedYear("" if key == _USUAL else key) for key in words}
    offers = {key: Offer(*texts, table_frame(group, wanted[key])) for key, texts in words.items()}
    if group.competitions or request.args.get("inhalt") == _SEASON:
        hint = t("Wechselt von selbst mit jeder neuen Saison.")
        public = group.season and group.season.stored.terms.public
        if public and (public.top or public.short_names):
            hint += " " + t("Wer die Adresse kürzt, kommt zur Runde, wo die vollen Namen stehen.")
        offers = {_SEASON: Offer(t("Laufende Saison"), hint, season_frame(group))} | offers

    def ranking_for(key: str) -> Ranked | None:
        if key != _SEASON:
            return YearTable(group, wanted[key].of(group))
        if not group.season:
            return None
        season = group.season.stored
        return for_the_groups_readers(ranking_of(season, Wanted().date(season)))

    return _page(offers, ranking_for, asked.jahr or ("" if group.season else _USUAL))


@blueprint.get("/einbetten.js")
def script() -> Response:
    """The script that sizes our frames. Clubs' pages link to it, so its URL must never change."""
    headers = {"Cache-Control": "max-age=86400"}
    return Response(sources()["js/host.js"], mimetype="text/javascript", headers=headers)


def _wanted(choice: str, asked: str) -> Wanted:
    """The teams' tables are offered for the date that the page was `asked` for."""
    if choice in TEAM_TABLES.values():
        return Wanted(asked, nur=choice)
    return Wanted("" if choice == _USUAL else choice)


def _page(
    offers: dict[str, Offer],
    ranking_for: Callable[[str], Ranked | None] | None = None,
    first: str = "",
) -> tuple[str, int]:
    form = EmbeddingForm(request.args, inhalt=first or next(iter(offers)))
    form.inhalt.choices = [SelectChoice(key, offer.label) for key, offer in offers.items()]
    frame = offers[form.inhalt.data].frame if form.validate() else None
    html = render_template(
        "site/embedding.html",
        form=form,
        frame=frame,
        hints={key: offer.hint for key, offer in offers.items()},
        ranking=ranking_for(form.inhalt.data) if frame and ranking_for else None,
        only=form.inhalt.data if form.inhalt.data in TEAM_TABLES.values() else "",
        download=AppDownloadForm(),
        root=absolute(""),
        reach=reach(absolute("")),
    )
    return html, 200 if frame else 422
