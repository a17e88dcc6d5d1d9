"""Keeping a group's writing link and its hidden money out of what is published."""

from dataclasses import replace

from app.web.common.context import store
from app.web.common.links import lead_to_the_public
from app.web.competitions.views.ranking import Ranking


def require_reading_link(token: str) -> None:
    """For what is made to be published. A writing link is led to the reading link."""
    stamp = store().groups.stamp(token)
    if stamp.may_write:
        lead_to_the_public(stamp.view_token)


def for_the_groups_readers(ranking: Ranking) -> Ranking:
    """Without money, unless the group shows that too."""
    holder = ranking.stored.holder
    if holder and holder.public_money:
        return ranking
    placings = tuple(replace(placing, fee_cents=0) for placing in ranking.placings)
    return replace(ranking, placings=placings, kitty_cents=0, with_prizes=False)
