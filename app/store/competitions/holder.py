"""What a competition knows of the group that holds it."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from app.rules.publicity import Publicity
from app.store.schema import competitions, groups

_BODY = groups.c.body
_HOLDER = select(
    _BODY["terms"]["title"].as_string(),
    _BODY["logo"].as_string(),
    _BODY["terms"]["public_money"].as_boolean(),
    groups.c.view_token,
).join(competitions, competitions.c.group_id == groups.c.id)


@dataclass(frozen=True)
class Holder:
    """A group that changes any of this raises the revisions of its competitions."""

    title: str
    logo_name: str
    public_money: bool
    view_token: str
    """Empty if the group's pages would show what is hidden from this link."""

    def reveals(self, public: Publicity) -> bool:
        """Whether the group's reading link shows something that a competition hides.

        It names every member in full. Its cash book has each one's fees by date, which also tell
        who has played and how many games he has lost.
        """
        in_the_cash_book = self.public_money and set(public.hidden) - {"trend"}
        return bool(public.top or public.short_names or in_the_cash_book)


def holder_of(connection: Connection, competition_id: str) -> Holder | None:
    row = connection.execute(_HOLDER.where(competitions.c.id == competition_id)).first()
    return Holder(*row) if row else None
