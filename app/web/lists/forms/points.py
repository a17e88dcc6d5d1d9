"""The form for a points row, read and filled. It has a twin in the browser."""

from werkzeug.datastructures import MultiDict

from app.language import t
from app.rules import Deal, PointsDeal, Result, RuleError
from app.rules.deals import free_points, is_extra
from app.rules.errors import check_range
from app.rules.house import MAX_POINTS
from app.rules.words import points
from app.web.common.forms.fields import Typed
from app.web.common.forms.numbers import parse_number
from app.web.lists.forms.row_place import place_after


def points_fields(saved: Deal | None) -> Typed:
    """The form as it opens: empty, or for correcting a `saved` row of any kind."""
    fields = MultiDict({"counts": "extra" if saved and is_extra(saved) else "deal"})
    if saved:
        fields.update({f"points{p + 1}": points(n) for p, n in free_points(saved).items()})
        fields["note"] = saved.note
    return fields


def points_deal(typed: Typed, result: Result, index: int, saved: Deal | None) -> PointsDeal:
    """The row to save at `index`. `saved` is the one that it replaces."""
    place, extra = place_after(result, index), typed.get("counts") == "extra"
    table = saved.table if saved and saved.table else place.table
    numbers = [_number(typed, player, name) for player, name in enumerate(result.list.players)]
    if not any(numbers):
        raise RuleError(f"points{table[0] + 1}", t("Punkte: Bitte mindestens eine Zahl eingeben."))
    # No 0 is written for a later name, which can then still be taken off the list.
    while len(numbers) > max(table) + 1 and not numbers[-1]:
        numbers.pop()
    # A row that was a deal and stays one keeps its dealer and its slot.
    kept = saved if saved and not (extra or is_extra(saved)) else None
    dealer = kept.dealer if kept else place.dealer
    return PointsDeal(
        points=tuple(numbers),
        extra=extra,
        note=typed.get("note", ""),
        table=table,
        dealer=dealer if dealer in table else table[0],
        bock=kept.bock if kept else place.bock and not extra,
        ramsch_slot=kept.ramsch_slot if kept else place.ramsch and not extra,
        starts_bock=bool(saved and saved.starts_bock),
    )


def _number(typed: Typed, player: int, name: str) -> int:
    field, label = f"points{player + 1}", t("Punkte für %(name)s", name=name)
    number = parse_number(typed.get(field, "").strip() or "0")
    if number is None:
        raise RuleError(field, t("%(label)s: Bitte eine ganze Zahl eingeben.", label=label))
    check_range(field, label, number, -MAX_POINTS, MAX_POINTS)
    return number
