"""Guesses what each column of a table holds."""

from collections import Counter
from collections.abc import Sequence

from app.spreadsheets.cells import VERDICTS, as_number, key
from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.columns import FEWEST_PLAYERS, Column, titled
from app.spreadsheets.homemade.dates import (
    Calendar,
    is_a_month,
    is_a_serial_number,
    looks_like_a_date,
    month_and_day,
    whole_year,
    year_among,
)
from app.spreadsheets.homemade.games import plain_game
from app.spreadsheets.homemade.players import (
    player_columns,
    player_name,
    says_minus,
)
from app.spreadsheets.reading import Role

Roles = dict[int, Role]

_FEWEST_MONTHS = 3
# Beside counts of won and lost games, "Punkte" are without Seeger-Fabian's bonuses.
_WITH_BONUSES = (
    *("endergebnis", "ergebnis", "gesamtpunkte", "gesamt"),
    *("total", "finalscore", "result", "totalpoints"),
)
_OF_A_MEMBER = (
    *("geb", "eintritt", "austritt", "mitglied", "seit", "bezahlt"),
    *("birth", "born", "dateofbirth", "dob", "joined", "member", "since", "paid"),
)


def guessed_roles(columns: Sequence[Column]) -> Roles:
    """The columns that count. Empty if the table is of no kind that we know."""
    dated = _date(columns)
    rest = [column for column in columns if column.index not in dated]
    names, players = _names(rest), player_columns(rest)
    by_name = _by_name(rest, names, dated=bool(dated))
    if across := _evenings_across(columns, names, players):
        titles = [columns[column].title for column, role in across.items() if role == "evening"]
        if not (dated and all(map(words.is_numbered, titles))):
            return across
        # Each row has a date, so the series are parts of one result.
        parts = {c: role for c, role in across.items() if role != "total"}
        return dated | {c: "points" if role == "evening" else role for c, role in parts.items()}
    if not any(column.numbers for column in players) and (crossed := _by_crosses(rest)):
        return dated | crossed
    they_declare = _are_among(players, names)
    # Two may compare their results of evenings that they played with others, or play alone.
    two = bool(dated) or _hold_games(players)
    if len(players) >= FEWEST_PLAYERS - two and (they_declare or not (names and by_name)):
        return dated | _by_player(rest, players)
    return dated | by_name if by_name else {}


def _are_among(players: Sequence[Column], names: Sequence[Column]) -> bool:
    """Whether the players' titles recur in the column of names, if only by their first letters."""
    written = {key(text) for column in names for text in column.texts.values()}
    titles = [key(player_name(column.title)) for column in players]
    return sum(not written.isdisjoint((t, t[:1], t[:2], t[:3])) for t in titles) > 1


def _by_crosses(columns: Sequence[Column]) -> Roles:
    """One column has the entries, and a cross under a name says whose each is."""
    points = [c for c in titled(columns, (*words.POINTS, *words.VALUE)) if c.numbers][:1]
    named = [c for c in columns if words.could_name_a_player(c.title)]
    named = [c for c in named if all(key(text) == "x" for text in c.texts.values())]
    # A second cross in a row marks something else, such as a game played as Hand.
    if len({row for c in named for row in c.texts}) < sum(len(c.texts) for c in named):
        named = [column for column in named if words.is_a_name(column.title)]
    crossed = {row for column in named for row in column.texts}
    if not points or len(named) < FEWEST_PLAYERS or not points[0].numbers.keys() <= crossed:
        return {}
    # Without a minus, it would take another column to tell the lost games.
    if min(points[0].numbers.values()) > 0:
        return {}
    roles: Roles = {column.index: "player" for column in named}
    return roles | {points[0].index: "points"}


def _hold_games(players: Sequence[Column]) -> bool:
    rows = [row for column in players for row in column.numbers]
    games = all(plain_game(entry) for column in players for entry in column.numbers.values())
    return games and len(set(rows)) == len(rows) > 2


def _date(columns: Sequence[Column]) -> Roles:
    found = [column for column in titled(columns, words.DATE) if _holds_days(column)]
    found += [c for c in columns if c.is_dated and not c.word.startswith(_OF_A_MEMBER)]
    found += [
        column
        for column in titled(columns, words.PERIOD)
        if any(is_a_month(text) or whole_year(text) for text in column.texts.values())
    ]
    return {found[0].index: "date"} if found else {}


def _holds_days(column: Column) -> bool:
    """Under "Datum", even what we cannot read is one."""
    texts = column.texts.values()
    sure = column.is_dated or column.word in ("datum", "date")
    return bool(texts) and (sure or all(map(is_a_serial_number, texts)))


def _names(columns: Sequence[Column]) -> list[Column]:
    """The column of names, or several: first and last names, or Spieler 1, Spieler 2 and so on."""
    worded = [column for column in columns if not (column.numbers and column.may_hold_points)]
    found = titled(worded, words.NAME)
    first_names = titled(found, words.FIRST_NAME)
    if first_names and len(found) > 1:
        return [first_names[0], *titled(found, [*words.LAST_NAME, "name"])[:1]]
    if found:
        return titled(found, [found[0].word])
    return [c for c in worded if c.is_worded and c.word.rstrip("0123456789") in words.NAME]


def _by_player(columns: Sequence[Column], players: Sequence[Column]) -> Roles:
    roles: Roles = dict.fromkeys((column.index for column in players), "player")
    beside = [c for c in columns if c.index - 1 in roles and c.index not in roles]
    scoring = {row for column in players for row in column.numbers}
    losses = [column for column in beside if column.word in words.LOST and column.numbers]
    # Under "verloren" may stand the points of a lost game, or how many there have been.
    lost_points = losses and all(c.has_entries and scoring.isdisjoint(c.numbers) for c in losses)
    minus = [
        c.index for c in beside if says_minus(c.title) or (lost_points and c.word in words.LOST)
    ]
    return roles | dict.fromkeys(minus if len(minus) > 1 else (), "minus")


def _by_name(columns: Sequence[Column], names: Sequence[Column], *, dated: bool) -> Roles:
    """A row for each deal or result, with a name in it."""
    numeric = [column for column in columns if column.kinds["number"] and column.may_hold_points]
    verdicts = [column for column in titled(columns, words.WON) if _holds_verdicts(column)][:1]
    verdicts += [column for column in titled(columns, words.LOST) if _holds_verdicts(column)][:1]
    numeric = [column for column in numeric if all(column is not one for one in verdicts)]
    points, values = titled(numeric, words.POINTS), titled(columns, words.VALUE)
    if not names and (points or (dated and len(numeric) == 1)):
        names = [column for column in columns if column.is_worded and _is_unknown(column)][:1]
    roles: Roles = dict.fromkeys((column.index for column in names), "name")
    if not names:
        return {}
    if values and verdicts and not (points and _says_more(points[0], values[0], verdicts[0])):
        signed = min(values[0].numbers.values(), default=0) < 0
        roles |= dict.fromkeys((column.index for column in verdicts), "verdict")
        return roles | {values[0].index: "points" if signed else "value"}
    won, lost = titled(numeric, words.WON), titled(numeric, words.LOST)
    if won and lost and not points and won[0].numbers.keys().isdisjoint(lost[0].numbers):
        return roles | {won[0].index: "points", lost[0].index: "minus"}
    if won and lost and (final := titled(points, _WITH_BONUSES)):
        return roles | {final[0].index: "points"}
    paired = [c for c in numeric if c.word.rstrip("0123456789") in words.POINTS]
    if len(paired) == len(names) > 1 and names[0].word not in words.FIRST_NAME:
        return roles | dict.fromkeys((column.index for column in paired), "points")
    unknown = [column for column in numeric if words.is_a_name(column.title)]
    signed_values = [c for c in values if min(c.numbers.values(), default=0) < 0]
    found = points or signed_values or (unknown if len(unknown) == 1 else [])
    if not found:
        return {}
    if found[0].word in ("+", "plus", "pluspunkte", "pluspoints"):
        roles |= {column.index: "minus" for column in titled(columns, words.MINUS)[:1]}
    elif verdicts and _has_unsigned_losses(found[0], verdicts[0]):
        return roles | {found[0].index: "value", verdicts[0].index: "verdict"}
    return roles | {found[0].index: "points"}


def _is_unknown(column: Column) -> bool:
    return not column.title or words.is_a_name(column.title)


def _holds_verdicts(column: Column) -> bool:
    """Not a count of games, and not the points that "Ergebnis" may hold too."""
    return all(number == 1 for number in column.numbers.values())


def _was_won(verdicts: Column, row: int) -> bool | None:
    said = VERDICTS.get(key(verdicts.texts.get(row, "")))
    return not said if verdicts.word in words.LOST else said


def _has_unsigned_losses(points: Column, verdicts: Column) -> bool:
    """Whether it is a table of deals, in which some lost game has points without a minus."""
    lost = [n for row, n in points.numbers.items() if _was_won(verdicts, row) is False]
    return bool(lost) and min(points.numbers.values()) > 0


def _says_more(points: Column, values: Column, verdicts: Column) -> bool:
    """Whether the points are each deal's entry, with something in it that its value lacks."""
    won = {row: _was_won(verdicts, row) for row in values.numbers}
    if not all((points.numbers.get(row, 0) > 0) == bool(it) for row, it in won.items()):
        return False
    entries = {row: value * (1 if won[row] else -2) for row, value in values.numbers.items()}
    # Without a lost game, they could be running totals, unless each is its value or a double of it.
    doubled = all(points.numbers.get(row) in (n, 2 * n, 4 * n) for row, n in entries.items())
    return (doubled or not all(won.values())) and entries != points.numbers


def _evenings_across(
    columns: Sequence[Column], names: Sequence[Column], players: Sequence[Column]
) -> Roles:
    """A row for each player, and a column for each evening or series."""
    numeric = [column for column in columns if column.may_hold_points]
    days = [column for column in numeric if looks_like_a_date(column.title)]
    months = [column for column in numeric if is_a_month(column.title)]
    if len({column.word for column in months}) >= _FEWEST_MONTHS:
        days += months
    elif len(days) + len(months) > 1:
        days += [column for column in months if month_and_day(column.title)]
    calendar = Calendar([], year_among(column.title for column in days))
    covered = {dated.date.year for column in days if (dated := calendar.read(column.title))}
    # A year's column beside its evenings is their sum.
    days += [c for c in numeric if whole_year(c.title) and whole_year(c.title) not in covered]
    evenings = days or [column for column in numeric if words.is_numbered(column.title)]
    taken = {column.index for column in evenings}
    if not names and len(evenings) > sum(column.index not in taken for column in players):
        names = [column for column in columns if column.is_worded][:1]
    if not names or not any(column.kinds["number"] for column in evenings):
        return {}
    totals = [column for column in numeric if column.index not in taken and _is_a_total(column)]
    # A title that recurs is that of each evening's own sum.
    counts = Counter(column.word for column in totals)
    totals = [column for column in totals if counts[column.word] == 1]
    roles: Roles = {
        column.index: "total" for column in (titled(totals, words.POINTS) or totals)[:1]
    }
    roles |= dict.fromkeys((column.index for column in names), "name")
    roles |= dict.fromkeys(taken, "evening")
    return roles


def _is_a_total(column: Column) -> bool:
    summing = column.word in words.POINTS or words.says_sum(column.title)
    return summing and any(as_number(text) is not None for text in column.texts.values())
