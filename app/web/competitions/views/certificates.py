"""Certificates: what each one says, and its texts placed on an A4 page."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from app.documents.club import Club
from app.language import current, ngettext, pgettext, phrase, t, translated
from app.rules.prizes import Contest
from app.rules.words import listed
from app.sheets.lettering import width_em
from app.sheets.page import MM_PER_POINT, Box, Page
from app.web.competitions.views.contests import category_name
from app.web.competitions.views.ranking import Ranking
from app.web.competitions.views.winners import (
    Winner,
    date_number,
    head_count,
    long_date,
    played_dates,
    span,
)

_MOST_MEMBERS_NAMED, _MOST_IN_THE_NAME = 12, 6
_OF_TEAMS = {"team": phrase("in der Mannschaftswertung"), "tandem": phrase("in der Tandemwertung")}
# Stands for the place in the sentence. No text of a user's holds a line break.
_WREATH = "\n"
# Millimetres, inside the frame of templates/competitions/organiser/certificates_paper.html.
_LEFT, _RIGHT = 26.0, 184.0
_SIGNING, _LINE_WIDTH = 264.0, 62.0


@dataclass(frozen=True, kw_only=True)
class Certificate:
    name: str
    side: str
    """His club, or the team or tandem that he has played for."""
    members: str
    achieved: str
    """The words before the place: "belegte in der Kategorie Damen den"."""
    rank: int
    points: str
    """The words after the place: "mit 2345 Punkten"."""


def certificates(
    ranking: Ranking,
    contests: Iterable[tuple[Contest, Sequence[Winner]]],
    places: int | None,
    *,
    each_member: bool,
) -> Iterator[Certificate]:
    """All who share the last of the `places` get one."""
    for contest, placed in contests:
        where = _where(ranking, contest, len(placed))
        for winner in placed:
            if places and winner.rank > places:
                break
            several = _named_by_members(winner) and not each_member and len(winner.members) > 1
            achieved, points = _sentence(winner, where, len(winner.members) if several else 1)
            for name, side, members in _holders(winner, each_member=each_member):
                yield Certificate(
                    name=name,
                    side=side,
                    members=members,
                    achieved=achieved,
                    rank=winner.rank,
                    points=points,
                )


def occasion(ranking: Ranking) -> str:
    """The line below the title: the date, or the dates of a season."""
    stored = ranking.stored
    if ranking.date and len(stored.dates) > 1:
        nth = date_number(stored, ranking.date)
        return t("%(nth)s. Spieltag am %(date)s", nth=nth, date=long_date(ranking.date))
    return span(played_dates(stored))


def certificate_page(
    certificate: Certificate, club: Club, title: str, held: str, signed: str, signers: Sequence[str]
) -> Page:
    """`held` is the `occasion`, and `signed` the place and date above the two `signers`."""
    page = Page()
    for text, top, bottom, size, bold in (
        (club.name, 54, 66, 15, False),
        (title, 99, 117, 21, True),
        (held, 117, 124, 13, False),
        (certificate.name, 129, 148, _name_size(certificate.name), True),
        (certificate.side, 148, 156 if certificate.members else 160, 14, False),
        (certificate.members, 156 if certificate.side else 148, 164, 12, False),
        (certificate.achieved, 165, 173, 15, False),
        (certificate.points, 223, 233, 15, False),
        (signed, 239, 246, 12, False),
    ):
        page.write(text, Box(_LEFT, top, _RIGHT, bottom), size, "center", bold=bold)
    place = _ordinal(certificate.rank)
    # A full stop weighs nothing, so its figure moves towards the middle. Letters need more room.
    start, size = (93, 52) if place.endswith(".") else (91, 42)
    page.write(place, Box(start, 183, 119, 203), size, "center", bold=True)
    page.write(pgettext("below an ordinal", "Platz"), Box(90, 202, 120, 209), 16, "center")
    for signer, left in zip(signers, (_LEFT + 6, _RIGHT - 6 - _LINE_WIDTH), strict=True):
        page.across("rule", _SIGNING, left, left + _LINE_WIDTH)
        page.write(signer, Box(left, _SIGNING + 1, left + _LINE_WIDTH, _SIGNING + 7), 10, "center")
    return page


def _sentence(winner: Winner, where: str, people: int) -> list[str]:
    """Its words above the wreath, and those below. Each language cuts it where it needs to."""
    values = {"where": where, "place": _WREATH, "points": winner.score.words}
    if winner.shared:
        words = ngettext(
            "belegte %(where)s den geteilten %(place)s mit %(points)s",
            "belegten %(where)s den geteilten %(place)s mit %(points)s",
            people,
            **values,
        )
    else:
        words = ngettext(
            "belegte %(where)s den %(place)s mit %(points)s",
            "belegten %(where)s den %(place)s mit %(points)s",
            people,
            **values,
        )
    return [part.strip() for part in words.split(_WREATH)]


def _ordinal(rank: int) -> str:
    """The contexts are Unicode's classes of ordinals: in English, 1st, 2nd, 3rd and 4th."""
    match current().locale.ordinal_form(rank):
        case "one":
            return pgettext("ordinal: one", "%(rank)s.", rank=rank)
        case "two":
            return pgettext("ordinal: two", "%(rank)s.", rank=rank)
        case "few":
            return pgettext("ordinal: few", "%(rank)s.", rank=rank)
        case _:
            return pgettext("ordinal: other", "%(rank)s.", rank=rank)


def _name_size(name: str) -> float:
    """In points. A long name shrinks to 20 before it takes a second line."""
    on_one_line = (_RIGHT - _LEFT - 1) / MM_PER_POINT / max(width_em(name, bold=True), 1)
    return max(20, min(36, on_one_line))


def _where(ranking: Ranking, contest: Contest, placed: int) -> str:
    if contest.kind == "category":
        return t("in der Kategorie %(category)s", category=category_name(contest.category))
    if contest.kind in _OF_TEAMS:
        return _OF_TEAMS[contest.kind]
    if len(ranking.stored.dates) > 1:
        return t("in der Tageswertung") if ranking.date else t("in der Gesamtwertung")
    if 1 < placed == head_count(ranking.series):
        return t("unter %(count)s Teilnehmenden", count=placed)
    return t("in der Einzelwertung")


def _named_by_members(winner: Winner) -> bool:
    """Whether a team's one certificate has its players in the place of its name."""
    return winner.only_numbered and len(winner.members) <= _MOST_IN_THE_NAME


def _holders(winner: Winner, *, each_member: bool) -> list[tuple[str, str, str]]:
    """The `name`, `side` and `members` of each of a winner's certificates."""
    named = _named(winner.members)
    side = "" if winner.only_numbered and named else winner.name
    if not (winner.members and each_member):
        if _named_by_members(winner):
            return [(named, "", "")]
        return [(winner.name, winner.club, named)]
    if not named:
        return [(member, side, "") for member in winner.members]
    return [
        (member, side, t("zusammen mit %(names)s", names=others) if others else "")
        for member in winner.members
        for others in [_named([name for name in winner.members if name != member])]
    ]


def _named(members: Sequence[str]) -> str:
    """Empty for more than a page has room for. A line breaks between two names only."""
    few = members if len(members) <= _MOST_MEMBERS_NAMED else ()
    return translated(listed([name.replace(" ", "\u00a0") for name in few]))
