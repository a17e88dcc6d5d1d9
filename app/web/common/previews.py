"""Link previews: the picture of a result that messengers show with a reading link.

A page names its picture with the macro of `templates/common/preview.html`, and the picture's route
answers with `preview_response`. Both take the same `Preview`.
"""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from itertools import groupby

from flask import Response
from PIL import Image, ImageDraw, ImageFont

from app.cache import Cache
from app.language import current, joined, t, translated
from app.resources import STATIC
from app.sheets.lettering import has_glyph
from app.web.common.digest import cache_tag
from app.web.common.etags import not_modified
from app.web.common.release import release

WIDTH, HEIGHT = 1200, 630

# Pillow smooths no edges of shapes, so the picture is drawn this much larger and then reduced.
_SCALE = 2
_GREEN, _STEP, _GOLD, _WHITE, _PALE = "#17533a", "#457561", "#ffd97a", "#ffffff", "#d5e3dc"
_MIDDLE, _LINE_WIDTH = WIDTH // 2, WIDTH - 100
_FLOOR, _STEP_WIDTH, _STEP_GAP = 510, 280, 12
_STEP_HEIGHTS = {1: 130, 2: 96, 3: 66}
_NAME_HEIGHT, _NAMES_ON_A_STEP = 40, 3
_PLACES_IN_WORDS = 8
# A line that is too long shrinks to this fraction of its size, and is cut only then.
_SMALLEST = 0.7
_CROWN = ((-30, -34), (-14, -20), (0, -44), (14, -20), (30, -34), (22, -4), (-22, -4))
_CACHED_BYTES = 4 * 1024 * 1024
_pictures: Cache[str, bytes] = Cache(_CACHED_BYTES, len)


@dataclass(frozen=True)
class Placing:
    rank: int
    name: str
    total: str
    """As it is shown, such as "−66" or "1.204,5"."""


@dataclass(frozen=True, kw_only=True)
class Preview:
    """All that a preview shows. Leave out whatever the link's readers may not see."""

    title: str
    subtitle: str = ""
    verdict: str = ""
    """The largest words, such as "Tom gewinnt den Abend"."""
    places: tuple[Placing, ...] = ()
    """By rank. Ranks 1 to 3 get a step each, and as many others as fit a line below."""
    foot: str = ""
    crowned: bool = True
    """Whether rank 1 wears the crown. Not while the result is still open."""

    @property
    def tag(self) -> str:
        """Changes whenever the picture would."""
        return cache_tag(self, current(), release())

    @property
    def description(self) -> str:
        """The picture in words."""
        places = [_place_words(place) for place in self.places[:_PLACES_IN_WORDS]]
        return translated(joined(" · ", filter(None, [self.verdict, *places, self.subtitle])))


def preview_response(preview: Preview) -> Response:
    """The PNG, or 304."""
    tag = preview.tag
    if unchanged := not_modified(tag):
        return unchanged
    response = Response(_pictures.get(tag) or _pictures.put(tag, png(preview)))
    response.mimetype = "image/png"
    response.set_etag(tag, weak=True)
    return response


def png(preview: Preview) -> bytes:
    """Everything is centred, since some messengers show only the middle square."""
    canvas = _Canvas()
    canvas.write(preview.title, _MIDDLE, 58, 34, bold=True)
    canvas.write(preview.subtitle, _MIDDLE, 94, 26, colour=_PALE)
    steps = podium_order(preview.places)
    canvas.write(preview.verdict, _MIDDLE, 164 if steps else 330, 54, bold=True)
    for index, step in enumerate(steps):
        middle = _MIDDLE + (index - (len(steps) - 1) / 2) * (_STEP_WIDTH + _STEP_GAP)
        _draw_step(canvas, step, middle, crowned=preview.crowned)
    canvas.box(0, _FLOOR, WIDTH, _FLOOR + 2, _STEP)
    canvas.write(_below(preview), _MIDDLE, _FLOOR + 42, 26, colour=_PALE)
    canvas.mark(_MIDDLE - 82, HEIGHT - 60, 44)
    canvas.write("Skatliste", _MIDDLE + 28, HEIGHT - 29, 26, colour=_PALE)
    return canvas.png()


def podium_order(places: tuple[Placing, ...]) -> list[list[Placing]]:
    """Those of each step from left to right: the second step, the first, the third."""
    standing = (place for place in places if place.rank in _STEP_HEIGHTS)
    steps = [list(sharing) for _, sharing in groupby(standing, lambda place: place.rank)]
    return [*steps[1:2], *steps[:1], *steps[2:]]


def drawable(text: str) -> str:
    """The text without what our font lacks. Emoji are dropped, and foreign letters become "…"."""
    kept = []
    for known, run in groupby(text, has_glyph):
        characters = "".join(run)
        plain = characters if known else unicodedata.normalize("NFKD", characters)
        if all(map(has_glyph, plain)):
            kept.append(plain)
        elif any(map(str.isalnum, characters)):
            kept.append("…")
    return " ".join("".join(kept).split()) or ("…" if text else "")


def _place_words(place: Placing) -> str:
    return f"{place.rank}. {translated(place.name)} {translated(place.total)}".strip()


def _below(preview: Preview) -> str:
    """The places that have no step, as far as they fit beside the foot."""
    others = [_place_words(place) for place in preview.places if place.rank not in _STEP_HEIGHTS]
    font, foot = _font(22, bold=False), translated(preview.foot)
    for count in range(min(len(others), _PLACES_IN_WORDS), 0, -1):
        more = " …" if count < len(others) else ""
        line = " · ".join(filter(None, [" · ".join(others[:count]) + more, foot]))
        if font.getlength(drawable(line)) <= _LINE_WIDTH * _SCALE:
            return line
    return foot


def _draw_step(canvas: "_Canvas", step: list[Placing], middle: float, *, crowned: bool) -> None:
    first = step[0].rank == 1
    top, half = _FLOOR - _STEP_HEIGHTS[step[0].rank], _STEP_WIDTH / 2
    canvas.box(middle - half, top, middle + half, _FLOOR, _GOLD if first else _STEP, radius=18)
    canvas.write(str(step[0].rank), middle, top + 48, 40, _GREEN if first else _WHITE, bold=True)
    colour, room = _GOLD if first else _WHITE, _STEP_WIDTH - 12
    canvas.write(step[0].total, middle, top - 14, 32, colour, room=room)
    names = [place.name for place in step]
    if len(names) > _NAMES_ON_A_STEP:
        others = len(names) - _NAMES_ON_A_STEP + 1
        names[-others:] = [t("und %(num)s weitere", num=others)]
    baseline = top - 14
    for name in reversed(names):
        baseline -= _NAME_HEIGHT
        canvas.write(name, middle, baseline, 36, colour, bold=True, room=room)
    # Three names leave the crown no room.
    if first and crowned and len(names) < _NAMES_ON_A_STEP:
        canvas.crown(middle, baseline - 50)


@lru_cache(maxsize=64)
def _font(size: int, *, bold: bool) -> ImageFont.FreeTypeFont:
    name = f"Inter-{'SemiBold' if bold else 'Regular'}.woff2"
    return ImageFont.truetype(STATIC / "fonts" / name, size * _SCALE)


class _Canvas:
    """Takes measures in the pixels of the finished picture."""

    def __init__(self) -> None:
        self._image = Image.new("RGB", (WIDTH * _SCALE, HEIGHT * _SCALE), _GREEN)
        self._draw = ImageDraw.Draw(self._image)

    def write(
        self,
        text: str,
        middle: float,
        baseline: float,
        size: int,
        colour: str = _WHITE,
        *,
        bold: bool = False,
        room: int = _LINE_WIDTH,
    ) -> None:
        """One centred line, no wider than `room`."""
        text, most = drawable(translated(text)), room * _SCALE
        if (length := _font(size, bold=bold).getlength(text)) > most:
            size = int(size * max(most / length, _SMALLEST))
        font = _font(size, bold=bold)
        while (length := font.getlength(text)) > most:
            text = text[: min(len(text) - 2, int(len(text) * most / length))].rstrip() + "…"
        self._draw.text((middle * _SCALE, baseline * _SCALE), text, colour, font, anchor="ms")

    def box(
        self, left: float, top: float, right: float, bottom: float, colour: str, radius: int = 0
    ) -> None:
        """With `radius`, its upper corners are round."""
        edges = [edge * _SCALE for edge in (left, top, right, bottom)]
        corners = (True, True, False, False)
        self._draw.rounded_rectangle(edges, radius * _SCALE, colour, corners=corners)

    def crown(self, middle: float, bottom: float) -> None:
        points = [((middle + x) * _SCALE, (bottom + y) * _SCALE) for x, y in _CROWN]
        # Two points more close the outline with a round joint.
        self._draw.line([*points, *points[:2]], _GOLD, 5 * _SCALE, joint="curve")
        self.box(middle - 23, bottom + 5, middle + 23, bottom + 9, _GOLD)

    def mark(self, left: int, top: int, size: int) -> None:
        side = size * _SCALE
        outline = Image.new("L", (side, side))
        ImageDraw.Draw(outline).rounded_rectangle((0, 0, side, side), side // 5, 255)
        with Image.open(STATIC / "icons" / "icon-192.png") as icon:
            mark = icon.convert("RGB").resize((side, side))
        self._image.paste(mark, (left * _SCALE, top * _SCALE), outline)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.reduce(_SCALE).save(file, "PNG")
        return file.getvalue()
