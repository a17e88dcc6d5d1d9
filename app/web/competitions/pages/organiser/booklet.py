"""A series on paper: the seating plan, and a sheet for each table."""

from collections.abc import Sequence
from typing import TypeVar

from flask import Response, render_template, request
from flask.typing import ResponseReturnValue

from app.language import t
from app.rules import RuleError, SkatList
from app.rules.competition import by_name
from app.sheets import Booklet, QrCode, Sheet
from app.store import NotInCompetition, StoredCompetition, StoredSeries
from app.web.common.clubs import printed_club
from app.web.common.downloads import file_name, pdf_response, renderer, waited_for
from app.web.common.forms.numbers import parse_number
from app.web.common.links import table_links
from app.web.common.paper import asked_paper
from app.web.competitions.pages.organiser.shared import blueprint, organised, render
from app.web.competitions.views.series_names import SeriesNames

T = TypeVar("T")

# Each page of the seating plan is a render job of its own, so that other PDFs can run in between.
_TABLES_A_PAGE = 21
_NAMES_A_PAGE = 80
# With more players than this, the plan also gets an alphabetical index.
_FOUND_AT_A_GLANCE = 24


@blueprint.get("/<token>/tische.pdf")
def tables_pdf(token: str) -> Response:
    stored = organised(token)
    series = _chosen(stored)
    # Called only to refuse a wrong paper before the wait.
    asked_paper()
    pdf = waited_for(_booklet(stored, series))
    name = file_name(stored.terms.title, t("Serie %(number)s", number=series.number), t("Tische"))
    return pdf_response(pdf, name)


@blueprint.get("/<token>/drucken")
def progress(token: str) -> ResponseReturnValue:
    stored = organised(token)
    series = _chosen(stored)
    booklet = _booklet(stored, series)
    if ready := booklet.ready:
        # Called only to raise the error if rendering has failed.
        booklet.pdf()
    return render("progress", stored, series=series, booklet=booklet, ready=ready)


def _chosen(stored: StoredCompetition) -> StoredSeries:
    if typed := request.args.get("serie", "").strip():
        number = parse_number(typed)
        if number is None:
            raise RuleError("serie", t("Serie: Bitte ihre Nummer angeben."))
        return stored.series_numbered(number)
    if not stored.series:
        raise NotInCompetition(t("Es ist noch keine Serie gesetzt."))
    return stored.series[-1]


def _booklet(stored: StoredCompetition, series: StoredSeries) -> Booklet:
    """Starts or finds the render job. The sheets show no deals, so saves do not restart it."""
    terms, players = stored.terms, {player.id: player for player in stored.roster}
    tables = {
        table.number: [players[seated] for seated in table.summary.seated]
        for table in series.tables
    }
    club = printed_club(stored.stamp.id)
    sheets = [
        Sheet(
            SkatList(
                title=terms.title,
                date=series.date,
                players=tuple(player.name for player in tables[table.number]),
                scoring=terms.scoring,
                length=terms.rounds * len(tables[table.number]),
                rules=terms.rules,
            ),
            series=series.number,
            table_number=table.number,
            qr=QrCode(table_links(table)["edit"], t("Scannen und am Handy schreiben")),
            club=club,
        )
        for table in series.tables
    ]
    seats = {p: (number, seat) for number, own in tables.items() for seat, p in enumerate(own, 1)}
    names = [(player.name, *seats[player]) for player in by_name(seats)]
    pages: list[dict[str, object]] = [
        {"tables": page} for page in _pages(list(tables.items()), _TABLES_A_PAGE)
    ]
    if len(names) > _FOUND_AT_A_GLANCE:
        pages += [{"names": page} for page in _pages(names, _NAMES_A_PAGE)]
    front = [
        render_template(
            "competitions/organiser/plan_paper.html",
            title=terms.title,
            club=club,
            series=series,
            series_names=SeriesNames(stored.series),
            **page,
        )
        for page in pages
    ]
    return renderer().booklet(sheets, front=front)


def _pages(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
