"""Start cards: who gets one, and each as a drawing of 148.5 × 105 mm, a quarter of an A4 page."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from app.documents.club import Club
from app.language import pgettext, phrase, pphrase, t, translated
from app.rules.competition import Player, by_name
from app.rules.dates import day
from app.rules.teams import SINGULAR, TeamKind, team_name, teams_of
from app.sheets.lettering import wrapped
from app.sheets.page import Box, Page
from app.store import StoredCompetition, StoredSeries
from app.web.competitions.views.contests import category_name
from app.web.competitions.views.series_names import SeriesNames

# Millimetres. The margins are wider than what a home printer leaves blank.
_LEFT, _RIGHT, _TOP, _BOTTOM = 8.0, 140.5, 7.0, 98.0
_HEAD_BOTTOM, _PLAYER_TOP, _PLAYER_BOTTOM = 22.0, 24.5, 46.0
_TABLE_TOP, _ROWS_TOP, _HIGHEST_ROW = 48.5, 54.5, 14.5
_NUMBER_RIGHT, _WORDS_RIGHT = 32.0, 111.0
_LOGO_WIDTH = 30.0
# The room below the name: lines, and their width in ems.
_DETAIL_LINES, _DETAIL_WIDTH = 2, 21
CODE = Box(115.5, _TOP + 1, _RIGHT, _TOP + 26)
_HEADINGS = (
    phrase("Serie"),
    phrase("Tisch"),
    pphrase("seat", "Platz"),
    phrase("Punkte"),
    phrase("Gewonnen"),
    phrase("Verloren"),
    phrase("Gesamt"),
    phrase("Listenführer"),
)
# The columns of the points and of the total begin with a stronger line.
_SET_APART = (3, 6)
_COLUMNS = list(pairwise((_LEFT, 19, 31, 43, 65, 82.5, 98.5, 120.5, _RIGHT)))


def taking_part(stored: StoredCompetition, date: datetime.date) -> list[Player]:
    """All who may come on that date. Cards are printed before the door has seen everyone."""
    unticked = tuple(replace(one, present_on=None) for one in stored.roster)
    return _with_seated(stored, date, replace(stored, roster=unticked).expected(date))


def present(stored: StoredCompetition, date: datetime.date) -> list[Player]:
    """Those who are ticked off at the door for that date, or seated on it."""
    ticked = [one for one in stored.roster if one.is_present(date)]
    return _with_seated(stored, date, ticked)


def _with_seated(
    stored: StoredCompetition, date: datetime.date, players: Sequence[Player]
) -> list[Player]:
    """By start number, and those without one by name."""
    ids = {one.id for one in players}
    ids.update(*(series.seated for series in stored.series if series.date == date))
    chosen = by_name(one for one in stored.roster if one.id in ids)
    return sorted(chosen, key=lambda one: (one.number is None, one.number or 0))


def _seats(series: StoredSeries) -> dict[str, tuple[int, int]]:
    """Each player's table and seat."""
    return {
        player: (table.number, seat)
        for table in series.tables
        for seat, player in enumerate(table.summary.seated, 1)
    }


class StartCards:
    """Draws the cards of one date. The template adds the logo and the QR code."""

    def __init__(
        self, stored: StoredCompetition, club: Club, date: datetime.date, rows: int
    ) -> None:
        self._title, self._club, self._date = stored.terms.title, club.name, date
        tandems = teams_of((one for one in stored.roster if not one.left), "tandem")
        self._partners = {
            one.id: other.name
            for two in tandems
            if len(two) == 2
            for one, other in (two, two[::-1])
        }
        series = [one for one in stored.series if one.date == date]
        self._seats = [_seats(one) for one in series[-rows:]]
        # As `SeriesNames` counts them: in a season, each date begins with its first series.
        dated = SeriesNames(stored.series).dated or len(series) < len(stored.series)
        numbers = [nth if dated else one.number for nth, one in enumerate(series, 1)][-rows:]
        following = max(numbers, default=0) + 1
        self._numbers = [*numbers, *range(following, following + rows - len(numbers))]
        width = min(_LOGO_WIDTH, 14 * club.logo.aspect) if club.logo else 0
        self.logo = Box(_LEFT, _TOP, _LEFT + width, _TOP + 14)

    def card(self, player: Player | None) -> Page:
        """For None, a blank one."""
        page = Page()
        self._draw_head(page)
        _draw_player(page, player, self._partners.get(player.id, "") if player else "")
        self._draw_rows(page, player.id if player else "")
        return page

    def _draw_head(self, page: Page) -> None:
        left = self.logo.right + 3 * bool(self.logo.width)
        middle = _TOP + 4.5 * bool(self._club)
        page.write(self._club, Box(left, _TOP, _WORDS_RIGHT, _TOP + 4.5), 8.5)
        page.write(self._title, Box(left, middle, _WORDS_RIGHT, _HEAD_BOTTOM - 1), 14, bold=True)
        page.across("rule", _HEAD_BOTTOM, _LEFT, _WORDS_RIGHT)
        for words, top, bottom, size, bold in (
            (t("Scannen: Ihr Stand"), 35, 38.5, 7.5, False),
            (t("Startkarte"), 39, 43, 9.5, True),
            (translated(day(self._date)), 43, 47, 9.5, True),
        ):
            box = Box(CODE.left - 2, top, CODE.right + 2, bottom)
            page.write(words, box, size, "center", bold=bold)

    def _draw_rows(self, page: Page, player_id: str) -> None:
        height = min(_HIGHEST_ROW, (_BOTTOM - _ROWS_TOP) / len(self._numbers))
        bottom = _ROWS_TOP + height * len(self._numbers)
        page.rectangle("shade", Box(_LEFT, _TABLE_TOP, _RIGHT, _ROWS_TOP))
        page.rectangle("rule", Box(_LEFT, _TABLE_TOP, _RIGHT, bottom))
        for index, (heading, (left, right)) in enumerate(zip(_HEADINGS, _COLUMNS, strict=True)):
            box = Box(left, _TABLE_TOP, right, _ROWS_TOP)
            page.write(translated(heading), box, 8, "center", bold=True)
            page.down("rule" if index in _SET_APART else "hair", left, _TABLE_TOP, bottom)
        for index, number in enumerate(self._numbers):
            top = _ROWS_TOP + index * height
            page.across("hair", top, _LEFT, _RIGHT)
            seat = self._seats[index].get(player_id, ()) if index < len(self._seats) else ()
            for figure, (left, right) in zip((number, *seat), _COLUMNS, strict=False):
                box = Box(left, top, right, top + height)
                page.write(str(figure), box, 13, "center", bold=left > _LEFT)


def _draw_player(page: Page, player: Player | None, partner: str) -> None:
    frame = Box(_LEFT, _PLAYER_TOP, _NUMBER_RIGHT, _PLAYER_BOTTOM)
    page.rectangle("frame", frame)
    page.write(t("Startnummer"), replace(frame, bottom=_PLAYER_TOP + 6), 7.5, "center")
    left, middle = _NUMBER_RIGHT + 4, _PLAYER_TOP + 12
    if player is None:
        for label, line in ((t("Name"), middle - 2), (t("Verein"), _PLAYER_BOTTOM)):
            page.write(label, Box(left, line - 4, left + 12, line), 8.5)
            page.across("hair", line, left + 11, _WORDS_RIGHT)
        return
    number = replace(frame, top=_PLAYER_TOP + 5).narrowed(1.5)
    page.write(str(player.number or ""), number, 30, "center", bold=True)
    page.write(player.name, Box(left, _PLAYER_TOP, _WORDS_RIGHT, middle), 19, bold=True)
    details = _details(player, partner)
    if len(wrapped(details, _DETAIL_WIDTH)) > _DETAIL_LINES:
        details = _details(player, "")
    page.write(details, Box(left, middle, _WORDS_RIGHT, _PLAYER_BOTTOM + 1), 10)


def _details(player: Player, partner: str) -> str:
    tandem = _side("tandem", player.tandem)
    if partner:
        tandem = pgettext("partner", "%(tandem)s mit %(partner)s", tandem=tandem, partner=partner)
    categories = ", ".join(map(category_name, player.categories))
    parts = [player.club, _side("team", player.team), tandem, categories]
    return " · ".join(filter(None, parts))


def _side(kind: TeamKind, name: str) -> str:
    """As in "Tandem 5" or "Mannschaft: Herz Ass", or nothing."""
    if not name:
        return ""
    word, name = translated(SINGULAR[kind]), translated(team_name(kind, name))
    return name if word.casefold() in name.casefold() else f"{word}: {name}"
