"""What the preview of the standings' reading link shows. Money stays out of it."""

from app.language import ngettext, t
from app.rules.words import listed
from app.web.common.previews import Placing, Preview
from app.web.competitions.views.ranked import Ranked

_MOST_PLACES = 12
_MOST_WINNERS_NAMED = 2


def standings_preview(ranking: Ranked, club: str) -> Preview:
    places = tuple(
        Placing(placing.rank, placing.name, ranking.columns[-1].text(placing))
        for placing in ranking.placings[:_MOST_PLACES]
        if placing.rank
    )
    decided = ranking.decided
    return Preview(
        title=ranking.title,
        subtitle=" · ".join(filter(None, [club, ranking.subtitle])),
        verdict=_verdict([place.name for place in places if place.rank == 1], decided=decided),
        places=places,
        crowned=decided,
    )


def _verdict(first: list[str], *, decided: bool) -> str:
    if not first:
        return t("Noch kein Ergebnis")
    if len(first) > _MOST_WINNERS_NAMED:
        return t("Gleichstand an der Spitze")
    if decided:
        return ngettext("%(names)s gewinnt", "%(names)s gewinnen", len(first), names=listed(first))
    return ngettext("%(names)s führt", "%(names)s führen", len(first), names=listed(first))
