"""Start cards: for all who take part, for one player, or blank."""

from collections.abc import Sequence

import segno
from flask import Response, request
from flask.typing import ResponseReturnValue

from app.language import t
from app.rules import RuleError
from app.rules.competition import Player, by_name
from app.store import StoredCompetition
from app.web.common.clubs import printed_club
from app.web.common.downloads import file_name, paged_pdf, pdf_response
from app.web.common.links import standings_link
from app.web.competitions.forms.papers import MOST_CARD_ROWS, StartCardsForm, with_defaults
from app.web.competitions.pages.organiser.dates import next_date
from app.web.competitions.pages.organiser.papers import (
    back_to_the_choices,
    part_links,
    part_name,
    wanted_part,
)
from app.web.competitions.pages.organiser.roster import give_numbers
from app.web.competitions.pages.organiser.shared import blueprint, go, now, organised, render
from app.web.competitions.views.paging import parts
from app.web.competitions.views.registration import unnumbered
from app.web.competitions.views.start_cards import CODE, StartCards, present, taking_part

_ON_A_PAGE, _IN_A_PDF = 4, 100
_USUAL_ROWS = 3
_ALL, _PRESENT, _BLANK = "alle", "anwesende", "leer"


@blueprint.get("/<token>/startkarten")
def start_cards(token: str) -> ResponseReturnValue:
    stored = organised(token)
    form, holders = _chosen(stored)
    page = render(
        "start_cards",
        stored,
        form=form,
        part_links=part_links(len(holders), _IN_A_PDF, "start_cards_pdf", token),
        unnumbered=len(unnumbered(stored.roster)),
    )
    return page, 422 if form.errors else 200


@blueprint.post("/<token>/startkarten")
def number_cards(token: str) -> ResponseReturnValue:
    """The roster's own action, which here leads back to the cards."""
    give_numbers(token)
    return go(token, "start_cards", erledigt="nummern")


@blueprint.get("/<token>/startkarten.pdf")
def start_cards_pdf(token: str) -> Response:
    stored = organised(token)
    form, holders = _chosen(stored)
    if form.errors or not (form.date.data and form.series.data):
        back_to_the_choices("start_cards", token)
    part = wanted_part(holders, _IN_A_PDF, "start_cards", token)
    # Blank cards fill up the last page.
    filled = [*part.items, *[None] * (-len(part.items) % _ON_A_PAGE)]
    club = printed_club(stored.stamp.id)
    drawing = StartCards(stored, club, form.date.data, form.series.data)
    cards = [(drawing.card(one), _code(stored, one)) for one in filled]
    pdf = paged_pdf(
        "competitions/organiser/start_cards_paper.html",
        [page.items for page in parts(cards, _ON_A_PAGE)],
        title=stored.terms.title,
        club=club,
        logo=drawing.logo,
        code=CODE,
    )
    return pdf_response(pdf, file_name(stored.terms.title, t("Startkarten"), part_name(part)))


def _chosen(stored: StoredCompetition) -> tuple[StartCardsForm, Sequence[Player | None]]:
    """The checked form, and whose cards it asks for. None is a blank one."""
    date = next_date(stored, now())
    seated = sum(series.date == date for series in stored.series)
    rows = min(max(seated, _USUAL_ROWS), MOST_CARD_ROWS)
    usual = _ALL if stored.roster else _BLANK
    defaults = {"who": usual, "date": date.isoformat(), "series": str(rows)}
    typed = with_defaults(request.args, defaults)
    labels = {_ALL: t("Alle Teilnehmer")}
    if present(stored, date) or typed.get("who") == _PRESENT:
        labels[_PRESENT] = t("Nur die Anwesenden")
    labels[_BLANK] = t("Leere Karten")
    form = StartCardsForm(typed, labels | {one.id: one.name for one in by_name(stored.roster)})
    if not form.validate():
        return form, []
    who, date = form.who.data, form.date.data or date
    if who == _BLANK:
        return form, [None]
    if who not in (_ALL, _PRESENT):
        return form, [stored.player(who)]
    holders = (taking_part if who == _ALL else present)(stored, date)
    if not holders:
        lack = (
            t("Für wen: An diesem Tag nimmt noch niemand teil.")
            if who == _ALL
            else t("Für wen: An diesem Tag ist niemand abgehakt oder gesetzt.")
        )
        form.show(RuleError("who", lack))
    return form, holders


def _code(stored: StoredCompetition, player: Player | None) -> str:
    """Leads to his public page, whose address has no name. Below a top N, he would have none."""
    address = standings_link(stored.view_token, {})
    if player and not stored.terms.public.top:
        address += f"/spieler/{player.id}"
    # Trying all eight masks takes most of the time, and gains nothing for a random token.
    return segno.make_qr(address, error="m", mask=2).svg_data_uri(border=0, omitsize=True)
