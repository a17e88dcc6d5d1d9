"""What an import says about its guesses, so that none is silent."""

from collections.abc import Iterator, Mapping, Sequence

from app.rules import Deal, PassedDeal, RamschDeal
from app.rules.dates import day
from app.rules.deals import PointsDeal
from app.rules.table import MOST_SEATS
from app.rules.words import listed
from app.spreadsheets.cells import FileLine, as_number, quoted
from app.spreadsheets.draft import rows_named, unread_columns
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.columns import Column, letter
from app.spreadsheets.homemade.contents import Contents, Row
from app.spreadsheets.homemade.evenings import Part
from app.spreadsheets.homemade.lists import Built
from app.spreadsheets.homemade.running import Verdict
from app.spreadsheets.reading import Question, Role

_MOST_COLUMNS_NAMED = 20


def on_columns(columns: Sequence[Column], roles: Mapping[int, Role]) -> Iterator[str]:
    left_out = [column for column in columns if column.index not in roles]
    titles = [one.title for one in left_out if one.title and as_number(one.title) is None]
    titles += [f"Spalte {letter(one.index)}" for one in left_out if not one.title and one.numbers]
    titles = list(dict.fromkeys(titles))
    yield from unread_columns(
        titles[:_MOST_COLUMNS_NAMED] + ["…"] * (titles[_MOST_COLUMNS_NAMED:] > [])
    )
    players = [column.title for column in columns if roles.get(column.index) == "player"]
    if doubtful := [quoted(title) for title in players if words.may_be_a_name(title)]:
        yield f"Als Name eines Spielers gilt auch: {listed(doubtful)}."


def questions_on_columns(columns: Sequence[Column], roles: Mapping[int, Role]) -> list[Question]:
    of = {role: [c for c in columns if roles.get(c.index) == role] for role in roles.values()}
    texts = []
    for column in of.get("points", []) if "verdict" in of else ():
        row = min(column.numbers, key=lambda row: column.numbers[row] > 0)
        texts.append(
            f"Zeile {row}, Spalte {quoted(column.title)}: Bei {column.texts[row]} ist unklar, ob "
            "der Verlust schon verdoppelt ist. Die Spalte gilt als „Punkte“, wie sie dasteht."
        )
    texts += [
        f"Spalte {quoted(column.title)}: Verlorene Spiele haben kein Minus. Es ist unklar, ob sie "
        "schon verdoppelt sind. Die Spalte gilt als „Einfacher Spielwert“."
        for column in of.get("value", [])
        if column.word not in words.VALUE
    ]
    scoring = {row for column in of.get("player", []) for row in column.numbers}
    for column in columns[of["player"][0].index :] if "player" in of else ():
        # Entries in rows of their own, right beside the players, are those of one more player.
        beside = roles.get(column.index - 1) == "player"
        if beside and not column.title and column.numbers and scoring.isdisjoint(column.numbers):
            row = next(iter(column.numbers))
            texts.append(f"Zeile {row}: Über der Zahl {column.texts[row]} steht kein Name.")
    return [Question(about="roles", text=text) for text in texts]


def on_numbers(verdict: Verdict) -> Iterator[str]:
    if verdict.numbers == "running":
        yield "Die Zahlen sind laufende Summen. Als Eintrag gilt jeweils der Unterschied."
    elif verdict.numbers and not verdict.proven:
        yield "Jede Zahl gilt als einzelner Eintrag, nicht als laufende Summe."


def on_rows(contents: Contents, counted: Sequence[Row]) -> Iterator[str]:
    included = [row.line for row in counted if row.extra]
    asides = [row.line for row in contents.asides if row.line not in included]
    first = counted[0].line.number
    if early := [line for line in asides if line.number < first]:
        yield f"{rows_named(early)} vor dem ersten Spiel zählt nicht mit."
    if late := [line for line in (*asides, *contents.skipped) if line not in early]:
        yield f"{rows_named(sorted(late, key=_number))} ist kein Spiel und zählt nicht mit."
    if included:
        yield f"{rows_named(included)} zählt in der Datei mit und steht als freie Punkte dabei."
    if bare := [FileLine(at, ()) for at in contents.bare_sums]:
        yield f"{rows_named(bare)} gilt als Summe und zählt nicht noch einmal."
    if contents.worded:
        yield f"{rows_named(contents.worded)}: Ein Wort an Stelle der Punkte zählt nicht."


def _number(line: FileLine) -> int:
    return line.number


def on_evenings(parts: Sequence[Part]) -> Iterator[str]:
    totals = [part for part in parts if not part.built]
    added = [
        part for part in totals if sum(len(r.numbers) for r in part.rows) > len(part.evening.totals)
    ]
    if added:
        date = added[0].evening.date
        where = f"am {day(date)}" if date else f"ab {added[0].evening.place}"
        yield f"Mehrere Ergebnisse eines Spielers an einem Tag sind zusammengezählt, etwa {where}."
    if any(part.sitting.dated and part.sitting.dated.span != "day" for part in parts):
        yield "Ein ganzer Monat oder ein ganzes Jahr gilt als ein Abend an dessen erstem Tag."


def on_lists(parts: Sequence[Part], *, by_games: bool) -> Iterator[str]:
    made = [part.built for part in parts if part.built]
    if len(made) < len(parts):
        yield "Von Abenden mit mehr als 8 Namen oder 1000 Spielen zählen nur die Summen."
    if not by_games:
        yield "Jede Zeile steht als freie Punkte in der Liste, ohne gewonnene und verlorene Spiele."
    elif made:
        yield from _on_deals(
            [pair for one in made for pair in zip(one.rows, one.result.list.deals, strict=True)]
        )
    if added := {
        name
        for part in parts
        if part.built
        for name in part.built.result.list.players[len(part.evening.totals) :]
    }:
        yield f"Es sind weniger als drei Namen zu finden. Ergänzt: {listed(sorted(added))}."
    elif by_games and (len(parts) > 1 or not parts[0].sitting.names):
        yield "Wer an einem Abend kein Spiel gemacht hat, steht nicht in der Datei und kann fehlen."
    if len(parts) == 1 and made:
        yield _on_seats(made[0])
    elif made:
        yield "Geber und Sitzordnung sind angenommen."


def _on_deals(deals: Sequence[tuple[Row, Deal]]) -> Iterator[str]:
    found: dict[str, list[FileLine]] = {}
    for row, deal in deals:
        if isinstance(deal, PointsDeal) and not deal.extra:
            remark = (
                "Das ist kein einzelnes Spiel. Die Zahlen stehen als freie Punkte in der Liste."
            )
        elif isinstance(deal, PassedDeal) and not any(map(words.says_passed, row.line.filled)):
            remark = "Ohne Eintrag gilt das Spiel als eingepasst."
        elif getattr(deal, "doublings", 0):
            remark = "Diesen Wert gibt es nur verdoppelt, wie mit Kontra."
        elif isinstance(deal, RamschDeal):
            remark = "Beim Ramsch gilt der Eintrag als die Zahl der Augen."
        else:
            continue
        found.setdefault(remark, []).append(row.line)
    return (f"{rows_named(lines)}: {remark}" for remark, lines in found.items())


def _on_seats(made: Built) -> str:
    names, first = made.result.list.players, made.result.rows[0]
    note = (
        f"Geber und Sitzordnung sind angenommen: {', '.join(names[seat] for seat in first.table)}. "
        f"Zuerst gibt {names[first.dealer]}"
    )
    if made.in_turn:
        return f"{note}, dann geht es reihum."
    note += ". Wo der Spieler sonst aussetzen müsste, gibt der Nächste."
    if len(names) > MOST_SEATS:
        note += " Wer dazukommt, löst einen anderen ab."
    return f"{note} Für Seeger-Fabian, Bierlachs und Geld bitte prüfen."
