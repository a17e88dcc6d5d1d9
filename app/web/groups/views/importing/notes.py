"""What an import has assumed, and what may deserve a second look, as German sentences."""

from collections import Counter, defaultdict

from app.clock import today
from app.rules.dates import day
from app.rules.groups.evenings import evenings_words
from app.rules.groups.imports.naming import GUEST, MEMBER
from app.store.groups.imports.planning import Plan
from app.web.groups.forms.importing import Files
from app.web.groups.views.importing.plan import PlanView
from app.web.groups.views.importing.words import days, some

# How many notes are given: from the sheets, about the plan, and of these about another date.
_MOST_OF_SHEETS, _MOST_OF_THE_PLAN, _MOST_MOVED = 12, 24, 8


def preview_notes(files: Files, view: PlanView | None) -> list[str]:
    """For the top of the preview. A note that several sheets have is given once.

    If several sheets are taken, a note about the seats or date of just one stands only beside it.
    """
    saying = defaultdict(list)
    for reading in files.readings:
        for note in reading.notes:
            saying[note].append(reading)
    notes = [
        files.about(sheets[0], note) if len(sheets) == 1 else f"{len(sheets)} Blätter: {note}"
        for note, sheets in saying.items()
        if len(files.taken) == 1 or len(sheets) > 1 or note not in sheets[0].head_notes
    ]
    if len(files.readings) > 1:
        notes = notes[:_MOST_OF_SHEETS]
    if further := len(saying) - len(notes):
        notes.append(f"Weitere Hinweise ({further}) stehen unten bei den Blättern.")
    return [*(_plan_notes(view.plan) if view else ()), *notes]


def assumptions(view: PlanView) -> list[str]:
    """For the API, which asks nothing: the answers that were taken, and the notes."""
    told = [
        f"Neu als {words}: {some(names)}."
        for answer, words in ((MEMBER, "Mitglied"), (GUEST, "Gast"))
        if (names := view.joining(answer))
    ]
    if guests := [x.written for x in view.open_names if x.answer == GUEST and not x.new]:
        told.append(f"Gast der Runde, und darum nicht in der Tabelle: {some(guests)}.")
    told += (
        f"{name.written} und {name.similar[0].name} zählen als zwei Personen."
        for name in view.open_names
        if name.similar
    )
    told += (
        f"{one.when}: {'Steht zweimal da' if one.twin else 'Die Zahlen weichen ab'}. "
        f"{view.answer_words(one, one.answer)}."
        for one in view.plan.matches.differences
    )
    return [*told, *_plan_notes(view.plan)]


def _plan_notes(plan: Plan) -> list[str]:
    """What may count twice or lie wrong, and has no question of its own."""
    matches = plan.matches
    notes = [
        f"Dieselben Zahlen wie für den {day(one.source.date)} stehen schon beim "
        f"{day(other.date)}. Beide zählen."
        for one, other in plan.on_another_date[:_MOST_MOVED]
    ]
    if further := len(plan.on_another_date[_MOST_MOVED:]):
        notes.append(f"Das gilt für weitere {evenings_words(further)}.")
    results = Counter((one.source.date, who) for one in matches.new for who in one.totals)
    results.update((one.source.date, who) for one in matches.skipped for who in one.totals)
    new = {one.source.date for one in matches.new}
    if again := {date for (date, _), count in results.items() if count > 1} & new:
        notes.append(f"Mehrere Ergebnisse derselben Spieler zählen zusammen: {days(again)}.")
    if beside := new & {part.date for part in plan.held} - again:
        notes.append(f"Zu dem, was die Runde dort schon hat, kommt etwas dazu: {days(beside)}.")
    kinds = {(part.date.year, part.whole_year) for part in plan.held}
    kinds |= {(one.source.date.year, one.source.whole_year) for one in matches.new}
    notes += (
        f"Für {year} zählen eine Jahressumme und dazu einzelne Abende."
        for year in sorted({date.year for date in new})
        if {(year, True), (year, False)} <= kinds
    )
    if coming := {date for date in new if date > today()}:
        notes.append(f"Das liegt in der Zukunft: {days(coming)}.")
    for key, name in plan.naming.names.items():
        if not name.answer and key != name.entry.name.lower():
            notes.append(f"{name.written} heißt inzwischen {name.entry.name}.")
    return notes[:_MOST_OF_THE_PLAN]
