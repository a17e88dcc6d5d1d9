"""The `body` column of a group: its terms and roster."""

from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, select

from app.documents import plain
from app.documents.group import read_group_terms
from app.rules.competition import Player, Roster
from app.rules.groups.members import People
from app.rules.groups.terms import GroupTerms
from app.store.schema import groups


@dataclass(kw_only=True)
class GroupBody:
    """A write changes this in place, and it is saved when the write ends."""

    terms: GroupTerms
    roster: Roster
    """Without the guests who stand only on lists and in competitions."""
    merges: dict[str, str] = field(default_factory=dict)
    """See `Merges`. No value is also a key."""
    logo_name: str = ""
    """The `name` of its logo, which lies in a database table of its own. Empty for none."""
    seasons: list[str] = field(default_factory=list)
    """The ids of the competitions that were made the current season, in that order. The last one
    that the group still holds is the current one, so deleting a season restores the last."""

    def people(self) -> People:
        return People(self.roster, self.merges)

    def json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "terms": plain(self.terms),
            "roster": plain(self.roster, sparse=True),
            "merges": self.merges,
            "logo": self.logo_name,
            "seasons": self.seasons,
        }


def load_body(connection: Connection, group_id: str) -> GroupBody:
    return read_body(
        connection.execute(select(groups.c.body).where(groups.c.id == group_id)).scalar_one()
    )


def read_body(stored: dict[str, Any]) -> GroupBody:
    return GroupBody(
        terms=read_group_terms(stored["terms"]),
        roster=tuple(Player(**player) for player in stored["roster"]),
        merges=stored["merges"],
        logo_name=stored["logo"],
        seasons=stored.get("seasons", []),
    )
