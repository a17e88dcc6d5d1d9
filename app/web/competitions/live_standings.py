"""The standings as a live page, for the competition's own pages and for its group's embed."""

from collections.abc import Callable

from werkzeug import Response

from app.store import CompetitionStamp
from app.web.common.clubs import shown_club
from app.web.common.context import store
from app.web.common.links import lead_to_the_public
from app.web.common.live import live_page
from app.web.common.slots import View
from app.web.competitions.forms.standings import Wanted
from app.web.competitions.snapshots import shown_stamp, snapshot
from app.web.competitions.views import hall
from app.web.competitions.views.chosen_tables import chosen_view
from app.web.competitions.views.paging import part
from app.web.competitions.views.ranking import Ranking

_PLACES_A_PAGE = 100
_SEARCH_GAP_MS = 10_000


def competition_stamp(token: str) -> CompetitionStamp:
    """The stamp of the reading link or the full link. A writing link is led to the reading link.

    These pages get printed and projected, so their address must not grant write access.
    """
    stamp = store().competitions.stamp(token)
    return lead_to_the_public(stamp.view_token) if stamp.may_write else stamp


def public_stamp(token: str) -> CompetitionStamp:
    """For what is made to be published. The organiser's full link is redirected too."""
    stamp = store().competitions.stamp(token)
    return stamp if token == stamp.view_token else lead_to_the_public(stamp.view_token)


def wanted_ranking(stamp: CompetitionStamp, wanted: Wanted) -> Ranking:
    shared = snapshot(stamp)
    return shared.ranking(wanted.date(shared.stored))


def live_standings(
    token: str,
    template: str,
    wanted: Wanted,
    view_of: Callable[[Ranking, Wanted], View],
    read_stamp: Callable[[str], CompetitionStamp] = competition_stamp,
) -> Response:
    stamp = shown_stamp(token, read_stamp)

    def context() -> View:
        ranking = wanted_ranking(stamp, wanted)
        shared = {"token": token, "ranking": ranking, "wanted": wanted, "hall": hall}
        return shared | {"club": shown_club(ranking.stored)} | view_of(ranking, wanted)

    return live_page(stamp, template, context, wanted.query())


def places_view(ranking: Ranking, wanted: Wanted) -> View:
    placings = ranking.placings
    found = [one for one in placings if wanted.finds(one.name)] if wanted.suche else placings
    # Poll a search in large standings slowly: each is rendered separately, and in a full hall
    # everyone searches for their own name.
    slow = bool(wanted.suche) and len(placings) > _PLACES_A_PAGE
    places = part(found, _PLACES_A_PAGE, wanted.seite or 1)
    view = {"places": places, "resting": ranking.finished or slow} | chosen_view(ranking, wanted)
    return view | {"gap_ms": _SEARCH_GAP_MS} if slow else view
