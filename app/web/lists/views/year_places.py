"""Where a list's players stand in their group's year. It has a twin in the browser."""

from collections.abc import Mapping, Sequence
from typing import Any

from app.language import decimal, t
from app.rules.words import points
from app.web.common.slots import View

_SMALL_GROUP = 8


def year_places_view(
    year: int, standings: Sequence[Mapping[str, Any]], ranking: str, players: Sequence[str]
) -> View:
    """`standings` are as in the group's API. Of a large group it has only the list's players."""
    names = {name.lower() for name in players}
    ranked = [one for one in standings if one["rank"] and one["evenings"]]
    places = [
        {
            "rank": f"{one['rank']}.",
            "name": one["name"],
            "figure": points(one["total"])
            if ranking == "sum"
            else t("Ø %(average)s", average=decimal(f"{one['average']:.2f}".replace("-", "−"))),
        }
        for one in ranked
        if len(ranked) <= _SMALL_GROUP or one["name"].lower() in names
    ]
    heading = t("Neuer Stand %(year)s", year=year)
    line = " · ".join(" ".join(place.values()) for place in places)
    return {"year": heading, "places": places, "year_line": f"{heading}: {line}" if places else ""}
