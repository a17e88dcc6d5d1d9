"""A deal's facts as the cells of a row, written and read."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

from app.language import GERMAN, Language, Phrase, joined, phrase, pphrase
from app.rules import Deal, GameDeal, LostAs, PassedDeal, PointsDeal, RamschDeal, ValueDeal
from app.rules.games import BASE_VALUES, Game, game_name
from app.rules.outcome import DOUBLING_NAMES
from app.rules.rows import PlayedRow
from app.spreadsheets import cells
from app.spreadsheets.agreements import player, players
from app.spreadsheets.cells import (
    NO,
    OVERBID,
    YES,
    FileLine,
    Unclear,
    choice,
    key,
    number,
    parted,
    quoted,
    spellings,
    verdict,
    yes_or_no,
)
from app.spreadsheets.tables import Cell

T = TypeVar("T")

# The code names a column by its German title, which is equal to the phrase.
FIRST = (
    pphrase("list file", "Nr."),
    pphrase("list file", "Geber"),
    pphrase("list file", "Spieler"),
    pphrase("list file", "Spiel"),
    pphrase("list file", "Spitzen"),
    pphrase("list file", "Stufen"),
    pphrase("list file", "Gewonnen"),
    pphrase("list file", "Spielwert"),
    pphrase("list file", "Eintrag"),
)
# Each of these is written only if some deal needs it.
LAST = (
    pphrase("list file", "Augen"),
    pphrase("list file", "Gereizt"),
    pphrase("list file", "Verloren als"),
    pphrase("list file", "Kontra"),
    pphrase("list file", "Bock"),
    pphrase("list file", "Ramschrunde"),
    pphrase("list file", "Löst Bock aus"),
    pphrase("list file", "Augen im Skat"),
    pphrase("list file", "Geschoben"),
    pphrase("list file", "Zusätzlich"),
    pphrase("list file", "Am Tisch"),
    pphrase("list file", "Notiz"),
    pphrase("list file", "Kennung"),
)
TITLES: dict[str, Phrase] = {title: title for title in (*FIRST, *LAST)}
# Before a player's name: his column of totals, and that of what the points rows give him.
RUNNING = joined("", [pphrase("list file", "Stand"), " "])
GIVEN = joined("", [pphrase("list file", "Punkte"), " "])

_BY_AUGEN, _BY_VALUE = pphrase("list file", "laut Augen"), pphrase("list file", "nach Wert")
_PASSED, _POINTS = pphrase("list file", "eingepasst"), pphrase("list file", "freie Punkte")
_GAMES = {game_name(game): game for game in get_args(Game)}
_KINDS = _GAMES | {kind: kind for kind in ("Ramsch", "Durchmarsch", _BY_VALUE, _PASSED, _POINTS)}
_LEVELS = {
    "Hand": "hand",
    "Schneider": "schneider",
    pphrase("list file", "Schneider angesagt"): "schneider_announced",
    "Schwarz": "schwarz",
    pphrase("list file", "Schwarz angesagt"): "schwarz_announced",
    "Ouvert": "ouvert",
}
_RAMSCH_LEVELS = {"Jungfrau": "jungfrau"}
_DOUBLINGS = {name: count for count, name in enumerate((NO, *DOUBLING_NAMES))} | {YES: 1}
_FLAGS = {"Bock": "bock", "Ramschrunde": "ramsch_slot", "Löst Bock aus": "starts_bock"}


def written(row: PlayedRow, names: Sequence[str]) -> dict[str, Cell]:
    """The row's cells, by column title."""
    deal = row.deal
    doublings = getattr(deal, "doublings", 0)
    levels = (word for word, flag in (_LEVELS | _RAMSCH_LEVELS).items() if vars(deal).get(flag))
    scorers = [names[scorer] for scorer in row.scorers]
    given = zip(names, deal.points if isinstance(deal, PointsDeal) else (), strict=False)
    return {
        **{GIVEN + name: points for name, points in given},
        "Geber": names[row.dealer],
        "Spieler": cells.joined(scorers) if isinstance(deal, RamschDeal) else "".join(scorers),
        "Stufen": joined(", ", levels),
        "Spielwert": row.outcome.value if scorers else None,
        "Eintrag": row.outcome.entry if scorers else None,
        "Kontra": DOUBLING_NAMES[doublings - 1] if doublings else None,
        **{column: YES for column, flag in _FLAGS.items() if getattr(deal, flag)},
        "Notiz": deal.note or None,
        "Kennung": deal.id,
        **_of_its_kind(deal, overbid=row.outcome.overbid),
    }


def _of_its_kind(deal: Deal, *, overbid: bool) -> dict[str, Cell]:
    match deal:
        case PassedDeal():
            return {"Spiel": _PASSED}
        case PointsDeal():
            return {"Spiel": _POINTS, "Zusätzlich": YES if deal.extra else None}
        case ValueDeal():
            return {"Spiel": _BY_VALUE, "Gewonnen": YES if deal.won else NO}
        case RamschDeal():
            return {
                "Spiel": "Durchmarsch" if deal.durchmarsch else "Ramsch",
                "Augen": deal.augen,
                "Augen im Skat": deal.skat_augen or None,
                "Geschoben": deal.pushes or None,
            }
        case GameDeal():
            won = {True: OVERBID if overbid else YES, False: NO, None: _BY_AUGEN}
            lost = deal.lost_as
            return {
                "Spiel": game_name(deal.game),
                "Spitzen": deal.spitzen and _with_or_without(deal.spitzen, ohne=deal.ohne),
                "Gewonnen": won[deal.won],
                "Augen": deal.augen,
                "Gereizt": deal.bid,
                "Verloren als": joined(" ", [game_name(lost.game), _with_or_without(lost.spitzen)])
                if lost
                else None,
            }


def _with_or_without(spitzen: object, *, ohne: bool = False) -> Phrase:
    if ohne:
        return pphrase("list file", "ohne %(spitzen)s", spitzen=spitzen)
    return pphrase("list file", "mit %(spitzen)s", spitzen=spitzen)


@dataclass(frozen=True)
class DealLine:
    """Parses one row of our own export into a deal."""

    line: FileLine
    columns: Mapping[str, int]
    """By the `key` of their German titles."""
    names: Sequence[str]
    points_columns: Sequence[int] = ()
    """For each of `names`, the column of his number in a points row."""
    language: Language = GERMAN
    """Of the file, so that an error names a column as the file does."""

    def text(self, column: str) -> str:
        return self.line.at(self.columns.get(key(column)))

    def needed(self, column: str, read: Callable[[str], T]) -> T:
        """Parses a required cell."""
        with self.line.reading(self._title(column)):
            return read(self.text(column))

    def given(self, column: str, read: Callable[[str], T]) -> T | None:
        """Parses an optional cell. None if it is empty."""
        return self.needed(column, read) if self.text(column) else None

    def deal(self) -> Deal:
        by_value = not self.text("Spiel") and self.text("Spielwert") and not self.text("Spitzen")
        kind = _BY_VALUE if by_value else self.needed("Spiel", lambda text: choice(text, _KINDS))
        facts = self._place()
        if kind == _POINTS:
            extra = bool(self.given("Zusätzlich", yes_or_no))
            return PointsDeal(points=self._points(), extra=extra, **facts)
        if any(self.line.at(column) not in ("", "0") for column in self.points_columns):
            cause = phrase(
                "Die Spalten „%(title)s“ gelten nur für freie Punkte.", title=self._given_to("…")
            )
            raise self.line.refusal(cause, self._title("Spiel"))
        if kind == _PASSED:
            if self.text("Spieler"):
                cause = phrase("Ein eingepasstes Spiel hat keinen Spieler.")
                raise self.line.refusal(cause, self._title("Spieler"))
            return PassedDeal(**facts)
        facts["doublings"] = self.given("Kontra", lambda text: choice(text, _DOUBLINGS)) or 0
        if kind in ("Ramsch", "Durchmarsch"):
            return RamschDeal(durchmarsch=kind == "Durchmarsch", **facts, **self._ramsch())
        facts["declarer"] = self.needed("Spieler", self._player)
        if kind == _BY_VALUE:
            value, won = self.needed("Spielwert", number), self.needed("Gewonnen", verdict)
            return ValueDeal(value=value, won=won, **facts)
        return GameDeal(game=_GAMES[kind.capitalize()], **facts, **self._game())

    def _title(self, column: str) -> str:
        return TITLES[column].said_in(self.language) if column in TITLES else column

    def _given_to(self, name: str) -> str:
        return GIVEN.said_in(self.language) + name

    def _player(self, name: str) -> int:
        return player(name, self.names)

    def _players(self, text: str) -> tuple[int, ...]:
        return players(text, self.names)

    def _place(self) -> dict[str, Any]:
        dealer = self.given("Geber", self._player)
        flags = {flag: self.given(column, yes_or_no) for column, flag in _FLAGS.items()}
        # A row without a dealer was added by hand. Its empty Bock and Ramsch cells then mean "as
        # the rows before give it", and not "no".
        stated = {
            flag: bool(on) for flag, on in flags.items() if on is not None or dealer is not None
        }
        table = self.given("Am Tisch", self._players)
        return {"dealer": dealer, "table": table, "note": self.text("Notiz"), **stated}

    def _levels(self, levels: Mapping[str, str]) -> dict[str, bool]:
        return self.needed("Stufen", lambda text: {choice(w, levels): True for w in parted(text)})

    def _points(self) -> tuple[int, ...]:
        if len(self.points_columns) != len(self.names):
            cause = phrase(
                "Für freie Punkte braucht jeder Spieler eine Spalte wie „%(title)s“.",
                title=self._given_to(self.names[0]),
            )
            raise self.line.refusal(cause, self._title("Spiel"))
        texts = [self.line.at(column) for column in self.points_columns]
        while texts and not texts[-1]:
            texts.pop()
        numbers = []
        for name, text in zip(self.names, texts, strict=False):
            with self.line.reading(self._given_to(name)):
                numbers.append(number(text or "0"))
        return tuple(numbers)

    def _ramsch(self) -> dict[str, Any]:
        return {
            "players": self.needed("Spieler", self._players),
            "augen": self.given("Augen", number),
            "skat_augen": self.given("Augen im Skat", number) or 0,
            "pushes": self.given("Geschoben", number) or 0,
            **self._levels(_RAMSCH_LEVELS),
        }

    def _game(self) -> dict[str, Any]:
        spitzen, ohne = self.given("Spitzen", _spitzen) or (None, False)
        by_augen = key(self.text("Gewonnen")) in spellings(_BY_AUGEN)
        return {
            "spitzen": spitzen,
            "ohne": ohne,
            "won": None if by_augen else self.given("Gewonnen", verdict),
            "augen": self.given("Augen", number),
            "bid": self.given("Gereizt", number),
            "lost_as": self.given("Verloren als", _lost_as),
            **self._levels(_LEVELS),
        }


def _spitzen(text: str) -> tuple[int, bool]:
    said = key(text).replace(" ", "")
    if found := re.fullmatch(r"\D*(\d\d?)\D*", said):
        for ohne in (False, True):
            known = spellings(_with_or_without(found[1], ohne=ohne))
            if said in (found[1], *(one.replace(" ", "") for one in known)):
                return int(found[1]), ohne
    raise Unclear(
        phrase("%(text)s ist unklar. Bitte so schreiben: mit 2, ohne 1.", text=quoted(text))
    )


def _lost_as(text: str) -> LostAs:
    game, _, spitzen = text.partition(" ")
    games = {game_name(game): game for game in BASE_VALUES}
    return LostAs(game=choice(game, games), spitzen=_spitzen(spitzen)[0])
