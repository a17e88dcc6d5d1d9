"""What a change of settings would do to the deals played. It has a twin in the browser."""

from app.rules import Result
from app.rules.rows import numbered
from app.rules.scorings import written_entry
from app.rules.words import euros, listed, points, signed

_ENTRIES_SHOWN = 3


def effects(before: Result, after: Result) -> list[str]:
    """One line of text for each figure that changes. Empty if the deals played are not affected."""
    pairs = list(zip(before.players, after.players, strict=False))
    figures = [
        *((f"{new.name}, Punkte", points(old.total), points(new.total)) for old, new in pairs),
        *(
            (f"{new.name}, Geld", euros(old.money_cents), euros(new.money_cents))
            for old, new in pairs
        ),
        *(
            (f"{new.name}, in die Kasse", euros(old.fee_cents), euros(new.fee_cents))
            for old, new in pairs
        ),
        ("Offene Bock- und Ramschspiele", str(before.next.queued), str(after.next.queued)),
        ("Die Runde zahlt", _losers(before, after), _losers(after, after)),
    ]
    entries = _lines(
        [
            (f"Spiel {number}", _entry(before, index), _entry(after, index))
            for index, number in enumerate(numbered(before.rows))
        ]
    )
    if len(entries) > _ENTRIES_SHOWN + 1:
        entries[_ENTRIES_SHOWN:] = [f"und {len(entries) - _ENTRIES_SHOWN} weitere Spiele"]
    return _lines(figures) + entries + _overrun(before, after)


def _entry(result: Result, index: int) -> str:
    return signed(written_entry(result.rows[index].outcome, result.list.scoring, result.list.rules))


def _overrun(before: Result, after: Result) -> list[str]:
    """A length below the deals played is most likely a slip, such as 3 for 36."""
    length = after.list.length
    if length is None or length == before.list.length or length >= after.played:
        return []
    return [f"Die Liste ist damit beendet: Sie hat schon {after.played} Spiele, mehr als {length}."]


def _losers(result: Result, named: Result) -> str:
    return listed([named.list.players[player] for player in result.losers]) or "niemand"


def _lines(figures: list[tuple[str, str, str]]) -> list[str]:
    return [f"{what}: {old} → {new}" for what, old, new in figures if old != new]
