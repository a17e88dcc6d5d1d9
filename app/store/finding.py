"""The operator's search for a list or a competition whose link was lost."""

import datetime
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import select

from app.store.database import Database
from app.store.schema import competitions, lists

_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


@dataclass(frozen=True, kw_only=True)
class Found:
    is_competition: bool
    title: str
    names: list[str]
    dates: list[datetime.date]
    """When it was played, or else made."""
    changed_at: datetime.datetime
    edit_token: str
    view_token: str


def find(database: Database, words: Sequence[str]) -> list[Found]:
    """Lists and competitions that have every word in their title, names or dates.

    Lists come first, then competitions, each with the latest last. Without words, the lists of
    competitions are left out.
    """
    wanted = [_folded(word).strip(",") for word in " ".join(words).split()]

    def matches(one: Found) -> bool:
        text = _folded(" ".join([one.title, *one.names]))
        dates = [spelling for date in one.dates for spelling in _spellings(date)]
        return all(word in text or any(d.startswith(word) for d in dates) for word in wanted)

    found = filter(matches, _everything(database, tables_too=bool(wanted)))
    return sorted(found, key=lambda one: (one.is_competition, one.changed_at))


def _everything(database: Database, *, tables_too: bool) -> Iterator[Found]:
    chosen = select(lists) if tables_too else select(lists).where(lists.c.competition_id.is_(None))
    with database.reading() as connection:
        single = connection.execute(chosen).all()
        whole = connection.execute(select(competitions)).all()
    described = [
        *((row, row.head, row.head["players"], [row.head]) for row in single),
        *(
            (row, row.body["terms"], [p["name"] for p in row.body["roster"]], row.body["series"])
            for row in whole
        ),
    ]
    for row, titled, names, dated in described:
        days = {datetime.date.fromisoformat(each["date"]) for each in dated if each.get("date")}
        yield Found(
            is_competition="body" in row._fields,
            title=titled.get("title") or "",
            names=names,
            dates=sorted(days) or [row.created_at.date()],
            changed_at=row.changed_at,
            edit_token=row.edit_token,
            view_token=row.view_token,
        )


def _spellings(date: datetime.date) -> list[str]:
    days = (f"{date:%d.%m}", f"{date.day}.{date.month}")
    return [
        date.isoformat(),
        *(f"{day}.{year}" for day in days for year in (date.year, f"{date:%y}")),
    ]


def _folded(text: str) -> str:
    """Jürgen, JUERGEN and jürgen are the same, and so are René and Rene."""
    spelled = unicodedata.normalize("NFC", text).casefold().translate(_SPELLED_OUT)
    return "".join(
        c for c in unicodedata.normalize("NFKD", spelled) if not unicodedata.combining(c)
    )
