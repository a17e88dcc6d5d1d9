"""A paper list as the organiser types it in. All errors are collected, each at its field.

While the form is only checked and not saved, fields that are not filled in yet are no error.
"""

from dataclasses import replace

from werkzeug.datastructures import MultiDict

from app.language import phrase, t
from app.rules import Result, RuleError, Totals, score
from app.rules.errors import check_range
from app.rules.lists import MAX_DEALS, NO_GAMES
from app.rules.paper import check_footer
from app.web.common.forms.fields import Typed
from app.web.common.forms.numbers import parse_number

_COLUMNS = {
    "game_points": phrase("Spielpunkte"),
    "won": phrase("Gewonnen"),
    "lost": phrase("Verloren"),
}


class PaperForm:
    """What the forms for a paper list's totals and for its rows share."""

    def __init__(self, stored: Result, typed: Typed) -> None:
        self.stored = stored
        self.typed = typed
        self.errors: dict[str, str] = {}
        """Messages by field name, and under "" for the form as a whole."""
        self.result: Result | None = None
        """What saving would make of the list."""
        self.length = stored.list.length or MAX_DEALS
        try:
            length = parse_number(typed.get("length", "")) or 0
            check_range("length", t("Anzahl der Spiele"), length, 1, MAX_DEALS)
            self.length = length
        except RuleError as error:
            self.errors["length"] = error.message


class TotalsForm(PaperForm):
    columns = _COLUMNS

    def __init__(self, stored: Result, typed: Typed, *, saving: bool) -> None:
        super().__init__(stored, typed)
        self.names = {index: stored.list.players[index] for index in sorted(stored.list.seated)}
        """The names by column. The column of someone who never came to the table is left out."""
        numbers: dict[int, dict[str, int]] = {index: {} for index in self.names}
        for index, name in self.names.items():
            for column, label in _COLUMNS.items():
                field = f"totals.{index}.{column}"
                number = parse_number(typed.get(field, ""))
                if number is not None:
                    numbers[index][column] = number
                elif saving or typed.get(field, "").strip():
                    self.errors[field] = t(
                        "%(name)s, %(label)s: Bitte eine ganze Zahl eingeben, auch 0.",
                        name=name,
                        label=label,
                    )
        if not self.errors and all(len(line) == len(_COLUMNS) for line in numbers.values()):
            players = range(len(stored.list.players))
            self._score(tuple(Totals(**numbers[p]) if p in numbers else NO_GAMES for p in players))

    @staticmethod
    def fields_of(stored: Result) -> Typed:
        fields = MultiDict({"length": str(stored.list.length or stored.played)})
        for index, line in enumerate(stored.list.totals or ()):
            for column in _COLUMNS:
                fields[f"totals.{index}.{column}"] = str(getattr(line, column))
        return fields

    def _score(self, totals: tuple[Totals, ...]) -> None:
        try:
            result = score(replace(self.stored.list, deals=(), totals=totals, length=self.length))
            check_footer(result.list)
            self.result = result
        except RuleError as error:
            self.errors[error.field if error.field and error.field in self.typed else ""] = (
                error.message
            )
