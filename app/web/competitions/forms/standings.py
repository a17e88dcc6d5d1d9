"""Which standings an address asks for."""

import datetime
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from app.language import joined, t
from app.rules import RuleError
from app.rules.letters import spelled_out, without_accents
from app.rules.words import MAX_NAME, clean_text
from app.store import StoredCompetition
from app.web.common.forms.dates import parse_date

LATEST, ALL = "zuletzt", "alle"
PLAYERS = "spieler"
TEAM_TABLES = {"team": "mannschaften", "tandem": "tandems"}


@dataclass(frozen=True)
class Wanted:
    """The query of a standings page. Each field is a parameter, and empty or 0 if it is absent."""

    datum: str = ""
    """`LATEST`, `ALL` or an ISO date."""
    suche: str = ""
    seite: int = 0
    serie: int = 0
    tische: int = 0
    """The page number within the series' tables."""
    wertung: str = ""
    """The table that is chosen among several: `PLAYERS`, or one of `TEAM_TABLES`."""
    nur: str = ""
    """The same for a frame or a file that is to have no other table."""

    def query(self, **changes: object) -> dict[str, str]:
        return {name: str(value) for name, value in (vars(self) | changes).items() if value}

    def date(self, stored: StoredCompetition) -> datetime.date | None:
        """The date to show, or None for all dates.

        That is the default once there are several, or an adjustment, which no date knows.
        """
        played = stored.dates
        if self.datum == LATEST or (not self.datum and len(played) == 1 and not stored.adjusted):
            return max(played, default=None)
        return None if self.datum in {"", ALL} else datetime.date.fromisoformat(self.datum)

    def finds(self, name: str) -> bool:
        """Whether `name` has every search word, in any order and case.

        Both „mueller h“ and „muller“ find Hans Müller.
        """
        return all(word in _spellings(name) for word in _words(self.suche))


def read_scope(query: Mapping[str, str]) -> Wanted:
    """Parses only `datum` and `nur`: which date's standings are wanted, and which table."""
    return Wanted(_datum(query.get("datum", "")), nur=_table("nur", query))


def read_wanted(query: Mapping[str, str]) -> Wanted:
    """Parses the whole query: date, table, search, series and page numbers."""
    return replace(
        read_scope(query),
        suche=clean_text("suche", t("Name"), query.get("suche", ""), MAX_NAME),
        seite=read_count("seite", query.get("seite", "")),
        serie=read_count("serie", query.get("serie", "")),
        tische=read_count("tische", query.get("tische", "")),
        wertung=_table("wertung", query),
    )


def _table(name: str, query: Mapping[str, str]) -> str:
    word = query.get(name, "").strip().lower()
    if word not in ("", PLAYERS, *TEAM_TABLES.values()):
        raise RuleError(
            name, t("„%(name)s“: Möglich sind spieler, mannschaften und tandems.", name=name)
        )
    return word


def _datum(typed: str) -> str:
    word = typed.strip().lower()
    if word in {"", LATEST, ALL}:
        return word
    try:
        return parse_date(typed).isoformat()
    except ValueError as error:
        raise RuleError("datum", joined(": ", [t("Datum"), str(error)])) from None


def read_count(name: str, typed: str) -> int:
    """A parameter such as a page number, or 0 if it is empty."""
    if not re.fullmatch(r"[0-9]{0,9}", typed.strip()):
        raise RuleError(name, t("%(label)s: Möglich ist eine ganze Zahl.", label=name.capitalize()))
    return int(typed.strip() or 0)


@lru_cache(maxsize=4096)
def _spellings(name: str) -> str:
    return without_accents(f"{name.casefold()} {spelled_out(name)}")


@lru_cache(maxsize=64)
def _words(typed: str) -> list[str]:
    return without_accents(typed.casefold()).replace(",", " ").split()
