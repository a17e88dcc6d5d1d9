"""The club's embed: whichever competition is the current season, under one address."""

from flask import redirect, request, url_for
from werkzeug import Response

from app.store import NoCompetition, NoGroup
from app.web.common.context import store
from app.web.common.links import lead_to_the_public
from app.web.common.live import gone_from_frame, live_page
from app.web.common.look import page_url
from app.web.common.polls import hold_for
from app.web.common.slots import View
from app.web.competitions.forms.standings import Wanted, read_wanted
from app.web.competitions.live_standings import live_standings, places_view, public_stamp
from app.web.competitions.views.ranking import Ranking
from app.web.groups.pages.shared import blueprint, own_url
from app.web.groups.publishing import for_the_groups_readers


@blueprint.get("/<token>/saison")
def season(token: str) -> Response:
    """Leads to the current season's standings."""
    current = store().groups.season_token(store().groups.stamp(token).id)
    return redirect(
        page_url("standings.page", token=current) if current else own_url(token, "turniere")
    )


@blueprint.get("/<token>/saison/rahmen")
def season_embed(token: str) -> Response:
    try:
        stamp, wanted = store().groups.stamp(token), read_wanted(request.args)
        if stamp.may_write:
            lead_to_the_public(stamp.view_token)
        if current := store().groups.season_token(stamp.id):
            template = "competitions/standings/embed.html"
            return live_standings(current, template, wanted, _view, public_stamp)
    except NoGroup as error:
        return gone_from_frame(error)
    except NoCompetition:
        # It was deleted, or got a new link, a moment ago. The next poll finds what holds now.
        pass
    return live_page(hold_for(stamp), "groups/no_season.html", dict)


def _view(whole: Ranking, wanted: Wanted) -> View:
    ranking = for_the_groups_readers(whole)
    # The frame's link stays through a change of season, which replaces only its live region.
    whole_page = url_for("groups.season", **request.view_args or {})
    return places_view(ranking, wanted) | {"ranking": ranking, "whole_page": whole_page}
