"""The rows above the header, written and read: title, date, players and what was agreed."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from app.rules import HouseRules, SkatList
from app.rules.house import check_house_rules
from app.rules.lists import SCORING_NAMES
from app.spreadsheets import cells
from app.spreadsheets.cells import Unclear, choice, joined, number, parted
from app.spreadsheets.tables import Cell

LABELS = {
    "title": "Skatliste",
    "date": "Datum",
    "players": "Spieler",
    "table": "Am Tisch",
    "scoring": "Wertung",
    "length": "Länge",
    "agreed_length": "Vereinbarte Länge",
    "rules": "Hausregeln",
    "totals": "Nur Summen",
}


@dataclass(frozen=True)
class _Rule:
    label: str
    write: Callable[[Any], str] = str
    read: Callable[[str], object] = number


def _switch(label: str) -> _Rule:
    return _Rule(label, lambda on: "ja" if on else "nein", cells.yes_or_no)


def _one_of(label: str, words: Mapping[Any, str]) -> _Rule:
    meanings = {word: value for value, word in words.items()}
    return _Rule(label, words.__getitem__, lambda text: choice(text, meanings))


def _several(rule: _Rule) -> _Rule:
    return _Rule(
        rule.label,
        lambda values: ", ".join(map(rule.write, values)),
        lambda text: tuple(map(rule.read, parted(text))),
    )


def _stake(text: str) -> Decimal:
    if not re.fullmatch(r"[0-9]{1,9}([.,][0-9]{1,2})?", text):
        raise Unclear(f"{cells.quoted(text)} ist keine Zahl wie 0,25.")
    return Decimal(text.replace(",", "."))


_TRIGGERS = {
    "sixty": "60:60",
    "kontra_lost": "Kontra verloren",
    "re": "Re",
    "grand_hand": "Grand Hand",
    "high_value": "hoher Spielwert",
    "all_passed": "eingepasst",
    "schneider": "Schneider",
}
_PATTERNS = {"bock": "Bock", "bock_then_ramsch": "Bock, dann Ramsch", "alternating": "im Wechsel"}
RULES = {
    "bierlachs_limit": _Rule("Bierlachs bis"),
    "bierlachs_double_loss": _switch("Bierlachs verloren doppelt"),
    "bierlachs_dealer_pays": _switch("Wer aussetzt, zahlt mit"),
    "kontra": _switch("Kontra und Re"),
    "ramsch": _switch("Ramsch"),
    "jacks_only": _switch("Nur Buben als Spitzen"),
    "ramsch_skat": _one_of("Skat im Ramsch", {"added": "dazu", "subtracted": "abgezogen"}),
    "ramsch_cap": _Rule("Ramsch höchstens"),
    "bock_rounds": _switch("Bockrunden"),
    "bock_triggers": _several(_one_of("Bock nach", _TRIGGERS)),
    "bock_pattern": _one_of("Bockfolge", _PATTERNS),
    "bock_high_value": _Rule("Hoher Spielwert ab"),
    "grand_base": _one_of("Grand zählt", {24: "24", 20: "20"}),
    "stake_cents": _Rule(
        "Cent je Punkt", lambda stake: f"{stake.normalize():f}".replace(".", ","), _stake
    ),
    "loss_fee_cents": _several(_Rule("Verlustgeld in Cent")),
    "pass_fee_cents": _Rule("Passgeld in Cent"),
    "stake_mode": _one_of("Einsatz geht an", {"pairs": "Mitspieler", "to_kitty": "Kasse"}),
    "list_fee_cents": _Rule("Listengeld in Cent"),
    "rank_fee_cents": _several(_Rule("Platzgeld in Cent")),
    "fee_cap_cents": _Rule("Höchstbetrag in Cent"),
}


def head_rows(skat_list: SkatList) -> list[list[Cell]]:
    """The list's head as rows of a label and a value."""
    names, table = skat_list.players, skat_list.table
    values: dict[str, Cell] = {
        "title": skat_list.title,
        "date": skat_list.date,
        "players": joined(names),
        "table": None if table is None else joined([names[player] for player in table]),
        "scoring": SCORING_NAMES[skat_list.scoring],
        "length": skat_list.length,
        "agreed_length": skat_list.agreed_length,
        "rules": _rules_text(skat_list.rules) or None,
        "totals": None if skat_list.totals is None else "ja",
    }
    return [[LABELS[name], value] for name, value in values.items() if value is not None]


def _rules_text(rules: HouseRules) -> str:
    """All house rules in one cell: a row for each would fill the screen above the frozen header."""
    usual = HouseRules()
    return " | ".join(
        f"{rule.label}: {rule.write(value)}"
        for name, rule in RULES.items()
        if (value := getattr(rules, name)) != getattr(usual, name)
    )


def _read_rules(text: str) -> HouseRules:
    names = {rule.label: name for name, rule in RULES.items()}
    values: dict[str, Any] = {}
    for phrase in filter(str.strip, text.split("|")):
        label, _, value = phrase.partition(":")
        name = choice(label.strip(), names, "; ".join(names))
        values[name] = RULES[name].read(value.strip())
    rules = HouseRules(**values)
    check_house_rules(rules)
    return rules


def player(name: str, names: Sequence[str]) -> int:
    """The index of the player with this name, ignoring case."""
    for fold in (str.lower, str.casefold):
        for index, known in enumerate(names):
            if fold(known) == fold(name):
                return index
    cause = f"{cells.quoted(name)} steht nicht auf der Liste." if name else "Der Name fehlt."
    raise Unclear(f"{cause} Es spielen: {', '.join(names)}.")


def players(text: str, names: Sequence[str]) -> tuple[int, ...]:
    return tuple(player(name, names) for name in parted(text))


def head_value(name: str, text: str, names: Sequence[str]) -> object:
    """Parses the text of the head's field `name`."""
    readers: dict[str, Callable[[str], object]] = {
        "title": str,
        "date": cells.date,
        "players": lambda text: tuple(parted(text)),
        "table": lambda text: players(text, names),
        "scoring": _one_of("", SCORING_NAMES).read,
        "rules": _read_rules,
        "totals": cells.yes_or_no,
    }
    return readers.get(name, number)(text)
