"""What another site can show in a frame, and the HTML that does it."""

from dataclasses import dataclass
from urllib.parse import urlencode

from markupsafe import Markup

from app.language import GERMAN, current, phrase
from app.rules.words import shown_title
from app.store import StoredGroup, StoredList
from app.web.common import language
from app.web.common.links import absolute
from app.web.competitions.views.ranking import Ranking
from app.web.groups.forms.years import WantedYear

# Heights in pixels. static/css/embed.css needs this for the title, the last deal and the link, with
# one line of text to spare.
AROUND_SCOREBOARD = 150
PER_PLAYER = 56
# The same for static/css/ranking.css. Standings with more places scroll.
_AROUND_RANKING = 260
_PER_PLACE = 52
_MOST_PLACES = 10


@dataclass(frozen=True)
class Frame:
    path: str
    """Relative to the application's root, with the query that hides our header and footer."""
    title: str
    height: int
    width: int = 480
    """The maximum width: on a narrower page the frame shrinks."""
    allow: str = ""

    def address(self, look: dict[str, str]) -> str:
        """It names any language but German, since a frame does not follow the browser's."""
        if current() != GERMAN:
            look = look | {language.PARAMETER: current().code}
        joint = "&" if "?" in self.path else "?"
        return self.path + (joint + urlencode(look) if look else "")

    def html(self, look: dict[str, str]) -> str:
        """A bare iframe, since site builders strip scripts."""
        allow = Markup(' allow="{}"').format(self.allow) if self.allow else ""
        return str(
            Markup(
                '<iframe src="{}" title="{}" width="{}" height="{}" '
                'style="max-width:100%;border:0"{}></iframe>'
            ).format(absolute(self.address(look)), self.title, self.width, self.height, allow)
        )


CALCULATOR = Frame("rechner?rahmen=1", phrase("Skat: Spielwert ausrechnen"), 540)
APP = Frame(
    "?rahmen=1", "Skatliste", 680, allow="clipboard-write; web-share; screen-wake-lock; fullscreen"
)


def scoreboard_frame(stored: StoredList) -> Frame:
    """The frame for a list's scoreboard."""
    skat_list = stored.result.list
    return Frame(
        f"einbetten/{stored.view_token}",
        phrase("Spielstand: %(title)s", title=shown_title(skat_list.title)),
        AROUND_SCOREBOARD + PER_PLAYER * len(skat_list.players),
    )


def ranking_frame(ranking: Ranking, query: dict[str, str]) -> Frame:
    """The frame for a competition's standings.

    Its height fits the roster, since the pasted snippet stays the same while the standings fill.
    """
    return Frame(
        f"tabelle/{ranking.stored.view_token}/rahmen?{urlencode(query)}".removesuffix("?"),
        phrase("Tabelle: %(title)s", title=ranking.title),
        _AROUND_RANKING + _PER_PLACE * min(len(ranking.stored.roster), _MOST_PLACES),
        width=720,
    )


def table_frame(group: StoredGroup, wanted: WantedYear) -> Frame:
    """The frame for a group's table. Its height fits the members, whichever year it shows."""
    members = sum(not player.guest for player in group.roster)
    return Frame(
        f"runde/{group.view_token}/rahmen?{urlencode(wanted.query())}".removesuffix("?"),
        phrase("Tabelle: %(title)s", title=group.terms.title),
        _AROUND_RANKING + _PER_PLACE * min(members, _MOST_PLACES),
        width=720,
    )


def season_frame(group: StoredGroup) -> Frame:
    """The frame for a club's current season. It has room for a club that grows."""
    return Frame(
        f"runde/{group.view_token}/saison/rahmen",
        phrase("Laufende Saison: %(title)s", title=group.terms.title),
        _AROUND_RANKING + _PER_PLACE * _MOST_PLACES,
        width=720,
    )
