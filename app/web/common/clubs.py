"""The club on a page or a printout: a competition's or a group's, or else the operator's."""

from dataclasses import dataclass, replace

from flask import Response, abort, url_for

from app.documents.club import Club, Logo, initials
from app.language import t
from app.store import Stamp, StoredCompetition, StoredGroup
from app.web.common.context import settings, store

# The address changes with the picture, so a browser need not ask again.
_KEPT = "private, max-age=31536000, immutable"


@dataclass(frozen=True)
class ShownClub:
    """For the macros of templates/common/club.html."""

    name: str
    logo_url: str

    @property
    def initials(self) -> str:
        return initials(self.name)


def shown_club(stored: StoredCompetition) -> ShownClub:
    name = stored.shown_logo_name
    address = url_for("logo.image", token=stored.view_token, name=name) if name else ""
    return ShownClub(club_name(stored), address)


def club_name(stored: StoredCompetition) -> str:
    of_group = stored.holder.title if stored.holder else ""
    return stored.terms.club or of_group or settings().club


def printed_club(competition_id: str | None = None) -> Club:
    """The club of a competition, or for None that of a list which belongs to none."""
    club = store().competitions.club_of(competition_id) if competition_id else Club()
    return replace(club, name=club.name or settings().club)


def shown_group_club(group: StoredGroup) -> ShownClub:
    """It has no name, and so no initials: a group's name is the title of its pages."""
    name = group.logo_name
    return ShownClub("", url_for("groups.logo", token=group.view_token, name=name) if name else "")


def printed_group_club(group: StoredGroup) -> Club:
    """For the letterhead of a group's PDFs. Its own logo does not go with the operator's name."""
    logo = store().groups.logo(group.view_token) if group.logo_name else None
    return Club(logo=logo) if logo else printed_club()


def printed_list_club(stamp: Stamp) -> Club:
    """For a list's sheet: its group's logo, or else as `printed_club`."""
    logo = store().groups.logo_of(stamp.group_id) if stamp.group_id else None
    return Club(logo=logo) if logo else printed_club(stamp.competition_id)


def logo_response(logo: Logo | None, name: str) -> Response:
    if not logo or logo.name != name:
        abort(404, t("Dieses Logo gibt es nicht oder nicht mehr."))
    return Response(logo.image, mimetype=logo.media_type, headers={"Cache-Control": _KEPT})
