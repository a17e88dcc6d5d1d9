"""Certificates for the first places or for everyone, of one date or of all."""

import datetime
from dataclasses import dataclass

from flask import Response, request
from flask.typing import ResponseReturnValue

from app.language import t, translated
from app.rules import RuleError
from app.rules.categories import category_key
from app.rules.prizes import Contest
from app.rules.registration import categories_of
from app.rules.teams import TEAM_KINDS
from app.store import StoredCompetition
from app.web.common.clubs import printed_club
from app.web.common.downloads import file_name, paged_pdf, pdf_response
from app.web.competitions.forms.papers import CertificatesForm, with_defaults
from app.web.competitions.forms.standings import ALL
from app.web.competitions.pages.organiser.dates import date_choices
from app.web.competitions.pages.organiser.papers import (
    back_to_the_choices,
    part_links,
    part_name,
    wanted_part,
)
from app.web.competitions.pages.organiser.shared import blueprint, organised, render
from app.web.competitions.views import certificates as view
from app.web.competitions.views.contests import contest_name
from app.web.competitions.views.ranking import Ranking, has_overall_ranking, ranking_of
from app.web.competitions.views.winners import long_date, played_dates, winners

_IN_A_PDF = 40


@dataclass(frozen=True)
class _Chosen:
    form: CertificatesForm
    ranking: Ranking
    certificates: list[view.Certificate]


@blueprint.get("/<token>/urkunden")
def certificates(token: str) -> ResponseReturnValue:
    stored = organised(token)
    chosen = _chosen(stored)
    if chosen is None:
        return render("certificates", stored, form=None)
    page = render(
        "certificates",
        stored,
        form=chosen.form,
        teams=any(one.team or one.tandem for one in stored.roster),
        part_links=part_links(len(chosen.certificates), _IN_A_PDF, "certificates_pdf", token),
    )
    # Standings in which nobody has a place yet are no fault of a request that chose nothing.
    return page, 422 if chosen.form.errors and request.args else 200


@blueprint.get("/<token>/urkunden.pdf")
def certificates_pdf(token: str) -> Response:
    stored = organised(token)
    chosen = _chosen(stored)
    if chosen is None:
        back_to_the_choices("certificates", token)
    part = wanted_part(chosen.certificates, _IN_A_PDF, "certificates", token)
    form, ranking, club = chosen.form, chosen.ranking, printed_club(stored.stamp.id)
    played = ranking.played[-1].date
    date = form.date.data or played
    if form.town.data:
        signed = t("%(town)s, den %(date)s", town=form.town.data, date=long_date(date))
    else:
        # The date of play stands below the title already.
        signed = "" if date == played else translated(long_date(date))
    held, signers = view.occasion(ranking), (form.left.data or "", form.right.data or "")
    pages = [
        view.certificate_page(one, club, ranking.title, held, signed, signers) for one in part.items
    ]
    template = "competitions/organiser/certificates_paper.html"
    pdf = paged_pdf(template, pages, title=ranking.title, club=club)
    return pdf_response(pdf, file_name(ranking.title, t("Urkunden"), part_name(part)))


def _chosen(stored: StoredCompetition) -> _Chosen | None:
    """The checked form and what it asks for. None while there is no result."""
    if not (standings := _standings(stored)):
        return None
    contests = _contests(stored)
    defaults = {
        "standings": next(iter(standings)),
        "contests": list(contests),
        "places": "3",
        "each_member": "y",
        "left": t("Turnierleitung"),
        "right": t("Vorstand"),
    }
    form = CertificatesForm(
        with_defaults(request.args, defaults),
        standings,
        {key: _label(contest, stored) for key, contest in contests.items()},
    )
    if not form.validate():
        return _Chosen(form, ranking_of(stored, None), [])
    scope = form.standings.data
    ranking = ranking_of(stored, None if scope == ALL else datetime.date.fromisoformat(scope))
    ticked = {contests[key] for key in form.contests.data or ()}
    placed = [pair for pair in winners(ranking).items() if pair[0] in ticked]
    found = view.certificates(ranking, placed, form.places.data, each_member=form.each_member.data)
    if not placed:
        form.show(
            RuleError("contests", t("Wertungen: Darin hat in dieser Tabelle niemand einen Platz."))
        )
    return _Chosen(form, ranking, list(found))


def _standings(stored: StoredCompetition) -> dict[str, str]:
    """The labels of the standings that have a result, by their values. The usual one is first."""
    dates = played_dates(stored)[::-1]
    overall = {ALL: t("Gesamtwertung")} if dates and has_overall_ranking(stored) else {}
    return overall | date_choices(stored, dates)


def _contests(stored: StoredCompetition) -> dict[str, Contest]:
    """Those that anyone on the roster takes part in, by their values in the form."""
    used = {category_key(name) for one in stored.roster for name in one.categories}
    found = {"place": Contest()}
    for name in categories_of(stored.roster):
        if category_key(name) in used:
            found[f"category:{name}"] = Contest("category", name)
    return found | {
        kind: Contest(kind) for kind in TEAM_KINDS if any(getattr(x, kind) for x in stored.roster)
    }


def _label(contest: Contest, stored: StoredCompetition) -> str:
    """The players' standings are no "Gesamtwertung" here, since they may be one date's."""
    return t("Einzelwertung") if contest == Contest() else contest_name(contest, stored)
