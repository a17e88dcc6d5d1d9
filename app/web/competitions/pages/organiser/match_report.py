"""A league day's match report, and whether teams rank by their sums or by match points."""

from flask import abort, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.clock import today
from app.language import t
from app.rules import RuleError
from app.store import StoredCompetition
from app.web.common.clubs import printed_club
from app.web.common.context import store
from app.web.common.downloads import file_name, paged_pdf, pdf_response
from app.web.competitions.forms.match_report import MatchReportForm, TeamRankingForm
from app.web.competitions.pages.organiser.shared import blueprint, go, organised, render
from app.web.competitions.views.match_report import MatchReport, all_teams, report_date
from app.web.competitions.views.ranking import ranking_of


@blueprint.get("/<token>/spielbericht")
def match_report(token: str) -> ResponseReturnValue:
    stored, form, status = organised(token), MatchReportForm(request.args), 200
    try:
        form.check()
        report = _report(stored, form)
        form.datum.data = report.ranking.date if report else None
    except RuleError as error:
        form.show(error)
        report, status = _report(stored, MatchReportForm()), 422
    query = _query(form) if status == 200 else {}
    return render("match_report", stored, report=report, form=form, query=query), status


@blueprint.post("/<token>/spielbericht/wertung")
def team_ranking(token: str) -> ResponseReturnValue:
    """The post names the ranking that it wants, so a repeated one changes nothing."""
    stored, form, shown = (
        organised(token),
        TeamRankingForm(request.form),
        MatchReportForm(request.args),
    )
    form.check()
    shown.check()
    if (wanted := form.team_ranking.data) and wanted != stored.terms.team_ranking:
        store().competitions.change_terms(token, {"team_ranking": wanted})
    return go(token, "match_report", **_query(shown), erledigt=wanted)


@blueprint.get("/<token>/spielbericht.pdf")
def match_report_pdf(token: str) -> Response:
    stored, form = organised(token), MatchReportForm(request.args)
    form.check()
    report = _report(stored, form) or abort(go(token, "match_report"))
    moves = {
        one.number: [move for table in one.tables for move in store().open(table.view_token).moves]
        for one in report.series
    }
    pdf = paged_pdf(
        "competitions/organiser/match_report_paper.html",
        report.pages(moves),
        report=report,
        club=printed_club(stored.stamp.id),
    )
    return pdf_response(pdf, file_name(stored.terms.title, t("Spielbericht"), report.ranking.date))


def _report(stored: StoredCompetition, form: MatchReportForm) -> MatchReport | None:
    """None while nobody has a team."""
    table = all_teams(ranking_of(stored, form.datum.data or report_date(stored.dates, today())))
    return MatchReport(table, form.serien.data) if table else None


def _query(form: MatchReportForm) -> dict[str, str]:
    return {field.name: str(field.data) for field in form if field.data}
