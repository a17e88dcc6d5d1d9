"""What an import has assumed, and what may deserve a second look, as sentences.

They are phrases, so a page shows them in its language, and the API's report has them in German.
"""

from collections import Counter, defaultdict

from app.clock import today
from app.language import nphrase, phrase
from app.rules.dates import day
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
        files.about(sheets[0], note)
        if len(sheets) == 1
        else phrase("%(count)s Blätter: %(note)s", count=len(sheets), note=note)
        for note, sheets in saying.items()
        if len(files.taken) == 1 or len(sheets) > 1 or note not in sheets[0].head_notes
    ]
    if len(files.readings) > 1:
        notes = notes[:_MOST_OF_SHEETS]
    if further := len(saying) - len(notes):
        notes.append(
            phrase("Weitere Hinweise (%(count)s) stehen unten bei den Blättern.", count=further)
        )
    return [*(_plan_notes(view.plan) if view else ()), *notes]


def assumptions(view: PlanView) -> list[str]:
    """For the API, which asks nothing: the answers that were taken, and the notes."""
    told: list[str] = []
    if names := view.joining(MEMBER):
        told.append(phrase("Neu als Mitglied: %(names)s.", names=some(names)))
    if names := view.joining(GUEST):
        told.append(phrase("Neu als Gast: %(names)s.", names=some(names)))
    if guests := [x.written for x in view.open_names if x.answer == GUEST and not x.new]:
        told.append(
            phrase("Gast der Runde, und darum nicht in der Tabelle: %(names)s.", names=some(guests))
        )
    told += (
        phrase(
            "%(one)s und %(other)s zählen als zwei Personen.",
            one=name.written,
            other=name.similar[0].name,
        )
        for name in view.open_names
        if name.similar
    )
    for one in view.plan.matches.differences:
        done = view.answer_words(one, one.answer)
        if one.twin:
            told.append(phrase("%(when)s: Steht zweimal da. %(done)s.", when=one.when, done=done))
        else:
            told.append(
                phrase("%(when)s: Die Zahlen weichen ab. %(done)s.", when=one.when, done=done)
            )
    return [*told, *_plan_notes(view.plan)]


def _plan_notes(plan: Plan) -> list[str]:
    """What may count twice or lie wrong, and has no question of its own."""
    matches = plan.matches
    notes: list[str] = [
        phrase(
            "Dieselben Zahlen wie für den %(date)s stehen schon beim %(other)s. Beide zählen.",
            date=day(one.source.date),
            other=day(other.date),
        )
        for one, other in plan.on_another_date[:_MOST_MOVED]
    ]
    if further := len(plan.on_another_date[_MOST_MOVED:]):
        notes.append(
            nphrase(
                "Das gilt für weitere %(num)s Abend.",
                "Das gilt für weitere %(num)s Abende.",
                further,
            )
        )
    results = Counter((one.source.date, who) for one in matches.new for who in one.totals)
    results.update((one.source.date, who) for one in matches.skipped for who in one.totals)
    new = {one.source.date for one in matches.new}
    if again := {date for (date, _), count in results.items() if count > 1} & new:
        notes.append(
            phrase(
                "Mehrere Ergebnisse derselben Spieler zählen zusammen: %(dates)s.",
                dates=days(again),
            )
        )
    if beside := new & {part.date for part in plan.held} - again:
        notes.append(
            phrase(
                "Zu dem, was die Runde dort schon hat, kommt etwas dazu: %(dates)s.",
                dates=days(beside),
            )
        )
    kinds = {(part.date.year, part.whole_year) for part in plan.held}
    kinds |= {(one.source.date.year, one.source.whole_year) for one in matches.new}
    notes += (
        phrase("Für %(year)s zählen eine Jahressumme und dazu einzelne Abende.", year=year)
        for year in sorted({date.year for date in new})
        if {(year, True), (year, False)} <= kinds
    )
    if coming := {date for date in new if date > today()}:
        notes.append(phrase("Das liegt in der Zukunft: %(dates)s.", dates=days(coming)))
    for key, name in plan.naming.names.items():
        if not name.answer and key != name.entry.name.lower():
            notes.append(
                phrase("%(old)s heißt inzwischen %(new)s.", old=name.written, new=name.entry.name)
            )
    return notes[:_MOST_OF_THE_PLAN]
