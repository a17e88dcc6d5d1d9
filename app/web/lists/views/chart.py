"""Running totals as a line chart, for `templates/lists/parts/chart.html`.

Coordinates are whole thousandths of the plot's width and height, so the plot stretches to any
screen while its labels and markers keep their size.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, groupby

from app.language import t, translated
from app.rules.words import points
from app.web.common.slots import View
from app.web.lists.views.names import short_names

_FULL = 1000
_LABEL_HEIGHT = 64
_MOST_INTERVALS = 7
_MOST_NUMBERS = 4
_MARKERS_PER_LINE = 4
_MOST_STEPS_ALL_MARKED = 12
_FLAT_TOP = 50
_CIRCLE = "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z"
_SQUARE = "M-4-4h8v8h-8z"
_TRIANGLE = "M0-5.5l5.5 9.5h-11z"
_DIAMOND = "M0-5.5l5.5 5.5-5.5 5.5-5.5-5.5z"
# statistics.css draws them filled for the first four lines and hollow for the others.
_SHAPES = (_CIRCLE, _SQUARE, _TRIANGLE, _DIAMOND)


@dataclass(frozen=True)
class Curve:
    name: str
    totals: Sequence[int]
    """The total after each step. Before the first step it is 0."""
    present: Sequence[bool]
    """Whether the player took part in each step."""


def chart_view(title: str, axis: str, numbers: Sequence[str], lines: Sequence[Curve]) -> View:
    """`numbers` names the steps, of which there is at least one: 1, 2, 3a, 3."""
    ticks = value_ticks([total for line in lines for total in line.totals])

    def height(total: int) -> int:
        return (ticks[-1] - total) * _FULL // (ticks[-1] - ticks[0])

    heights = [[height(total) for total in (0, *line.totals)] for line in lines]
    labels = spread([each[-1] for each in heights])
    short = short_names([line.name for line in lines], 4)
    ends = ", ".join(f"{line.name} {points(line.totals[-1])}" for line in lines)
    return {
        "name": t(
            "%(title)s. Stand nach %(axis)s %(number)s: %(ends)s",
            title=title,
            axis=axis,
            number=numbers[-1],
            ends=ends,
        ),
        "axis": translated(axis),
        "levels": [
            {"y": _percent(height(tick)), "text": points(tick), "classes": "" if tick else "zero"}
            for tick in ticks
        ],
        "steps": _step_ticks(numbers),
        "absences": any(not all(line.present) for line in lines),
        "lines": [
            {
                **_course(heights[index], line.present, index, len(lines)),
                "name": line.name,
                "short": short[index],
                "total": points(line.totals[-1]),
                "end": _percent(heights[index][-1]),
                "label": _percent(labels[index]),
            }
            for index, line in enumerate(lines)
        ],
    }


def value_ticks(totals: Sequence[int]) -> list[int]:
    """Round numbers at equal distances, upwards, that enclose the totals and 0."""
    low, high = min(0, *totals), max(0, *totals)
    if low == high:
        high = _FLAT_TOP
    step = _round_step(low, high, _MOST_INTERVALS)
    return list(range(low // step * step, high + step, step))


def spread(wanted: Sequence[int]) -> list[int]:
    """Moves the labels' `wanted` heights apart until none overlap, keeping their order."""
    order = sorted(range(len(wanted)), key=lambda index: wanted[index])
    placed, above = list(wanted), -_LABEL_HEIGHT
    for index in order:
        above = placed[index] = max(placed[index], above + _LABEL_HEIGHT)
    below = _FULL + _LABEL_HEIGHT
    for index in reversed(order):
        below = placed[index] = min(placed[index], below - _LABEL_HEIGHT)
    return placed


def _round_step(low: int, high: int, most: int) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(int(step) for step in steps if -(-high // step) - low // step <= most)


def _step_ticks(numbers: Sequence[str]) -> list[View]:
    step = _round_step(0, sum(number.isdigit() for number in numbers) - 1, _MOST_NUMBERS + 1)
    return [
        {"x": _percent(index * _FULL // len(numbers)), "text": number}
        for index, number in enumerate(["0", *numbers])
        if number.isdigit() and int(number) % step == 0
    ]


def _course(heights: Sequence[int], present: Sequence[bool], index: int, lines: int) -> View:
    steps = len(present)
    paths = {True: "", False: ""}
    marked = {steps}
    start = 0
    for here, stretch in groupby(present):
        end = start + len(list(stretch))
        if here or start:
            corners = (f"{at * _FULL // steps} {heights[at]}" for at in range(start, end + 1))
            paths[here] += "M" + " ".join(corners)
        start = end
    if steps <= _MOST_STEPS_ALL_MARKED:
        marked.update(range(steps))
    else:
        # Each line has its markers at other steps, so that lines side by side don't hide them.
        slots = _MARKERS_PER_LINE * lines
        marked.update(slot * steps // (slots + 1) for slot in range(index + 1, slots + 1, lines))
    shape = _SHAPES[index % len(_SHAPES)]
    return {
        "classes": f"series series-{index + 1}",
        "shape": shape,
        "path": paths[True],
        "away": paths[False],
        "markers": [
            {"x": _percent(at * _FULL // steps), "y": _percent(heights[at]), "shape": shape}
            for at in sorted(marked)
            if at == steps or (at and present[at - 1])
        ],
    }


def _percent(thousandths: int) -> str:
    return f"{thousandths / 10:g}%"
