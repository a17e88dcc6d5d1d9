"""What a change of settings would do to the deals played. It has a twin in the browser."""

from app.language import t, translated
from app.rules import Result
from app.rules.currencies import money
from app.rules.rows import numbered
from app.rules.scorings import written_entry
from app.rules.words import listed, points, signed

_ENTRIES_SHOWN = 3


def effects(before: Result, after: Result) -> list[str]:
    """One line of text for each figure that changes. Empty if the deals played are not affected."""

    def amounts(old: int, new: int) -> tuple[str, str]:
        """Nothing stays nothing in another currency."""
        was = (before if old else after).list.rules.currency
        return money(old, was), money(new, after.list.rules.currency)

    pairs = list(zip(before.players, after.players, strict=False))
    figures = [
        *(
            (t("%(name)s, Punkte", name=new.name), points(old.total), points(new.total))
            for old, new in pairs
        ),
        *(
            (t("%(name)s, Geld", name=new.name), *amounts(old.money_cents, new.money_cents))
            for old, new in pairs
        ),
        *(
            (t("%(name)s, in die Kasse", name=new.name), *amounts(old.fee_cents, new.fee_cents))
            for old, new in pairs
        ),
        (t("Offene Bock- und Ramschspiele"), str(before.next.queued), str(after.next.queued)),
        (t("Die Runde zahlt"), _losers(before, after), _losers(after, after)),
    ]
    entries = _lines(
        [
            (t("Spiel %(number)s", number=number), _entry(before, index), _entry(after, index))
            for index, number in enumerate(numbered(before.rows))
        ]
    )
    if len(entries) > _ENTRIES_SHOWN + 1:
        entries[_ENTRIES_SHOWN:] = [
            t("und %(more)s weitere Spiele", more=len(entries) - _ENTRIES_SHOWN)
        ]
    return _lines(figures) + entries + _overrun(before, after)


def _entry(result: Result, index: int) -> str:
    return signed(written_entry(result.rows[index].outcome, result.list.scoring, result.list.rules))


def _overrun(before: Result, after: Result) -> list[str]:
    """A length below the deals played is most likely a slip, such as 3 for 36."""
    length = after.list.length
    if length is None or length == before.list.length or length >= after.played:
        return []
    return [
        t(
            "Die Liste ist damit beendet: Sie hat schon %(played)s Spiele, mehr als %(length)s.",
            played=after.played,
            length=length,
        )
    ]


def _losers(result: Result, named: Result) -> str:
    return listed([named.list.players[player] for player in result.losers]) or t("niemand")


def _lines(figures: list[tuple[str, str, str]]) -> list[str]:
    return [
        f"{what}: {translated(old)} → {translated(new)}" for what, old, new in figures if old != new
    ]
