"""A list as the store hands it out."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.rules import Result
from app.rules.moves import Move
from app.store.access import Stamp
from app.store.changes import Change
from app.store.place import Place, takes_footer


@dataclass(frozen=True, kw_only=True)
class StoredList:
    """A list as one link sees it. For a reading link, it has no writing token and no log."""

    stamp: Stamp
    edit_token: str | None
    versions: Mapping[str, int]
    result: Result
    changes: tuple[Change, ...]
    """The end of the log, oldest first."""
    repeated: bool = False
    """Whether the write that returned this had been done before, and so changed nothing."""

    @property
    def id(self) -> str:
        return self.stamp.list_id

    @property
    def view_token(self) -> str:
        return self.stamp.view_token

    @property
    def may_write(self) -> bool:
        return self.stamp.may_write

    @property
    def competition(self) -> Place | None:
        return self.stamp.place

    @property
    def moves(self) -> tuple[Move, ...]:
        """Who comes and goes, at a competition's table."""
        return self.competition.line_up(self.result).moves if self.competition else ()

    @property
    def takes_footer(self) -> bool:
        return self.competition is not None and takes_footer(self.result, self.competition)

    @property
    def organiser(self) -> bool:
        """Whether `edit_token` is the organiser's, which is not for the table to see."""
        return self.stamp.organiser

    @property
    def revision(self) -> int:
        return self.stamp.revision

    @property
    def epoch(self) -> str:
        return self.stamp.epoch
