"""What an import says about its guesses, so that none is silent."""

import datetime
from collections.abc import Iterator, Sequence

from app.language import joined, nphrase, phrase
from app.rules import PassedDeal, RamschDeal
from app.rules.dates import day
from app.rules.deals import PointsDeal
from app.rules.lists import MAX_DEALS, MAX_PLAYERS, SCORING_NAMES, Scoring
from app.rules.table import MOST_SEATS
from app.rules.words import listed
from app.spreadsheets.cells import FileLine, as_number, quoted
from app.spreadsheets.draft import about, rows_named, unread_columns, unread_rows
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.columns import FEWEST_PLAYERS, letter
from app.spreadsheets.homemade.contents import Contents, Row
from app.spreadsheets.homemade.evenings import Part
from app.spreadsheets.homemade.footers import Footed
from app.spreadsheets.homemade.lists import Built
from app.spreadsheets.homemade.questions import unclear_date
from app.spreadsheets.homemade.running import Numbered
from app.spreadsheets.homemade.table import Table
from app.spreadsheets.messages import AboutRows, column_place, located, rows_in

_MOST_COLUMNS_NAMED = 20


def on_dates(parts: Sequence[Part], from_title: datetime.date | None) -> Iterator[str]:
    undated = [part for part in parts if not part.sitting.dated]
    if undated and from_title:
        yield phrase(
            "Als Datum gilt der %(date)s, aus der Überschrift oder dem Namen.", date=day(from_title)
        )
    if unclear := [part for part in undated if part.sitting.unclear_date]:
        yield unclear_date(unclear[0])
    if any(part.sitting.dated and part.sitting.dated.span != "day" for part in parts):
        yield phrase(
            "Ein ganzer Monat oder ein ganzes Jahr gilt als ein Abend an dessen erstem Tag."
        )


def on_numbers(numbered: Numbered) -> Iterator[str]:
    if numbered.numbers == "running":
        yield phrase("Die Zahlen sind laufende Summen. Als Eintrag gilt jeweils der Unterschied.")
    elif numbered.numbers and not numbered.proven:
        yield phrase("Jede Zahl gilt als einzelner Eintrag, nicht als laufende Summe.")


def on_prepared(rows: Sequence[Row]) -> Iterator[str]:
    if written := [row for row in rows if row.numbers or row.marked]:
        place = written[0].place
        note = phrase(
            "Ab %(place)s kommen keine Punkte mehr hinzu. Das gilt als nicht gespielt.", place=place
        )
        yield AboutRows(rows_in(place), note)


def on_scoring(table: Footed, group: Scoring | None) -> list[str]:
    """A remark if the games count by another scoring than in the file."""
    writing, scoring = table.frame.writing, group or table.frame.scoring
    if not writing or scoring == ("seeger_fabian" if table.seeger else writing.scoring):
        return []
    if group:
        return [
            phrase(
                "Die Runde wertet „%(scoring)s“. Darum sind die Summen andere als in der Datei.",
                scoring=SCORING_NAMES[scoring],
            )
        ]
    return [
        phrase(
            "Gewertet wird „%(scoring)s“. Darum sind die Summen andere als in der Datei.",
            scoring=SCORING_NAMES[scoring],
        )
    ]


def on_table(table: Table, contents: Contents) -> Iterator[str]:
    left_out = [column for column in table.columns if column.index not in table.roles]
    titles = [one.title for one in left_out if one.title and as_number(one.title) is None]
    titles += [column_place(letter(one.index)) for one in left_out if not one.title and one.numbers]
    titles = list(dict.fromkeys(titles))
    more = ["…"] * (len(titles) > _MOST_COLUMNS_NAMED)
    yield from unread_columns(titles[:_MOST_COLUMNS_NAMED] + more)
    players = [one.title for one in table.columns if table.roles.get(one.index) == "player"]
    if doubtful := [quoted(title) for title in players if words.may_be_a_name(title)]:
        yield phrase("Als Spieler gilt auch: %(names)s.", names=listed(doubtful))
    yield from unread_rows([line for line in table.headed.above if line is not table.title_line])
    if lines := table.headed.below:
        yield about(
            lines,
            nphrase(
                "%(rows)s unter der Tabelle zählt nicht mit.",
                "%(rows)s unter der Tabelle zählen nicht mit.",
                len(lines),
                rows=rows_named(lines),
            ),
        )
    if lines := contents.skipped:
        yield about(
            lines,
            nphrase(
                "%(rows)s ist kein Spiel und zählt nicht mit.",
                "%(rows)s sind keine Spiele und zählen nicht mit.",
                len(lines),
                rows=rows_named(lines),
            ),
        )
    if lines := contents.bare_sums:
        yield about(
            lines,
            nphrase(
                "%(rows)s gilt als Summe und zählt nicht noch einmal.",
                "%(rows)s gelten als Summen und zählen nicht noch einmal.",
                len(lines),
                rows=rows_named(lines),
            ),
        )
    if contents.worded:
        yield located(
            rows_named(contents.worded), phrase("Ein Wort an Stelle der Punkte zählt nicht.")
        )


def on_parts(table: Footed) -> Iterator[str]:
    if not table.frame.lists:
        yield from _on_totals(table.parts)
        return
    parts = table.parts
    made = [part.built for part in parts if part.built]
    if len(made) < len(parts):
        yield phrase(
            "Bei mehr als %(players)s Namen oder %(games)s Spielen zählen nur die Summen.",
            players=MAX_PLAYERS,
            games=MAX_DEALS,
        )
    if table.frame.writing:
        yield from _on_deals(made)
    else:
        yield phrase(
            "Jede Zeile steht als freie Punkte in der Liste, ohne gewonnene und verlorene Spiele."
        )
    names = (p.built.result.list.players[len(p.evening.totals) :] for p in parts if p.built)
    if added := set[str]().union(*names):
        yield phrase(
            "Es sind weniger als drei Namen zu finden. Ergänzt: %(names)s.",
            names=listed(sorted(added)),
        )
    elif table.frame.writing and (len(parts) > 1 or not parts[0].sitting.names):
        yield phrase(
            "Wer an einem Abend kein Spiel gemacht hat, steht nicht in der Datei und kann fehlen."
        )
        if len(table.frame.names) == FEWEST_PLAYERS and any(map(_has_an_idler, parts)):
            yield phrase(
                "Die Datei hat nur drei Namen. Darum gelten an jedem Abend alle als anwesend."
            )


def _has_an_idler(part: Part) -> bool:
    return len({name for row in part.rows for name in row.numbers}) < len(part.evening.totals)


def on_seats(parts: Sequence[Part]) -> Iterator[str]:
    if made := [part.built for part in parts if part.built]:
        yield (
            _on_seats(made[0])
            if len(parts) == 1
            else phrase("Geber und Sitzordnung sind angenommen.")
        )


def _on_totals(parts: Sequence[Part]) -> Iterator[str]:
    for part in parts:
        if sum(len(row.numbers) for row in part.rows) > len(part.evening.totals):
            date, place = part.evening.date, part.evening.place
            if date:
                yield phrase(
                    "Mehrere Ergebnisse eines Spielers an einem Tag sind addiert, etwa am "
                    "%(date)s.",
                    date=day(date),
                )
            else:
                note = phrase(
                    "Mehrere Ergebnisse eines Spielers an einem Tag sind addiert, etwa ab "
                    "%(place)s.",
                    place=place,
                )
                yield AboutRows(rows_in(place), note)
            return


def _on_deals(made: Sequence[Built]) -> Iterator[str]:
    found: dict[str, list[FileLine]] = {}
    for row, deal in (pair for one in made for pair in one.deals):
        if isinstance(deal, PointsDeal) and not deal.extra:
            remark = phrase(
                "Das ist kein einzelnes Spiel. Die Zahlen stehen als freie Punkte in der Liste."
            )
        elif isinstance(deal, PassedDeal) and not row.passed:
            remark = phrase("Ohne Eintrag gilt das Spiel als eingepasst.")
        elif getattr(deal, "doublings", 0):
            remark = phrase("Diesen Wert gibt es nur verdoppelt, wie mit Kontra.")
        elif isinstance(deal, RamschDeal):
            remark = phrase("Beim Ramsch gilt der Eintrag als die Zahl der Augen.")
        else:
            continue
        found.setdefault(remark, []).append(row.line)
    return (located(rows_named(lines), remark) for remark, lines in found.items())


def _on_seats(made: Built) -> str:
    names, first = made.result.list.players, made.result.rows[0]
    seated, dealer = ", ".join(names[seat] for seat in first.table), names[first.dealer]
    said = [phrase("Geber und Sitzordnung sind angenommen: %(names)s.", names=seated)]
    if made.in_turn:
        said.append(phrase("Zuerst gibt %(dealer)s, dann geht es reihum.", dealer=dealer))
    else:
        said.append(
            phrase(
                "Zuerst gibt %(dealer)s. Wo der Spieler sonst aussetzen müsste, gibt der Nächste.",
                dealer=dealer,
            )
        )
        if len(names) > MOST_SEATS:
            said.append(phrase("Wer dazukommt, löst einen anderen ab."))
        said.append(phrase("Für Seeger-Fabian, Bierlachs und Geld bitte prüfen."))
    return joined(" ", said)
