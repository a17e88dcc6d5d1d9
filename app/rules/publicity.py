"""What an organiser hides from the public, and the names that the public gets."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

from app.language.phrases import phrase
from app.rules.errors import check_range
from app.rules.house import MONEY_RULES, HouseRules

Detail = Literal["trend", "series", "games", "fees", "kitty"]

DETAILS: tuple[Detail, ...] = get_args(Detail)
MAX_TOP = 1000

_BRACKETED = re.compile(r"\(.*?(?:\)|$)|\[.*?(?:]|$)")
_WORD = re.compile(r"[^\s,./]+\.?")
_TITLES = {"dr", "prof", "med", "dent", "jur", "rer", "nat", "dipl", "-ing", "ing"}
_SUFFIXES = {"jun", "junior", "jr", "sen", "senior", "sr", "ii", "iii"}
_PARTICLES = {"von", "vom", "van", "zu", "zum", "zur", "de", "der", "den", "di", "da", "ten", "ter"}
_MOST_LETTERS = 3


@dataclass(frozen=True, kw_only=True)
class Publicity:
    """What the reading link shows. By default, everything."""

    hidden: tuple[Detail, ...] = ()
    """`trend`: changes of place. `series`: their number, and the points of each. `games`: those
    won and lost. `fees`: what each owes, and the amounts agreed. `kitty`: the sum of the fees."""
    top: int | None = None
    """Each table ends after this rank."""
    short_names: bool = False
    """Whether surnames are cut to their initials."""

    @property
    def hides(self) -> bool:
        return self != Publicity()

    def shows_rank(self, rank: int | None) -> bool:
        return self.top is None or (rank is not None and rank <= self.top)

    def shows_list(self, *, for_money: bool) -> bool:
        """Whether a list may be linked. It shows names, points, games and any money in full."""
        on_it = {"series", "games", *(("fees", "kitty") if for_money else ())}
        return not (self.top or self.short_names or on_it.intersection(self.hidden))


def checked_publicity(public: Publicity) -> Publicity:
    if public.top is not None:
        check_range("top", phrase("Nur die ersten Plätze"), public.top, 1, MAX_TOP)
    return replace(public, hidden=tuple(one for one in DETAILS if one in public.hidden))


def is_for_money(rules: HouseRules) -> bool:
    return rules != without_money(rules)


def without_money(rules: HouseRules) -> HouseRules:
    usual = HouseRules()
    return replace(rules, **{name: getattr(usual, name) for name in MONEY_RULES})


def shortened(names: Sequence[str]) -> list[str]:
    """The names with their surnames cut, as "Hans P.". No two come out alike.

    Namesakes get up to three letters, but at most half of a surname. Those whom that does not tell
    apart are numbered in the given order.
    """
    parsed = [_parse(name) for name in names]
    short = [name.cut(1) for name in parsed]
    for letters in range(2, _MOST_LETTERS + 1):
        for group in _alike(short):
            longer = {index: parsed[index].cut(letters) for index in group}
            counts = Counter(name.casefold() for name in longer.values())
            for index, name in longer.items():
                if counts[name.casefold()] == 1:
                    short[index] = name
    for group in _alike(short):
        for number, index in enumerate(group, 1):
            short[index] += f" ({number})"
    return short


class _Name(NamedTuple):
    given: list[str]
    """The first name with any titles before it. It stays whole."""
    further: list[str]
    """The surname last. A word before it may be a surname too, so all are cut."""
    suffixes: list[str]

    def cut(self, letters: int) -> str:
        """With so many letters of the surname, but at most half of them."""
        words = [word[0] for word in self.further[:-1]]
        words += [word[: max(1, min(letters, len(word) // 2))] for word in self.further[-1:]]
        given = " ".join(self.given).replace(". -", ".-")
        return " ".join(filter(None, [given, *(f"{word}." for word in words), *self.suffixes]))


def _parse(name: str) -> _Name:
    """Reads "Hans Meier" and "Meier, Hans". Brackets may hold a maiden name, and are dropped."""
    before, _, after = (_BRACKETED.sub(" ", name).strip() or name).partition(",")
    words = _WORD.findall(f"{after} {before}")
    suffixes = [word for word in words if _bare(word) in _SUFFIXES or _bare(word).isdecimal()]
    words = [word for word in words if word not in suffixes]
    first = next((at for at, word in enumerate(words) if _bare(word) not in _TITLES), 0)
    # In "Dr. Meier" and "von Bülow", the first word is all that is not the surname.
    given = words[: max(1, min(first + 1, len(words) - 1))]
    further = [word for word in words[len(given) : -1] if _bare(word) not in _PARTICLES]
    further += words[len(given) :][-1:]
    letters = ["".join(filter(str.isalnum, word)) for word in further]
    return _Name(given or [name] * (not suffixes), list(filter(None, letters)), suffixes)


def _bare(word: str) -> str:
    return word.casefold().removesuffix(".")


def _alike(names: Sequence[str]) -> list[list[int]]:
    """The indexes of each name that occurs more than once."""
    found = defaultdict(list)
    for index, name in enumerate(names):
        found[name.casefold()].append(index)
    return [group for group in found.values() if len(group) > 1]
