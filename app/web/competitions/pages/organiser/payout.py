"""The payout, on screen and as a sheet to sign."""

from flask import Response

from app.language import t
from app.web.common.clubs import printed_club
from app.web.common.downloads import file_name, paged_pdf, pdf_response
from app.web.competitions.pages.organiser.shared import blueprint, organised, render
from app.web.competitions.views.payout import PayoutView
from app.web.competitions.views.pot import Pot
from app.web.competitions.views.printed_payout import notes, printed_pages
from app.web.competitions.views.prizes import some


@blueprint.get("/<token>/auszahlung")
def payout(token: str) -> str:
    stored = organised(token)
    return render("payout", stored, it=PayoutView(stored), pot=Pot(stored), some=some)


@blueprint.get("/<token>/auszahlung.pdf")
def payout_pdf(token: str) -> Response:
    stored = organised(token)
    it, club = PayoutView(stored), printed_club(stored.stamp.id)
    values = {"it": it, "club": club, "notes": notes(it)}
    pdf = paged_pdf("competitions/organiser/payout_paper.html", printed_pages(it, club), **values)
    return pdf_response(pdf, file_name(stored.terms.title, t("Auszahlung")))
