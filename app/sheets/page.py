"""One A4 page as a drawing: lines and shading as a few SVG paths, and positioned texts.

Lengths are millimetres from the top left corner, and font sizes are points.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from app.language import translated
from app.sheets.lettering import LINE_HEIGHT, fitted

LEFT, RIGHT, TOP, BOTTOM = 12.0, 200.0, 8.0, 286.0
WIDTH = RIGHT - LEFT
MM_PER_POINT = 25.4 / 72

Ink = Literal["shade", "hair", "rule", "frame"]


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def narrowed(self, air: float) -> "Box":
        return Box(self.left + air, self.top, self.right - air, self.bottom)


@dataclass(frozen=True)
class Text:
    text: str
    left: float
    top: float
    width: float
    size: float
    classes: str


@dataclass(frozen=True)
class Code:
    """A QR code: a path on a grid of `modules`, and where it goes."""

    path: str
    modules: int
    box: Box


@dataclass(frozen=True)
class Picture:
    address: str
    box: Box


class Page:
    def __init__(self) -> None:
        self.paths: defaultdict[Ink, list[str]] = defaultdict(list)
        self.texts: list[Text] = []
        self.code: Code | None = None
        self.logo: Picture | None = None

    def line(self, ink: Ink, x1: float, y1: float, x2: float, y2: float) -> None:
        self.paths[ink].append(f"M{x1:.2f} {y1:.2f}L{x2:.2f} {y2:.2f}")

    def across(self, ink: Ink, y: float, left: float = LEFT, right: float = RIGHT) -> None:
        self.line(ink, left, y, right, y)

    def down(self, ink: Ink, x: float, top: float, bottom: float) -> None:
        self.line(ink, x, top, x, bottom)

    def rectangle(self, ink: Ink, box: Box) -> None:
        self.paths[ink].append(
            f"M{box.left:.2f} {box.top:.2f}H{box.right:.2f}V{box.bottom:.2f}H{box.left:.2f}Z"
        )

    def write(
        self,
        text: str,
        box: Box,
        size: float,
        align: Literal["left", "center", "right"] = "left",
        *,
        bold: bool = False,
    ) -> None:
        """Writes the text centred vertically in the box, wrapped and shrunk until it fits."""
        lines, em = fitted(text, size * MM_PER_POINT, box.width, box.height, bold=bold)
        top = box.top + (box.height - len(lines) * em * LINE_HEIGHT) / 2
        classes = align + " bold" * bold
        if lines:
            self.texts.append(
                Text("\n".join(lines), box.left, top, box.width, em / MM_PER_POINT, classes)
            )

    def write_upward(self, text: str, box: Box, size: float) -> None:
        """Writes the text rotated to read upward, from the bottom of the box."""
        size = min(size, box.width / MM_PER_POINT / LINE_HEIGHT)
        left = box.left + (box.width - size * MM_PER_POINT * LINE_HEIGHT) / 2
        self.texts.append(
            Text(translated(text), left, box.bottom - 0.8, box.height, size, "upward")
        )

    def write_figures(self, text: str, box: Box, size: float) -> None:
        """Writes a row of figures that is already padded with spaces."""
        top = box.top + (box.height - size * MM_PER_POINT * LINE_HEIGHT) / 2
        self.texts.append(Text(text, box.left, top, box.width, size, "figures"))
