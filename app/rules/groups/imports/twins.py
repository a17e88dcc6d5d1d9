"""What the files of one import hold twice: a copied row or sheet, or a sheet of sums."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from app.rules.groups.imports.matches import (
    Answer,
    Difference,
    Matches,
    Offered,
    answer_field,
    given_answer,
    resemble,
    summed,
)

# An evening is compared with so many from other sheets, which bounds the work for one date.
_MOST_COMPARED = 30


def once_each(
    offered: Sequence[Offered],
    settled: Sequence[Offered],
    answers: Mapping[str, str],
    found: Matches,
) -> list[Offered]:
    """Those of one date's `offered` that count. `found` gets the rest, and the questions.

    `settled` are the date's evenings that the group has already. Two rows of one sheet both count
    unless they are equal.
    """
    summary = _summary_sheet([*settled, *offered])
    counted = [one for one in settled if one.source.sheet != summary]
    by_numbers = {frozenset(one.totals.items()): one for one in counted}
    taken = []
    # Of two that are equal, the one with the deals is stored.
    for one in sorted(offered, key=lambda one: one.source.result is None):
        twin = by_numbers.get(frozenset(one.totals.items()))
        if one.source.sheet == summary or (twin and twin.source.sheet != one.source.sheet):
            found.skipped.append(one)
            continue
        if twin := twin or _likeliest_twin(one, counted[-_MOST_COMPARED:]):
            again = twin.totals == one.totals or resemble(twin.totals, one.totals)
            name, possible = answer_field("twice", [one]), list[Answer](("keep", "add"))
            answer = given_answer(answers.get(name), possible, "keep" if again else "add")
            found.differences.append(
                Difference(field=name, offered=[one], twin=twin, possible=possible, answer=answer)
            )
            if answer == "keep":
                continue
        by_numbers.setdefault(frozenset(one.totals.items()), one)
        counted.append(one)
        taken.append(one)
    return taken


def _likeliest_twin(one: Offered, others: Sequence[Offered]) -> Offered | None:
    """Another sheet's evening with some of its players."""
    sharing = [
        other
        for other in others
        if other.source.sheet != one.source.sheet and not other.totals.keys().isdisjoint(one.totals)
    ]
    return max(sharing, key=lambda other: resemble(other.totals, one.totals), default=None)


def _summary_sheet(offered: Sequence[Offered]) -> int | None:
    """The sheet, if any, that has for this date just the sums of the others."""
    sheets = defaultdict(list)
    for one in offered:
        sheets[one.source.sheet].append(one)
    if len(sheets) < 2:
        return None
    # Such a sheet has half of each player's sum over all sheets, and under half of the results.
    whole, players = summed(offered), Counter(who for x in sheets.values() for who in summed(x))
    for sheet, own in sheets.items():
        doubled = {who: 2 * total for who, total in summed(own).items() if players[who] > 1}
        if 2 * len(own) < len(offered) and doubled == whole:
            return sheet
    return None
