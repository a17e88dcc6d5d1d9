"""What `Abend starten` shows. static/js/groups/evening-form.js fills the same slots."""

from typing import Any

from app.clock import evening_day
from app.language import t
from app.rules.words import listed
from app.web.common.look import page_url
from app.web.common.slots import View

_MANY = 12


def evening_view(known: dict[str, Any], seated: list[str]) -> View:
    """`known` is from `known_group`, and `seated` has the tapped names in their order."""
    tonight = [one for one in known["running"] if one["date"] == evening_day().isoformat()]
    playing = {name for one in tonight for name in one["players"]}
    seats = {name.lower(): seat for seat, name in enumerate(seated, 1)}
    members = [name for name, _ in known["members"]]
    listed_already = set(map(str.lower, members))
    names = [*members, *(name for name in seated if name.lower() not in listed_already)]
    return {
        "keys": [_key(name, seats.get(name.lower()), playing=name in playing) for name in names],
        "earlier": [{"name": name} for name, _ in known["guests"] if name.lower() not in seats],
        "many": len(members) > _MANY,
        "order": ", ".join(f"{seat}.\u00a0{name}" for seat, name in enumerate(seated, 1)),
        "tonight": [
            {"players": listed(one["players"]), "url": page_url("writing.page", token=one["token"])}
            for one in tonight
        ],
        "running": t("Heute läuft schon eine Liste")
        if len(tonight) == 1
        else t("Heute laufen schon %(count)s Listen", count=len(tonight)),
        "few_tables": len(tonight) < 3,
    }


def _key(name: str, seat: int | None, *, playing: bool) -> View:
    return {
        "name": name,
        "seat": seat or "",
        "pressed": "true" if seat else "false",
        "aside": t("gibt") if seat == 1 else t("spielt") if playing and not seat else "",
    }
