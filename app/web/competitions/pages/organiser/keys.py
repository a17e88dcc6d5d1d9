"""Showing, printing and replacing a competition's two links, and deleting the competition."""

import segno
from flask import Response, redirect, request
from flask.typing import ResponseReturnValue

from app.language import t
from app.web.common.clubs import printed_club
from app.web.common.context import store
from app.web.common.downloads import file_name, pdf_response, renderer
from app.web.common.forms.once import form_key
from app.web.common.links import Which, competition_links
from app.web.common.look import page_url
from app.web.common.qr import qr_response
from app.web.competitions.pages.organiser.shared import blueprint, go, organised, render


@blueprint.get("/<token>/links")
def keys(token: str) -> str:
    return render("keys", organised(token))


@blueprint.get("/<token>/links/<any(edit, view):which>.svg")
def key_code(token: str, which: Which) -> Response:
    return qr_response(competition_links(organised(token))[which])


@blueprint.get("/<token>/links.pdf")
def keys_pdf(token: str) -> Response:
    stored = organised(token)
    links = competition_links(stored)
    codes = {
        which: segno.make_qr(links[which], error="m").svg_data_uri(omitsize=True)
        for which in ("edit", "view")
    }
    club = printed_club(stored.stamp.id)
    pdf = renderer().html_pdf(render("keys_paper", stored, codes=codes, club=club))
    return pdf_response(pdf, file_name(stored.terms.title, t("Links")))


# These two routes leave the access check to the store: a repeated post arrives with a link that is
# no longer valid, and must still succeed.
@blueprint.post("/<token>/links/<any(edit, view):which>")
def replace_key(token: str, which: Which) -> ResponseReturnValue:
    return go(store().competitions.replace_link(token, which, form_key()), "keys", erledigt=which)


@blueprint.post("/<token>/loeschen")
def delete(token: str) -> ResponseReturnValue:
    store().competitions.delete(token, form_key())
    return redirect(page_url("organiser.new", geloescht=request.form.get("id", "")[:32]), 303)
