"""Random results, written in each layout that people keep, come back with the same totals."""

import datetime
import random
from collections import Counter

import pytest

from app.documents import read_list
from app.rules import score
from app.rules.games import BASE_VALUES
from app.rules.scorings import row_points
from app.rules.table import playing
from app.spreadsheets.importing import read_as_evenings, read_as_list, sheets_of
from app.spreadsheets.limits import FOR_A_GROUP
from tests.spreadsheets.samples import as_csv
from tests.tiers import draws

NAMES = ["Anke", "Boris", "Jürgen", "Özlem", "Max", "Jan", "Bock", "Tag", "Geber", "Schneider"]
DATE_SPELLINGS = ["%d.%m.%Y", "%d.%m.%y", "%Y-%m-%d", "Do, %d.%m.%Y", "%d. %b %Y"]


def random_evening(rng, scoring, names=None):
    names = names or rng.sample(NAMES, rng.choice([3, 3, 4, 4, 5]))
    seats = tuple(range(len(names)))
    while True:
        deals = [
            {
                "declarer": rng.choice(playing(seats, row % len(seats))),
                "game": rng.choice(list(BASE_VALUES)),
                "spitzen": rng.randint(1, 4),
                "ohne": rng.random() < 0.4,
                "hand": rng.random() < 0.2,
                "won": rng.random() < 0.75,
            }
            if rng.random() < 0.93
            else {"kind": "passed"}
            for row in range(rng.choice([12, 18, 36, 48]))
        ]
        if len({deal["declarer"] for deal in deals if "declarer" in deal}) == len(names):
            return score(read_list({"players": names, "scoring": scoring, "deals": deals}))


def gains(result, scoring=None):
    found = (row_points(r, scoring or result.list.scoring, result.list.rules) for r in result.rows)
    return [[row.get(seat, 0) for seat in range(len(result.players))] for row in found]


def accumulated(rows):
    totals, running = [0] * len(rows[0]), []
    for row in rows:
        totals = [total + number for total, number in zip(totals, row, strict=True)]
        running.append(totals)
    return running


def written(rng, rows, *, running=False):
    """The numbers in each player's column, with or without those that say nothing new."""
    blank = rng.choice(["", "", "-", None])
    return [
        [number if gained or blank is None else blank for gained, number in zip(*pair, strict=True)]
        for pair in zip(rows, accumulated(rows) if running else rows, strict=True)
    ]


def framed(rng, names, cells, totals):
    """With the names above, and maybe numbered, and with the totals in one of their places."""
    numbered = rng.random() < 0.7
    place = rng.choice(["none", "below", "bare", "above", "beside", "first", "apart"])
    header = ["Nr." * numbered, *names, *["", *totals] * (place == "beside")]
    body = [[number if numbered else "", *row] for number, row in enumerate(cells, 1)]
    if place == "apart":
        for row, name, total in zip(body, names, totals, strict=False):
            row += ["", name, total]
    return [
        *[["Gesamt", *totals]] * (place == "above"),
        header,
        *[["Summe", *totals]] * (place == "first"),
        *body,
        *[["Summe", *totals]] * (place == "below"),
        *[["", *totals]] * (place == "bare"),
    ]


def entries_layout(rng, result):
    totals = [player.total for player in result.players]
    return framed(rng, result.list.players, written(rng, gains(result)), totals)


def running_layout(rng, result):
    totals = [player.total for player in result.players]
    return framed(rng, result.list.players, written(rng, gains(result), running=True), totals)


def with_other_numbers(rng, result):
    titles = rng.choice([["Gereizt", "Spitzen", "Wert"], ["Ansage", "Bauern", "Zählt"]])
    rows = [["Nr.", *titles, *result.list.players]]
    for number, (row, cells) in enumerate(zip(result.rows, gains(result), strict=True), 1):
        facts = [18, row.deal.spitzen, row.outcome.value] if row.scorers else ["", "", ""]
        rows.append([number, *facts, *(cell or "" for cell in cells)])
    return rows


def tournament_sheet(rng, result):
    names = result.list.players
    game = ["Nr.", "Grundwert", "mit", "ohne", "Hand", "+", "-"]
    rows = [[*game, *(title for name in names for title in (name, "gew.", "verl."))]]
    if rng.random() < 0.5:
        above = [""] * len(game) + [title for name in names for title in (name, "", "")]
        rows = [above, [*game, *["Punkte", "gew.", "verl."] * len(names)]]
    for number, (row, columns) in enumerate(zip(result.rows, result.running, strict=True), 1):
        cells = [number, *[""] * 6]
        if row.scorers:
            deal, entry = row.deal, row.outcome.entry
            cells[1], cells[2 + deal.ohne], cells[4] = (
                row.outcome.base,
                deal.spitzen,
                "x" * deal.hand,
            )
            cells[5 + (entry < 0)] = abs(entry)
        for one in columns:
            counts = [one.won, ""] if row.outcome.won else ["", one.lost]
            cells += [one.points, *counts] if one.written else ["", "", ""]
        rows.append(cells)
    return rows


def seeger_footer(rng, result):
    body = written(rng, gains(result, "plain"), running=rng.random() < 0.5)
    footer = {
        "Spielpunkte": "game_points",
        "gewonnen": "won",
        "verloren": "lost",
        "(gew. - verl.) x 50": "game_bonus",
        "verlorene Gegnerspiele": "defence_bonus",
        "Endergebnis": "total",
        "Platz": "rank",
    }
    return [
        ["Nr.", *result.list.players],
        *([number, *row] for number, row in enumerate(body, 1)),
        *([label, *(getattr(p, name) for p in result.players)] for label, name in footer.items()),
    ]


def by_verdict(_, result):
    rows = [["Spieler", "Spielwert", "Gewonnen"]]
    for row in result.rows:
        names = [result.list.players[seat] for seat in row.scorers]
        verdict = "ja" if row.outcome.won else "nein"
        rows.append([*names, row.outcome.value, verdict] if names else ["eingepasst"])
    return rows


def saved(rng, rows):
    rows = [["Skat im Löwen"], [], *rows] if rng.random() < 0.3 else rows
    return as_csv(rows, rng.choice(";,\t"), rng.choice(["utf-8", "cp1252", "utf-16"]))


def games_of(result):
    return [row.outcome.label for row in result.rows if row.scorers]


def figures(result):
    return {player.name: (player.total, player.won, player.lost) for player in result.players}


@pytest.mark.parametrize(
    ("layout", "scoring"),
    [
        *((entries_layout, scoring) for scoring in ("plain", "seeger_fabian", "bierlachs")),
        *((running_layout, scoring) for scoring in ("plain", "seeger_fabian", "bierlachs")),
        (with_other_numbers, "plain"),
        (tournament_sheet, "plain"),
        (seeger_footer, "seeger_fabian"),
        (by_verdict, "plain"),
    ],
)
def test_games_come_back_as_games(layout, scoring):
    for seed in range(draws(100)):
        rng = random.Random(seed)
        result = random_evening(rng, scoring)
        found = read_as_list(sheets_of(saved(rng, layout(rng, result))), {})
        reading = found.reading
        assert (reading.error, reading.questions, reading.differences) == (None, (), ()), seed
        assert found.result.list.scoring == scoring, seed
        ours, theirs = figures(found.result), figures(result)
        if scoring == "bierlachs" and len(theirs) > 3:
            # Of two who have not paid, only a guessed dealer tells which one won.
            ours, theirs = ({name: its[::2] for name, its in one.items()} for one in (ours, theirs))
        assert ours == theirs, seed
        if layout is tournament_sheet:
            assert games_of(found.result) == games_of(result), seed


def test_any_numbers_come_back_as_they_stand():
    for seed in range(draws(400)):
        rng = random.Random(seed)
        names = rng.sample(NAMES, rng.randint(3, 8))
        low, high = rng.choice([(-200, 200), (-9, 9), (-90, -1), (200, 1500)])
        filled = rng.choice([0.4, 0.7, 1])
        rows = [
            [rng.randint(low, high) * (rng.random() < filled) for _ in names]
            for _ in range(rng.randint(12, 60))
        ]
        totals = accumulated(rows)[-1]
        found = read_as_list(
            sheets_of(saved(rng, framed(rng, names, written(rng, rows), totals))), {}
        )
        reading = found.reading
        assert (reading.error, reading.questions, reading.differences) == (None, (), ()), seed
        ours = {player.name: player.total for player in found.result.players}
        assert ours == dict(zip(names, totals, strict=True)), seed


def random_dates(rng, count):
    days = sorted(rng.sample(range(900), count))
    return [datetime.date(2024, 1, 1) + datetime.timedelta(days) for days in days]


def random_results(rng):
    names = rng.sample(NAMES, rng.randint(3, 10))
    low, high = rng.choice([(-400, 600), (300, 1800)])
    while True:
        evenings = {
            date: {
                name: rng.randint(low, high) * (rng.random() < 0.95)
                for name in rng.sample(names, rng.randint(3, len(names)))
            }
            for date in random_dates(rng, rng.choice([2, 3, 5, 12, 60]))
        }
        if all(any(abs(its.get(name, 0)) > 31 for its in evenings.values()) for name in names):
            return names, evenings


def total_of(name, evenings):
    return sum(totals.get(name, 0) for totals in evenings.values())


def evening_per_row(rng, names, evenings, spelt):
    rows = [[spelt(date), *(its.get(name, "") for name in names)] for date, its in evenings.items()]
    sums = [["Gesamt", *(total_of(name, evenings) for name in names)]] * (rng.random() < 0.5)
    return [[rng.choice(["Datum", "Spieltag", ""]), *names], *rows[:: rng.choice([1, -1])], *sums]


def evening_per_column(rng, names, evenings, spelt):
    rows = [["Platz", rng.choice(["Name", "Spieler", ""]), "Gesamt", *map(spelt, evenings)]]
    for place, name in enumerate(names, 1):
        results = (totals.get(name, "") for totals in evenings.values())
        rows.append([place, name, total_of(name, evenings), *results])
    return rows if rng.random() < 0.5 else [[row[1], *row[3:]] for row in rows]


def result_per_row(rng, _, evenings, spelt):
    rows = [[spelt(date), *result] for date, its in evenings.items() for result in its.items()]
    if rng.random() < 0.5:
        rng.shuffle(rows)
    return [["Datum", "Name", "Punkte"], *rows]


def in_a_group(files):
    sheets = [sheet for file in files for sheet in sheets_of(file, limits=FOR_A_GROUP)]
    readings = read_as_evenings(sheets, {}, "plain")
    for reading in readings:
        assert (reading.error, reading.questions, reading.differences) == (None, (), ())
    return [evening for reading in readings if reading.taken for evening in reading.evenings]


def speller(rng):
    spelling = rng.choice(DATE_SPELLINGS)
    return lambda date: date.strftime(spelling)


@pytest.mark.parametrize("layout", [evening_per_row, evening_per_column, result_per_row])
def test_results_come_back_evening_by_evening(layout):
    for seed in range(draws(300)):
        rng = random.Random(seed)
        names, evenings = random_results(rng)
        found = in_a_group([saved(rng, layout(rng, names, evenings, speller(rng)))])
        assert {evening.date: evening.totals for evening in found} == evenings, seed


@pytest.mark.parametrize("dates_stand", ["in each row", "in the first row", "between the rows"])
@pytest.mark.parametrize("layout", [by_verdict, with_other_numbers])
def test_deals_with_dates_come_back_as_a_list_for_each(layout, dates_stand):
    for seed in range(draws(30)):
        rng = random.Random(seed)
        names, spelt = rng.sample(NAMES, rng.choice([3, 4])), speller(rng)
        lists = {date: random_evening(rng, "plain", names) for date in random_dates(rng, 3)}
        rows = []
        for date, result in lists.items():
            header, *body = layout(random.Random(seed), result)
            rows += [[spelt(date)]] * (dates_stand == "between the rows")
            dated = {"in each row": len(body), "in the first row": 1}.get(dates_stand, 0)
            rows += [[spelt(date) * (at < dated), *row] for at, row in enumerate(body)]
        found = in_a_group([saved(rng, [["Datum", *header], *rows])])
        ours = {evening.date: figures(evening.result) for evening in found}
        assert ours == {date: figures(result) for date, result in lists.items()}, seed
        assert Counter(evening.date for evening in found) == Counter(lists.keys()), seed
