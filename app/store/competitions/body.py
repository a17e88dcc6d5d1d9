"""The `body` column of a competition: its terms, roster and series."""

import datetime
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from app.documents import plain
from app.documents.competition import read_terms, terms_json
from app.rules.competition import Roster, Terms
from app.rules.lots import Lot
from app.store.competitions.stored import NO_SERIES, Series
from app.store.errors import NotInCompetition
from app.store.place import read_clock
from app.store.schema import competitions

_ROSTER = TypeAdapter(Roster)
_LOTS = TypeAdapter(tuple[Lot, ...])


@dataclass(kw_only=True)
class Body:
    """A write changes this in place, and it is saved when the write ends."""

    terms: Terms
    roster: Roster
    series: dict[int, Series]
    logo_name: str = ""
    """The `name` of its logo, which lies in a database table of its own. Empty for none."""
    lots: tuple[Lot, ...] = ()

    def numbered(self, number: int) -> Series:
        """The series with this number. Raises NotInCompetition."""
        if number not in self.series:
            raise NotInCompetition(NO_SERIES)
        return self.series[number]

    def names(self) -> dict[str, str]:
        return {player.id: player.name for player in self.roster}

    def json(self) -> dict[str, Any]:
        optional = {"logo": self.logo_name, "lots": plain(self.lots, sparse=True)}
        return {
            "format": 1,
            "terms": terms_json(self.terms),
            "roster": plain(self.roster, sparse=True),
            "series": plain([self.series[number] for number in sorted(self.series)]),
        } | {key: value for key, value in optional.items() if value}


def load_body(connection: Connection, competition_id: str) -> Body:
    query = select(competitions.c.body).where(competitions.c.id == competition_id)
    return read_body(connection.execute(query).scalar_one())


def read_body(stored: dict[str, Any]) -> Body:
    return Body(
        terms=read_terms(stored["terms"]),
        roster=_ROSTER.validate_python(stored["roster"]),
        series={one["number"]: _read_series(one) for one in stored["series"]},
        logo_name=stored.get("logo", ""),
        lots=_LOTS.validate_python(stored.get("lots", ())),
    )


def _read_series(stored: dict[str, Any]) -> Series:
    date = datetime.date.fromisoformat(stored["date"])
    return Series(**{**stored, "date": date, "clock": read_clock(stored)})
