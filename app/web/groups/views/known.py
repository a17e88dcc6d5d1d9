"""What a device keeps of a group: see `Known` in static/js/groups/known.js."""

import datetime
from typing import Any
from urllib.parse import urlencode

from app.clock import evening_day
from app.rules.competition import by_name
from app.store import StoredGroup
from app.web.lists.forms.house_rules import rule_fields

_MOST_GUESTS = 12


def known_group(group: StoredGroup) -> dict[str, Any]:
    """It holds tokens and no addresses, so that it stays true under another host name."""
    terms = group.terms
    fields = rule_fields(terms.scoring, terms.rules).items(multi=True)
    return {
        "id": group.stamp.id if group.may_write else group.view_token,
        "title": terms.title,
        "token": group.edit_token or group.view_token,
        "view": group.view_token,
        "members": [[one.name, one.id] for one in by_name(group.roster) if one.active],
        "guests": _last_guests(group),
        # The rules name amounts, and only a writer needs them.
        "fields": urlencode(list(fields)) if group.may_write else "",
        "running": _running(group),
    }


def _last_guests(group: StoredGroup) -> list[list[str]]:
    """Those who played last come first."""
    guests = {one.id: one.name for one in group.roster if one.guest and not one.left}
    played = [member for one in reversed(group.lists) for member in one.members if member in guests]
    return [[guests[guest], guest] for guest in dict.fromkeys([*played, *guests])][:_MOST_GUESTS]


def _running(group: StoredGroup) -> list[dict[str, Any]]:
    """The unfinished lists that may be tonight's. The phone's day can differ from the server's."""
    day = evening_day()
    return [
        {
            "id": one.id,
            "date": one.date.isoformat(),
            "players": [group.names[member] for member in one.members],
            "token": one.edit_token or one.view_token,
        }
        for one in group.lists
        if not one.finished and abs(one.date - day) <= datetime.timedelta(days=1)
    ]
