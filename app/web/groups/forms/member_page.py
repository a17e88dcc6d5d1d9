"""What the address of a member's page asks for."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.web.competitions.forms.standings import read_count
from app.web.groups.forms.years import WantedYear, read_year


@dataclass(frozen=True)
class WantedOfMember(WantedYear):
    gegen: str = ""
    """The id of an opponent. Only the evenings with him are listed then."""
    seite: int = 0
    gegner: int = 0
    """The page number within his opponents, as `seite` is within his evenings."""


def read_wanted_of_member(query: Mapping[str, str]) -> WantedOfMember:
    pages = (read_count(name, query.get(name, "")) for name in ("seite", "gegner"))
    return WantedOfMember(read_year(query).jahr, query.get("gegen", ""), *pages)
