"""Finds sums and footers among a table's rows, where no word such as "Summe" marks them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from zlib import crc32

from app.spreadsheets.homemade import words
from app.spreadsheets.homemade.contents import Contents, Row, Stated


def take_out_bare_sums(contents: Contents) -> None:
    """Moves the rows that only add up the others to `stated`, and a footer to `asides`."""
    filled = [row for row in contents.rows if row.numbers]
    first = filled[:1] if len(filled) > 2 and _heads(filled[0], filled[1:]) else []
    summed = bool(filled) and any(sums.at > filled[-1].line.number for sums in contents.stated)
    rows = filled[len(first) :]
    apart = _apart(rows)
    subtotals = _subtotals(rows, apart)
    found, footer = _among(rows, apart, subtotals, summed=summed)
    gone = {row.line.number for row in (*first, *found, *footer)}
    stretches = [row for row in rows if row.line.number in subtotals - gone]
    gone |= subtotals
    contents.stated += map(Stated.of, (*first, *found))
    footer += _footer([row for row in rows if row.line.number not in gone], apart, contents)
    gone |= {row.line.number for row in footer}
    contents.asides = sorted([*contents.asides, *footer], key=lambda row: row.position)
    contents.bare_sums += [row.line for row in (*first, *found, *stretches)]
    contents.rows = [row for row in contents.rows if row.line.number not in gone]


def take_out_closing_totals(contents: Contents) -> None:
    """Moves a last row for each name to `stated`, if they hold the totals of the rows above."""
    rows = [row for row in contents.rows if row.numbers]
    last: dict[str, int] = {}
    for row in reversed(rows):
        if len(row.numbers) > 1 or not last.keys().isdisjoint(row.numbers):
            break
        last |= row.numbers
    above, closing = rows[: len(rows) - len(last)], rows[len(rows) - len(last) :]
    totals, counts = Counter[str](), Counter[str]()
    for row in above:
        totals.update(row.numbers)
        counts.update(row.entries.keys())
    if sum(counts[name] > 1 for name in last) > 1 and all(totals[n] == t for n, t in last.items()):
        contents.stated.append(Stated(totals=last, at=closing[0].line.number))
        contents.bare_sums += [row.line for row in closing]
        contents.rows = [row for row in contents.rows if row.position <= above[-1].position]


def _apart(rows: Sequence[Row]) -> set[int]:
    """Where a column numbers or dates most rows in one way: the rows that it does not."""
    styles = {
        row.line.number: {
            (at, style) for at, cell in enumerate(row.lead) if (style := _numbering(cell))
        }
        for row in rows
        if not row.ramsch
    }
    counts = Counter(style for own in styles.values() for style in own)
    usual = {style for style, count in counts.items() if 2 * count >= len(styles)}
    return {number for number, own in styles.items() if usual and usual.isdisjoint(own)}


def _numbering(label: str) -> str:
    """What the labels "Spiel 12" and "Spiel 13" have in common. Empty if it has no number."""
    if words.kind(label) == "date":
        return "date"
    found = re.match(r"(\D*)\d", label)
    return f"{found[1]}#" if found else ""


def _subtotals(rows: Sequence[Row], apart: set[int]) -> set[int]:
    """Those of `apart` that add up any stretch of rows right above them, such as a month's."""
    found = set()
    # With a weight for each name, one number stands for everyone's totals.
    total, count, earlier = 0, 0, {0: 0}
    for row in rows:
        own = sum(crc32(name.encode()) * number for name, number in row.numbers.items())
        added = count - earlier.get(total - own, count)
        # A row that is like the one above may as well be a running total after a passed deal.
        fewest = 1 if len(row.entries) > 2 and (count == 1 or _is_a_period(row)) else 2
        if row.line.number in apart and len(row.numbers) > 1 and own and added >= fewest:
            found.add(row.line.number)
        else:
            total, count = total + own, count + 1
            earlier.setdefault(total, count)
    return found


def _among(
    rows: Sequence[Row], apart: set[int], subtotals: set[int], *, summed: bool
) -> tuple[list[Row], list[Row]]:
    """The sums of a page or of all rows, and the rows of `apart` that follow such a sum.

    `summed` says that a word marks a sum below the rows, so the last of them is none.
    """
    labelled = 2 * sum(bool(row.label) for row in rows) > len(rows)
    found: list[Row] = []
    footer: list[Row] = []
    since: list[Row] = []
    totals, whole = Counter[str](), Counter[str]()
    for row in rows:
        last = row is rows[-1] and not summed
        # A last row may be called anything, if no other has a label.
        bare = not row.label or (last and not any(other.label for other in since))
        closed = bool(found) and not since
        fewest = 2 if last or row.line.number in subtotals else 3
        if (bare or row.line.number in subtotals) and len(row.entries) > 1 and len(since) >= fewest:
            is_sum = _agrees(row, totals) or _agrees(row, whole)
            is_sum = is_sum and (last or labelled or not _may_be_a_deal(row, since))
            is_sum = is_sum or (bare and last and _ends(row, since, totals, numbered=labelled))
        else:
            is_sum = bare and last and closed and _agrees(row, whole)
        is_sum = is_sum or (last and not row.label and _nearly_adds_up(row, whole))
        if is_sum:
            found.append(row)
            since, totals = [], Counter()
        elif row.line.number in subtotals:
            continue
        elif closed and _is_unnumbered(row, apart, labelled=labelled):
            footer.append(row)
        else:
            if since and since[-1].sitting != row.sitting:
                since, totals = [], Counter()
            since.append(row)
            totals.update(row.numbers)
            whole.update(row.numbers)
    return found, footer


def _may_be_a_deal(row: Row, before: Sequence[Row]) -> bool:
    """Two who pay for one game get the same number, which may happen to be their totals."""
    shared = len(set(row.entries.values())) < len(row.entries)
    left_out = any(name not in row.numbers for other in before[-3:] for name in other.entries)
    return (shared or left_out) and any(len(other.entries) > 1 for other in before[-3:])


def _is_unnumbered(row: Row, apart: set[int], *, labelled: bool) -> bool:
    """A row whose date we cannot read is still an evening."""
    unlike = row.line.number in apart if row.label else labelled
    return unlike and not (row.label and (row.sitting.unclear_date or _is_a_period(row)))


def _is_a_period(row: Row) -> bool:
    return bool(row.sitting.dated and row.sitting.dated.span != "day")


def _footer(rows: Sequence[Row], apart: set[int], contents: Contents) -> list[Row]:
    """Below a list of single entries: rows with several, which follow a sum or have own words."""
    start = len(rows)
    while start and len(rows[start - 1].entries) > 1 and not rows[start - 1].ramsch:
        start -= 1
    if 2 * sum(len(row.entries) == 1 for row in rows[:start]) <= start:
        return []
    last_sum = max((one.at for one in contents.stated if one.at < rows[-1].line.number), default=0)
    after_a_sum = last_sum > rows[start - 1].line.number
    footer = [
        row
        for row in rows[start:]
        if (row.line.number in apart if row.label else after_a_sum and row.line.number > last_sum)
        and not row.sitting.unclear_date
    ]
    # A single worded row may be a Ramsch or a penalty.
    return footer if after_a_sum or len(footer) > 1 else []


def _agrees(row: Row, totals: Mapping[str, int]) -> bool:
    return all(totals.get(name, 0) == number for name, number in row.numbers.items())


def _nearly_adds_up(row: Row, totals: Mapping[str, int]) -> bool:
    """Whether it has three or more different numbers, of which all but one are the totals."""
    wrong = sum(totals.get(name, 0) != entry for name, entry in row.entries.items())
    return wrong == 1 and len(set(row.entries.values())) > 2


def _heads(row: Row, rest: Sequence[Row]) -> bool:
    """Whether a first row holds the totals of the rest, or their last running totals."""
    if row.label or len(row.entries) < 2:
        return False
    totals = Counter[str]()
    for other in rest:
        totals.update(other.numbers)
    latest = {name: number for other in rest for name, number in other.numbers.items()}
    running = len(rest) > 3 and _agrees(row, latest) and row.numbers != rest[0].numbers
    return _agrees(row, totals) or (running and len(row.entries) > 2)


def _ends(row: Row, before: Sequence[Row], totals: Mapping[str, int], *, numbered: bool) -> bool:
    """Whether a last row repeats the running totals, or is a sum with a mistake in it."""
    latest = {name: number for other in before for name, number in other.numbers.items()}
    if _agrees(row, latest) and all(len(other.numbers) < len(row.numbers) for other in before):
        return True
    added = Counter(name for other in before for name in other.entries)
    right = sum(added[name] > 1 and totals[name] == entry for name, entry in row.entries.items())
    return right >= (1 if numbered else 2)
