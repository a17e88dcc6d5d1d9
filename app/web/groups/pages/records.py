"""The records, each member's page, and the year's review."""

from flask import Response, render_template, request

from app.language import t
from app.web.common.clubs import printed_group_club
from app.web.common.downloads import file_name, pdf_response, renderer
from app.web.common.links import group_links
from app.web.common.qr import printed_qr
from app.web.competitions.views.ranked import number
from app.web.groups.forms.member_page import read_wanted_of_member
from app.web.groups.forms.years import ALL_TIME, read_year
from app.web.groups.pages.shared import blueprint, opened, render
from app.web.groups.views.member_page import MemberView
from app.web.groups.views.records import FEWEST_OF_A_KIND, MOST_PAIRED, Records
from app.web.groups.views.review import review_view


@blueprint.get("/<token>/rekorde")
def records(token: str) -> str:
    group = opened(token)
    view = Records(group, read_year(request.args).of(group))
    return render("records", group, view=view, fewest=FEWEST_OF_A_KIND, paired=MOST_PAIRED)


@blueprint.get("/<token>/spieler/<member_id>")
def member_page(token: str, member_id: str) -> str:
    group, wanted = opened(token), read_wanted_of_member(request.args)
    # An address from before a merge leads to the person whom the name now stands for.
    player = group.member(group.people().person(member_id))
    view = MemberView(Records(group, wanted.of(group)), player, wanted)
    return render("member_page", group, view=view, wanted=wanted, number=number)


@blueprint.get("/<token>/rueckblick.pdf")
def review(token: str) -> Response:
    group = opened(token)
    view = Records(group, read_year(request.args).of(group))
    address = f"{group_links(group)['view']}/rekorde?jahr={view.year or ALL_TIME}"
    return pdf_response(printed_review(view, address), file_name(group.terms.title, _heading(view)))


def printed_review(view: Records, address: str) -> bytes:
    """The PDF, with a QR code for `address` unless that is empty."""
    html = render_template(
        "groups/review_paper.html",
        **review_view(view),
        view=view,
        heading=_heading(view),
        club=printed_group_club(view.group),
        code=printed_qr(address),
    )
    return renderer().html_pdf(html)


def _heading(view: Records) -> str:
    return (
        t("Jahresrückblick %(year)s", year=view.year)
        if view.year
        else t("Rückblick auf alle Jahre")
    )
