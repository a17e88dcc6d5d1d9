"""Tonight's lists, which the other members' phones find above the table."""

import datetime
from typing import NamedTuple

from app.language import t
from app.rules.plurals import deals_words
from app.rules.words import listed
from app.store import StoredGroup
from app.store.groups.stored import GroupList

_RECENT = datetime.timedelta(hours=6)


class Tonight(NamedTuple):
    list: GroupList
    players: str
    progress: str


def tonight(group: StoredGroup, today: datetime.date, now: datetime.datetime) -> list[Tonight]:
    """The open lists first, and the newest first among them. `now` is in UTC."""
    found = [one for one in reversed(group.lists) if is_tonights(one, today, now)]
    return [
        Tonight(one, listed([group.names[member] for member in one.members]), _progress(one))
        for one in sorted(found, key=lambda one: one.finished)
    ]


def is_tonights(one: GroupList, today: datetime.date, now: datetime.datetime) -> bool:
    """An evening passes midnight, and a phone's date may be a day ahead of the server's.

    A recent change alone is not enough: renaming a member changes all his lists.
    """
    days = abs((one.date - today).days)
    return days == 0 or (days == 1 and now - one.changed_at < _RECENT)


def _progress(one: GroupList) -> str:
    if one.finished:
        return t("Beendet")
    if not one.played:
        return t("Läuft, noch kein Spiel")
    return t("Läuft, %(games)s", games=deals_words(one.played))
