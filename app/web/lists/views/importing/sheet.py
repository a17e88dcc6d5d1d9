"""One sheet of a file in a preview, for templates/lists/parts/import_grid.html."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from app.spreadsheets.reading import (
    Choices,
    Reading,
)
from app.web.lists.views.importing.controls import (
    Control,
    role_controls,
    sheet_controls,
    taken_control,
)
from app.web.lists.views.importing.grid import (
    GridColumn,
    GridRow,
    filled_columns,
    grid_columns,
    grid_rows,
    sheet_title,
)
from app.web.lists.views.importing.questions import Asked, sheet_questions

# Each column has a field, and a form may have 1,000 of them.
_COLUMNS_OF_A_SHEET, _COLUMNS_OF_A_PAGE = 100, 400


@dataclass(frozen=True, kw_only=True)
class SheetView:
    index: int
    title: str
    reading: Reading
    questions: tuple[Asked, ...]
    columns: tuple[GridColumn, ...]
    columns_left_out: int
    rows: tuple[GridRow, ...]
    taken: Control
    controls: tuple[Control, ...]
    """For the sheet as a whole, apart from those that stand with a question."""
    roles: tuple[Control, ...]
    chosen_header: str
    is_changed: bool


def sheet_views(readings: Sequence[Reading], choices: Mapping[int, Choices]) -> list[SheetView]:
    """For a page that shows all sheets. The more there are, the fewer columns each gets."""
    columns = min(_COLUMNS_OF_A_SHEET, max(2, _COLUMNS_OF_A_PAGE // max(1, len(readings))))
    return [
        sheet_view(reading, index, choices.get(index, Choices()), most_columns=columns)
        for index, reading in enumerate(readings)
    ]


def sheet_view(
    reading: Reading,
    index: int,
    choices: Choices,
    *,
    evening: int | None = None,
    takes_date: bool = True,
    most_columns: int = _COLUMNS_OF_A_SHEET,
) -> SheetView:
    """`evening` is the one that becomes a list, and None where all are taken."""
    filled = filled_columns(reading.sheet.lines)
    shown = filled
    if len(filled) > most_columns:
        last = most_columns // 4
        shown = filled[: most_columns - last] + filled[len(filled) - last :]
    controls = sheet_controls(reading, index, choices, evening)
    questions = sheet_questions(reading, index, choices, controls)
    if not takes_date:
        controls.pop("date", None)
        questions = tuple(question for question in questions if question.about != "date")
    asked = {question.about for question in questions}
    return SheetView(
        index=index,
        title=sheet_title(reading.sheet),
        reading=reading,
        questions=questions,
        columns=grid_columns(reading, shown, filled),
        columns_left_out=len(filled) - len(shown),
        rows=grid_rows(reading, shown),
        taken=taken_control(reading, index, choices),
        controls=tuple(control for about, control in controls.items() if about not in asked),
        roles=() if reading.ours else role_controls(reading, index, choices, shown),
        chosen_header=str(choices.header or ""),
        is_changed=replace(choices, taken=None) != Choices(),
    )
