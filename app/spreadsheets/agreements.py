"""The rows above the header, written and read: title, date, players and what was agreed."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from app.language import capitalized, decimal, joined, phrase, pphrase
from app.rules import HouseRules, SkatList
from app.rules.currencies import CURRENCIES, EURO
from app.rules.house import check_house_rules
from app.rules.lists import SCORING_NAMES
from app.spreadsheets import cells
from app.spreadsheets.cells import NO, YES, Unclear, choice, key, number, parted, spellings
from app.spreadsheets.tables import Cell

LABELS = {
    "title": pphrase("list file", "Skatliste"),
    "date": pphrase("list file", "Datum"),
    "players": pphrase("list file head", "Spieler"),
    "table": pphrase("list file", "Am Tisch"),
    "scoring": pphrase("list file", "Wertung"),
    "length": pphrase("list file", "Länge"),
    "agreed_length": pphrase("list file", "Vereinbarte Länge"),
    "rules": pphrase("list file", "Hausregeln"),
    "totals": pphrase("list file", "Nur Summen"),
}


@dataclass(frozen=True)
class _Rule:
    label: str
    write: Callable[[Any], str] = str
    read: Callable[[str], object] = number


def _switch(label: str) -> _Rule:
    return _Rule(label, lambda on: YES if on else NO, cells.yes_or_no)


def _one_of(label: str, words: Mapping[Any, str]) -> _Rule:
    meanings = {word: value for value, word in words.items()}
    return _Rule(label, words.__getitem__, lambda text: choice(text, meanings))


def _several(rule: _Rule) -> _Rule:
    return _Rule(
        rule.label,
        lambda values: joined(", ", map(rule.write, values)),
        lambda text: tuple(map(rule.read, parted(text))),
    )


def _stake(text: str) -> Decimal:
    if not re.fullmatch(r"[0-9]{1,9}([.,][0-9]{1,2})?", text):
        raise Unclear(phrase("%(text)s ist keine Zahl wie 0,25.", text=cells.quoted(text)))
    return Decimal(text.replace(",", "."))


_TRIGGERS = {
    "sixty": "60:60",
    "kontra_lost": pphrase("list file", "Kontra verloren"),
    "re": "Re",
    "grand_hand": "Grand Hand",
    "high_value": pphrase("list file", "hoher Spielwert"),
    "all_passed": pphrase("list file", "eingepasst"),
    "schneider": "Schneider",
}
_PATTERNS = {
    "bock": "Bock",
    "bock_then_ramsch": pphrase("list file", "Bock, dann Ramsch"),
    "alternating": pphrase("list file", "im Wechsel"),
}
_OF_PLAY = {
    "bierlachs_limit": _Rule(pphrase("list file", "Bierlachs bis")),
    "bierlachs_double_loss": _switch(pphrase("list file", "Bierlachs verloren doppelt")),
    "bierlachs_dealer_pays": _switch(pphrase("list file", "Wer aussetzt, zahlt mit")),
    "kontra": _switch(pphrase("list file", "Kontra und Re")),
    "ramsch": _switch("Ramsch"),
    "jacks_only": _switch(pphrase("list file", "Nur Buben als Spitzen")),
    "ramsch_skat": _one_of(
        pphrase("list file", "Skat im Ramsch"),
        {"added": pphrase("list file", "dazu"), "subtracted": pphrase("list file", "abgezogen")},
    ),
    "ramsch_cap": _Rule(pphrase("list file", "Ramsch höchstens")),
    "bock_rounds": _switch(pphrase("list file", "Bockrunden")),
    "bock_triggers": _several(_one_of(pphrase("list file", "Bock nach"), _TRIGGERS)),
    "bock_pattern": _one_of(pphrase("list file", "Bockfolge"), _PATTERNS),
    "bock_high_value": _Rule(pphrase("list file", "Hoher Spielwert ab")),
    "grand_base": _one_of(pphrase("list file", "Grand zählt"), {24: "24", 20: "20"}),
}
_CURRENCY = _one_of(pphrase("list file", "Währung"), {code: code for code in CURRENCIES})


def _rules_in(currency: str) -> dict[str, _Rule]:
    cent = CURRENCIES[currency].cent
    return _OF_PLAY | {
        "stake_cents": _Rule(
            pphrase("list file", "%(cent)s je Punkt", cent=capitalized(cent)),
            lambda stake: decimal(f"{stake.normalize():f}"),
            _stake,
        ),
        "loss_fee_cents": _several(
            _Rule(pphrase("list file", "Verlustgeld in %(cent)s", cent=cent))
        ),
        "pass_fee_cents": _Rule(pphrase("list file", "Passgeld in %(cent)s", cent=cent)),
        "stake_mode": _one_of(
            pphrase("list file", "Einsatz geht an"),
            {
                "pairs": pphrase("list file", "Mitspieler"),
                "to_kitty": pphrase("list file", "Kasse"),
            },
        ),
        "list_fee_cents": _Rule(pphrase("list file", "Listengeld in %(cent)s", cent=cent)),
        "rank_fee_cents": _several(_Rule(pphrase("list file", "Platzgeld in %(cent)s", cent=cent))),
        "fee_cap_cents": _Rule(pphrase("list file", "Höchstbetrag in %(cent)s", cent=cent)),
        "currency": _CURRENCY,
    }


RULES = _rules_in(EURO)


def head_rows(skat_list: SkatList) -> list[list[Cell]]:
    """The list's head as rows of a label and a value."""
    names, table = skat_list.players, skat_list.table
    values: dict[str, Cell] = {
        "title": skat_list.title,
        "date": skat_list.date,
        "players": cells.joined(names),
        "table": None if table is None else cells.joined([names[player] for player in table]),
        "scoring": SCORING_NAMES[skat_list.scoring],
        "length": skat_list.length,
        "agreed_length": skat_list.agreed_length,
        "rules": _rules_text(skat_list.rules) or None,
        "totals": None if skat_list.totals is None else YES,
    }
    return [[LABELS[name], value] for name, value in values.items() if value is not None]


def _rules_text(rules: HouseRules) -> str:
    """All house rules in one cell: a row for each would fill the screen above the frozen header."""
    usual = HouseRules()
    agreed = (
        joined(": ", [rule.label, rule.write(value)])
        for name, rule in _rules_in(rules.currency).items()
        if (value := getattr(rules, name)) != getattr(usual, name)
    )
    return joined(" | ", agreed)


def _read_rules(text: str) -> HouseRules:
    pairs = [agreed.partition(":")[::2] for agreed in text.split("|") if agreed.strip()]
    # The labels of the amounts depend on the currency.
    named = (value for label, value in pairs if key(label) in spellings(_CURRENCY.label))
    known = _rules_in(str(_CURRENCY.read(next(named, EURO).strip())))
    names = {rule.label: name for name, rule in known.items()}
    values: dict[str, Any] = {}
    for label, value in pairs:
        name = choice(label.strip(), names, joined("; ", names))
        values[name] = known[name].read(value.strip())
    rules = HouseRules(**values)
    check_house_rules(rules)
    return rules


def player(name: str, names: Sequence[str]) -> int:
    """The index of the player with this name, ignoring case."""
    for fold in (str.lower, str.casefold):
        for index, known in enumerate(names):
            if fold(known) == fold(name):
                return index
    cause = (
        phrase("%(name)s steht nicht auf der Liste.", name=cells.quoted(name))
        if name
        else phrase("Der Name fehlt.")
    )
    raise Unclear(joined(" ", [cause, phrase("Es spielen: %(names)s.", names=", ".join(names))]))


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
