"""Standings as a PDF: a competition's, or a group's table."""

from app.documents.club import Club
from app.web.common.downloads import paged_pdf
from app.web.common.qr import printed_qr
from app.web.common.slots import View
from app.web.competitions.views.printed_ranking import printed_view
from app.web.competitions.views.ranked import Ranked


def printed_standings(ranking: Ranked, club: Club, address: str, only: str = "") -> bytes:
    """The PDF, with a QR code for `address` unless that is empty. `only` names one table."""
    view: View = printed_view(ranking, club, only)
    view |= {"ranking": ranking, "code": printed_qr(address), "club": club}
    return paged_pdf("competitions/standings/paper.html", **view)
