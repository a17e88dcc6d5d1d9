"""Names cut to fit side by side on a phone, so that no two of them look alike."""

from collections.abc import Sequence
from functools import lru_cache

_LETTERS = {3: 11, 4: 8, 5: 6}
_FEWEST_LETTERS = 5


def short_names(names: Sequence[str], columns: int) -> list[str]:
    width = _LETTERS.get(columns, _FEWEST_LETTERS)
    return list(_all_short(tuple(names), width))


# Cached, since each of a list's pages needs the short names again after every deal.
@lru_cache(maxsize=1024)
def _all_short(names: tuple[str, ...], width: int) -> tuple[str, ...]:
    return tuple(_short(name, names, width) for name in names)


def _short(name: str, names: Sequence[str], width: int) -> str:
    if len(name) <= width:
        return name
    others = [other.lower() for other in names if other != name]
    if not any(other.startswith(name[: width - 1].rstrip().lower()) for other in others):
        return f"{name[: width - 1].rstrip()}…"
    start = name[: width - 3].rstrip()
    alike = [other for other in others if other.startswith(start.lower())]
    for end in (_surname, _last_letters):
        ends = (way(other) for other in alike for way in (_surname, _last_letters))
        if end(name).lower() not in ends:
            return f"{start}…{end(name)}"
    return f"{start}({names.index(name) + 1})"


def _last_letters(name: str) -> str:
    return name[-2:]


def _surname(name: str) -> str:
    return name.rpartition(" ")[2][:2] if " " in name else _last_letters(name)
