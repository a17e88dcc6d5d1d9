"""The top of every page: club, title, date, series, table and rules, then the column headings."""

import segno

from app.documents.club import Logo
from app.language import joined, phrase, t, translated
from app.rules import Result
from app.rules.agreed import agreed_rules
from app.rules.dates import day
from app.rules.lists import SCORING_NAMES
from app.rules.words import shown_title
from app.sheets.columns import LEVELS, PUB_MARKS, Columns
from app.sheets.lettering import LINE_HEIGHT, width_em, wrapped
from app.sheets.page import LEFT, MM_PER_POINT, RIGHT, TOP, Box, Code, Page, Picture
from app.sheets.sheet import QrCode, Sheet

COLUMN_HEADING = 15.0
_CLUB, _TITLE, _OCCASION, _GAP = 4.0, 6.5, 5.5, 1.2
# A square logo leaves all lines beside it just enough room. A broad one is beside the title only.
_LOGO, _BROAD_LOGO, _BESIDE_THE_LOGO = 15.0, 45.0, 3.0
_INDENTED = LEFT + _LOGO + _BESIDE_THE_LOGO
_OCCASION_SIZE, _RULES_SIZE = 8.5, 7.0
_CODE, _CAPTION, _QUIET_ZONE = 17.0, 21.0, 2.2
_SUBHEADING = 3.6

_UPWARD = {
    "base": phrase("Grundwert"),
    "mit": phrase("mit"),
    "ohne": phrase("ohne"),
    **LEVELS,
    **{mark: mark for mark in PUB_MARKS},
    "passed": phrase("eingepasst"),
}


class TitleBlock:
    def __init__(self, sheet: Sheet, result: Result) -> None:
        self._sheet, self._result = sheet, result
        self._right = RIGHT - (_CODE + _CAPTION + 2 * _QUIET_ZONE if sheet.qr else 0)
        self._code = _code(sheet.qr) if sheet.qr else None
        self._agreed = _agreed(sheet, result)
        self._title_top = TOP + _CLUB * bool(sheet.club.name)
        heading = self._title_top + _TITLE
        self._logo = _logo(sheet.club.logo, heading - TOP) if sheet.club.logo else None
        self._title_left = self._logo.box.right + _BESIDE_THE_LOGO if self._logo else LEFT
        self._left = self._title_left if self._title_left <= _INDENTED else LEFT
        em = _RULES_SIZE * MM_PER_POINT
        lines = len(wrapped(self._agreed, (self._right - self._left) / em))
        self._rules_height = lines * em * LINE_HEIGHT + 0.5 * bool(lines)
        self.bottom = max(
            heading + _OCCASION + self._rules_height + _GAP,
            TOP + _CODE + _QUIET_ZONE if sheet.qr else 0,
            self._logo.box.bottom + _GAP if self._logo else 0,
        )

    def draw(self, page: Page) -> None:
        title = translated(shown_title(self._result.list.title))
        left, top = self._title_left, self._title_top
        page.logo = self._logo
        if club := self._sheet.club.name:
            page.write(club, Box(left, TOP, self._right, top), 9)
        page.write(title, Box(left, top, self._right, top + _TITLE), 15, bold=True)
        top = self.bottom - _GAP - self._rules_height
        self._draw_occasion(page, top - _OCCASION, top)
        box = Box(self._left, top, self._right, self.bottom - _GAP)
        page.write(self._agreed, box, _RULES_SIZE)
        if self._sheet.qr:
            right = RIGHT - _CODE - _QUIET_ZONE
            box = Box(right - _CAPTION, TOP, right, TOP + _CODE)
            page.write(self._sheet.qr.caption, box, 7, "right")
            page.code = self._code

    def _draw_occasion(self, page: Page, top: float, bottom: float) -> None:
        """Date, series, table and scoring. In an unfinished list, unknown ones get a blank."""
        skat_list, left = self._result.list, self._left
        for label, value, width in (
            (t("Datum"), skat_list.date and day(skat_list.date), 35),
            (t("Serie"), self._sheet.series, 20),
            (t("Tisch"), self._sheet.table_number, 20),
            (t("Wertung"), SCORING_NAMES[skat_list.scoring], 45),
        ):
            if value is None and self._result.finished:
                continue
            box = Box(left, top, min(left + width, self._right), bottom)
            page.write(
                f"{label}: {'' if value is None else translated(value)}", box, _OCCASION_SIZE
            )
            if value is None:
                indent = width_em(f"{label}: ") * _OCCASION_SIZE * MM_PER_POINT
                page.across("hair", bottom - 1.3, left + indent, box.right)
            left = box.right + 4


def _agreed(sheet: Sheet, result: Result) -> str:
    if sheet.names is not None and result.list.scoring == "bierlachs":
        # Those who take a blank sheet have agreed on no limit yet.
        return t("Bierlachs bis %(limit)s", limit="_" * 10)
    phrases = agreed_rules(result.list)
    return t("Vereinbart: %(rules)s", rules=joined(" · ", phrases)) if phrases else ""


def _logo(logo: Logo, title_height: float) -> Picture:
    """As large as it can be: in a square, or else as high as the club's name and the title."""
    aspect = logo.aspect
    width = max(min(_LOGO, _LOGO * aspect), min(_BROAD_LOGO, title_height * aspect))
    return Picture(logo.data_uri, Box(LEFT, TOP, LEFT + width, TOP + width / aspect))


def _code(qr: QrCode) -> Code:
    matrix = segno.make(qr.address, error="l", micro=False).matrix
    path = []
    for y, row in enumerate(matrix):
        x = 0
        for run in bytes(row).split(b"\0"):
            if run:
                path.append(f"M{x} {y}h{len(run)}v1H{x}z")
            x += len(run) + 1
    return Code("".join(path), len(matrix), Box(RIGHT - _CODE, TOP, RIGHT, TOP + _CODE))


def draw_game_headings(page: Page, columns: Columns, top: float) -> None:
    """Draws the headings of the columns that describe the game."""
    bottom = top + COLUMN_HEADING
    split = bottom - _SUBHEADING
    number, plus, minus = columns["number"], columns["plus"], columns["minus"]
    page.write(t("Nr."), Box(number.left, split, number.right, bottom), 6, "center")
    for key, column in columns.items():
        if key in _UPWARD:
            page.write_upward(_UPWARD[key], Box(column.left, top, column.right, bottom), 6.5)
    page.write(t("Spielwert"), Box(plus.left, top, minus.right, split).narrowed(0.5), 7, "center")
    page.across("hair", split, plus.left, minus.right)
    page.down("hair", minus.left, split, bottom)
    for sign, column in (("+", plus), ("−", minus)):
        page.write(sign, Box(column.left, split, column.right, bottom), 8, "center")


def draw_player_headings(page: Page, columns: Columns, top: float, names: tuple[str, ...]) -> None:
    """Draws the headings of the players' columns."""
    bottom = top + COLUMN_HEADING
    split = bottom - _SUBHEADING
    for player, name in enumerate(names):
        left, right = columns.of_player(player)
        if name:
            box = Box(left, top + 0.4, right, split - 0.4).narrowed(0.7)
            page.write(name, box, 10, "center", bold=True)
        else:
            blank = t("Spieler %(number)s", number=player + 1)
            page.write(blank, Box(left + 0.8, top + 0.4, right, top + 3), 5.5)
        page.across("hair", split, left, right)
        for kind, label in (("points", t("Punkte")), ("won", t("gew.")), ("lost", t("verl."))):
            if column := columns.get(f"{kind}{player}"):
                box = Box(column.left, split, column.right, bottom).narrowed(0.2)
                page.write(label, box, 5.5, "center")
                if kind != "points":
                    page.down("hair", column.left, split, bottom)
