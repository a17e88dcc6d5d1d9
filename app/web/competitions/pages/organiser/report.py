"""The report for the local paper, to edit and copy. Nothing of it is stored on the server."""

import datetime

from flask import request
from flask.typing import ResponseReturnValue

from app.language import pgettext, phrase
from app.store import StoredCompetition
from app.web.common.clubs import club_name
from app.web.common.context import store
from app.web.common.digest import digest
from app.web.competitions.forms.standings import ALL
from app.web.competitions.pages.organiser.dates import date_choices
from app.web.competitions.pages.organiser.shared import blueprint, organised, render
from app.web.competitions.views.ranking import has_overall_ranking, ranking_of
from app.web.competitions.views.report import Report
from app.web.competitions.views.rule_words import has_season_terms
from app.web.competitions.views.winners import head_count, played_dates

_FINAL = "ende"
_GONE = phrase("Bericht über: Dazu gibt es kein Ergebnis. Bitte neu wählen.")


@blueprint.get("/<token>/bericht")
def report(token: str) -> ResponseReturnValue:
    stored = organised(token)
    dates = played_dates(stored)[::-1]
    if not dates:
        return render("report", stored, subjects={})
    subjects = {
        _FINAL: pgettext("standings", "Endstand"),
        ALL: pgettext("standings", "Zwischenstand"),
    }
    subjects |= date_choices(stored, dates)
    usual = dates[0].isoformat() if _is_a_season(stored) else _FINAL
    subject = request.args.get("datum", "").strip() or usual
    if subject not in subjects:
        return render("report", stored, subjects=subjects, subject="", fault=_GONE), 422
    written = _report(stored, subject)
    text = written.text
    return render(
        "report",
        stored,
        subjects=subjects,
        subject=subject,
        text=text,
        revision=digest(text),
        covered=[one for one in stored.series if written.ranking.date in (None, one.date)],
    )


def _is_a_season(stored: StoredCompetition) -> bool:
    """On its first date, only a season's rules tell it from a Preisskat."""
    return len(stored.dates) > 1 or has_season_terms(stored.terms)


def _report(stored: StoredCompetition, subject: str) -> Report:
    of_a_season = subject not in (_FINAL, ALL)
    date = None if has_overall_ranking(stored) else stored.dates[0]
    if of_a_season:
        date = datetime.date.fromisoformat(subject)
    public = store().competitions.open(stored.view_token) if stored.terms.public.hides else stored
    ranking = ranking_of(public, date)
    return Report(
        ranking=ranking,
        of_a_season=of_a_season,
        final=subject != ALL and ranking.finished and not ranking.missing,
        players=head_count(one for one in stored.series if date in (None, one.date)),
        club=club_name(stored),
    )
