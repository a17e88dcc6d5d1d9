"""The question before a recount: why it is asked, and all that it would change."""

from collections.abc import Sequence

from app.language import pgettext, t
from app.rules import Result
from app.rules.recount import Counted, Shift, recount, shifted
from app.rules.words import listed, points
from app.web.common.slots import View
from app.web.lists.views.addresses import recount_query, screen_url
from app.web.lists.views.rows import counted_words, numbers_by_id, row_view

_ROWS_ABOVE = 4


def recount_view(result: Result, start: str, what: Sequence[Counted], back: str) -> View:
    """`start` is the id of the first row, and `back` the `ansicht` to return to."""
    numbers = numbers_by_id(result)
    ids = list(numbers)
    shifts = recount(result, ids.index(start), what) if start in numbers else []
    leave = screen_url(ansicht=back) if back else screen_url()
    if not shifts:
        nothing: View = {"why": "", "rows": [], "lines": [], "parts": [], "asking": False}
        return {**nothing, "question": t("Hier ist nichts neu zu zählen."), "leave": leave}
    first = ids.index(shifts[0].deal)
    wrong = [name for name in what if any(name in shift.after for shift in shifts)]
    return {
        "question": t(
            "%(what)s ab Spiel %(number)s neu zählen?",
            what=counted_words(wrong),
            number=numbers[ids[first]],
        ),
        "why": _why(result, shifts[0], numbers[ids[first]]),
        "rows": [
            row_view(result, index, numbers[ids[index]], linked=False)
            for index in range(first + 1)[-_ROWS_ABOVE:]
        ],
        "lines": [
            {"label": label, "words": words}
            for label, words in (*_row_lines(numbers, shifts), *_outcome_lines(result, shifts))
        ],
        "parts": [
            {
                "words": pgettext("recount", "Nur %(what)s", what=counted_words([name])),
                "href": screen_url(**recount_query(start, [name], back)),
            }
            for name in (wrong if len(wrong) > 1 else [])
        ],
        "asking": True,
        "leave": leave,
    }


def _why(result: Result, shift: Shift, number: str) -> str:
    if "dealer" in shift.after:
        dealt, due = (result.list.players[side["dealer"]] for side in (shift.before, shift.after))
        return t(
            "In Spiel %(number)s gibt %(dealt)s, an der Reihe wäre aber %(due)s.",
            number=number,
            dealt=dealt,
            due=due,
        )
    if shift.after["bock"]:
        return t("Spiel %(number)s zählt einfach, wäre aber ein Bockspiel.", number=number)
    return t("Spiel %(number)s zählt als Bock, ohne dass einer fällig wäre.", number=number)


def _row_lines(numbers: dict[str | None, str], shifts: Sequence[Shift]) -> list[tuple[str, str]]:
    """What changes in the rows. Each that loses its Bock is named: it may have been set by hand."""
    dealt = [numbers[shift.deal] for shift in shifts if "dealer" in shift.after]
    lines = []
    if dealt:
        rows = (
            t("Spiele %(first)s bis %(last)s", first=dealt[0], last=dealt[-1])
            if dealt[1:]
            else t("Spiel %(number)s", number=dealt[0])
        )
        lines.append((rows, t("anderer Geber")))
    for label, bock in ((t("Wird Bock"), True), (t("Verliert den Bock"), False)):
        if named := [numbers[shift.deal] for shift in shifts if shift.after.get("bock") is bock]:
            lines.append((label, t("Spiel %(number)s", number=listed(named))))
    return lines


def _outcome_lines(result: Result, shifts: Sequence[Shift]) -> list[tuple[str, str]]:
    after, names = shifted(result, shifts), result.list.players
    lines = []
    if after.next.dealer != result.next.dealer:
        dealers = f"{names[result.next.dealer]} → {names[after.next.dealer]}"
        lines.append((t("Nächster Geber"), dealers))
    totals = [
        (
            pgettext("of a player", "Punkte %(name)s", name=old.name),
            f"{points(old.total)} → {points(new.total)}",
        )
        for old, new in zip(result.players, after.players, strict=True)
        if old.total != new.total
    ]
    return lines + (totals or [(t("Punkte"), t("bleiben gleich"))])
