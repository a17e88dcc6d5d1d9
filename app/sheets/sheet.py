"""What is to be printed."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field

from app.documents.club import Club
from app.language import Language, current
from app.rules import Scoring, SkatList
from app.rules.lists import USUAL_ROUNDS


@dataclass(frozen=True)
class QrCode:
    address: str
    caption: str


@dataclass(frozen=True)
class Sheet:
    """One table's sheet. The list must be one that `score` accepts."""

    skat_list: SkatList
    series: int | None = None
    table_number: int | None = None
    qr: QrCode | None = None
    names: tuple[str, ...] | None = None
    """Only on a blank sheet: printed in place of the list's names, which cannot be empty."""
    club: Club = field(default_factory=Club)
    language: Language = field(default_factory=current)
    """The render process has no current language, and the cache must tell the languages apart."""


def blank_sheet(
    seats: int,
    scoring: Scoring,
    *,
    length: int | None = None,
    names: Sequence[str] = (),
    title: str = "",
    date: datetime.date | None = None,
) -> Sheet:
    """A sheet to fill in by pen; by default of twelve rounds."""
    skat_list = SkatList(
        title=title,
        date=date,
        players=tuple(str(seat) for seat in range(seats)),
        scoring=scoring,
        length=length or USUAL_ROUNDS * seats,
    )
    return Sheet(skat_list, names=(*names, *[""] * seats)[:seats])
