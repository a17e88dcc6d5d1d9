"""Parses the entry form's fields into a deal. It has a twin in the browser."""

from dataclasses import replace
from typing import Any, get_args

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Field, Form, StringField

from app.language import phrase, t
from app.rules import (
    Deal,
    GameDeal,
    HouseRules,
    LostAs,
    PassedDeal,
    RamschDeal,
    RuleError,
    ValueDeal,
)
from app.rules.games import BASE_VALUES, Game, check_bid, null_value
from app.rules.lists import MAX_PLAYERS
from app.rules.outcome import DOUBLING_NAMES
from app.rules.ramsch import check_possible
from app.rules.table import MOST_SEATS, check_table, next_dealer
from app.rules.value import cheapest_lost_as
from app.web.common.forms.fields import Typed
from app.web.common.forms.numbers import NumberField
from app.web.lists.forms.row_place import RowPlace

DOUBLINGS = [name.lower() for name in DOUBLING_NAMES]
LEVELS = ["hand", "schneider", "schwarz", "schneider_announced", "schwarz_announced", "ouvert"]
TRUMPS = ["CJ", "SJ", "HJ", "DJ", "A", "T", "K", "Q", "9", "8", "7"]


def completed(typed: Typed, place: RowPlace) -> Typed:
    """The typed fields, with the row's defaults (table, dealer, Bock) where nothing was chosen."""
    whole = MultiDict(typed)
    if not (place.seating and "table" in whole):
        whole.setlist("table", map(str, place.table))
    table = table_of(whole.getlist("table"), place)
    dealer = next_dealer(table, place.table, place.dealer, again=True)
    choices = {
        "dealer": [str(player) for player in (dealer, *table)],
        "slot": [place.slot, "normal", "bock", "ramsch"],
        "null": ["23", "35", "46", "59"],
    }
    for name, possible in choices.items():
        if whole.get(name) not in possible:
            whole[name] = possible[0]
    if whole.get("kind") not in {"game", "ramsch"}:
        whole["kind"] = "ramsch" if whole["slot"] == "ramsch" else "game"
    return whole


def table_of(ticked: list[str], place: RowPlace) -> tuple[int, ...]:
    """The players ticked as sitting at the row. If too few or too many, the row's own table."""
    table = _ticked(ticked, place)
    return table if 3 <= len(table) <= MOST_SEATS else place.table


def _ticked(ticked: list[str], place: RowPlace) -> tuple[int, ...]:
    return tuple(player for player in place.seating if str(player) in ticked)


def _augen_facts(deal: RamschDeal) -> tuple[object, ...]:
    return len(deal.players), deal.augen, deal.skat_augen, deal.jungfrau


class _Many(Field):
    data: list[str]

    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = valuelist


class DealForm(Form):
    """The entry form. Give it the fields from `completed`. `app.rules` checks the deal."""

    kind = StringField()
    table = _Many()
    dealer = NumberField(phrase("Geber"))
    slot = StringField()
    starts_bock = BooleanField()
    note = StringField(default="")
    kontra = BooleanField()
    re = BooleanField()
    supra = BooleanField()
    hirsch = BooleanField()

    declarer = NumberField(phrase("Alleinspieler"))
    game = StringField()
    spitzen = NumberField(phrase("Spitzen"))
    """Negative for ohne."""
    trumps = _Many()
    null = NumberField("Null")
    value = NumberField(phrase("Spielwert"))
    hand = BooleanField()
    schneider = BooleanField()
    schwarz = BooleanField()
    schneider_announced = BooleanField()
    schwarz_announced = BooleanField()
    ouvert = BooleanField()
    bid = NumberField(phrase("Reizwert"))
    augen = NumberField(phrase("Augen"))
    sixty = BooleanField()
    lost_as_game = StringField()
    lost_as_spitzen = NumberField(phrase("Spitzen"))

    losers = _Many()
    ramsch_augen = NumberField(phrase("Augen"))
    skat_augen = NumberField(phrase("Augen im Skat"))
    pushes = NumberField(phrase("Geschoben"))
    jungfrau = BooleanField()
    durchmarsch = BooleanField()

    @property
    def doublings(self) -> int:
        return max((step for step, name in enumerate(DOUBLINGS, 1) if self[name].data), default=0)

    @property
    def counted_augen(self) -> int | None:
        if self.kind.data == "ramsch" or self.game.data not in BASE_VALUES:
            return None
        return 60 if self.sixty.data and self.augen.data is None else self.augen.data

    @property
    def null_levels(self) -> dict[str, Any]:
        return {
            "hand": self.hand.data or self.null.data in {35, 59},
            "ouvert": self.ouvert.data or self.null.data in {46, 59},
        }

    def deal(self, rules: HouseRules, place: RowPlace, action: str) -> Deal:
        """The deal to save. `action` is the button: passed, won, lost, or else the Augen decide."""
        if action == "passed":
            return PassedDeal(**self._row(place))
        if self.kind.data != "ramsch" and self.declarer.data is None:
            raise RuleError("declarer", t("Alleinspieler: Wer hat gespielt?"))
        deal = self.preview(rules, place, won={"won": True, "lost": False}.get(action))
        if isinstance(deal, GameDeal) and not self.lost_as_spitzen.raw_data:
            # The user has not been asked yet which game an overbid Null is lost as.
            return replace(deal, lost_as=None)
        return deal

    def preview(self, rules: HouseRules, place: RowPlace, *, won: bool | None) -> Deal:
        """The deal as typed so far, even if no declarer is chosen yet."""
        row = {**self._row(place), "doublings": self.doublings}
        if self.kind.data == "ramsch":
            return self._ramsch(row, place.saved)
        row["declarer"] = self.declarer.data or 0
        if self.game.data == "value":
            return self._value_deal(row, won)
        if self.game.data not in get_args(Game):
            raise RuleError("game", t("Spiel: Farbe, Grand oder Null?"))
        self._check(self.bid, self.spitzen, self.lost_as_spitzen)
        row |= {"game": self.game.data, "won": won, "bid": self.bid.data}
        if self.game.data == "null":
            return GameDeal(**row, **self.null_levels, lost_as=self._lost_as(rules))
        self._check(self.augen)
        if self.sixty.data and self.counted_augen != 60:
            raise RuleError(
                "augen", t("Augen: %(augen)s passen nicht zu 60:60.", augen=self.augen.data)
            )
        spitzen = self.spitzen.data or self._spitzen_of_trumps(rules)
        return GameDeal(
            **row,
            **{level: self[level].data for level in LEVELS},
            spitzen=abs(spitzen) or None,
            ohne=spitzen < 0,
            augen=self.counted_augen,
        )

    def proposed_loss(self, rules: HouseRules) -> LostAs | None:
        """For an overbid Null, the game that is cheapest to lose it as."""
        levels, bid = self.null_levels, self.bid.data or 0
        if self.kind.data == "ramsch" or self.game.data != "null" or bid <= null_value(**levels):
            return None
        spitzen = min(self.lost_as_spitzen.data or 1, len(TRUMPS))
        return cheapest_lost_as(spitzen, bid, rules.grand_base, hand=levels["hand"])

    def _lost_as(self, rules: HouseRules) -> LostAs | None:
        check_bid(self.bid.data)
        cheapest = self.proposed_loss(rules)
        chosen = next((game for game in BASE_VALUES if game == self.lost_as_game.data), None)
        return replace(cheapest, game=chosen) if cheapest and chosen else cheapest

    def _spitzen_of_trumps(self, rules: HouseRules) -> int:
        if not self.trumps.data:
            return 0
        ranks = TRUMPS[:4] if self.game.data == "grand" or rules.jacks_only else TRUMPS
        in_hand = [trump in self.trumps.data for trump in ranks]
        run = [*in_hand, not in_hand[0]].index(not in_hand[0])
        return run if in_hand[0] else -run

    def _row(self, place: RowPlace) -> dict[str, Any]:
        kept = self.slot.data == place.slot
        table = _ticked(self.table.data, place) if place.seating else place.table
        check_table(table, MAX_PLAYERS)
        return {
            "table": table,
            "dealer": self.dealer.data,
            "bock": place.bock if kept else self.slot.data == "bock",
            "ramsch_slot": self.slot.data == "ramsch",
            "starts_bock": self.starts_bock.data,
            "note": self.note.data or "",
        }

    def _value_deal(self, row: dict[str, Any], won: bool | None) -> ValueDeal:
        self._check(self.value)
        if self.value.data is None:
            raise RuleError("value", t("Spielwert: Was zählt das Spiel?"))
        if won is None:
            raise RuleError("won", t("Ergebnis: Gewonnen oder verloren?"))
        return ValueDeal(**row, value=self.value.data, won=won)

    def _ramsch(self, row: dict[str, Any], saved: Deal | None) -> RamschDeal:
        self._check(self.ramsch_augen, self.skat_augen, self.pushes)
        losers = tuple(player for player in row["table"] if str(player) in self.losers.data)
        deal = RamschDeal(
            **row,
            players=losers,
            augen=self.ramsch_augen.data,
            skat_augen=self.skat_augen.data or 0,
            pushes=self.pushes.data or 0,
            jungfrau=self.jungfrau.data,
            durchmarsch=self.durchmarsch.data,
        )
        # Check the Augen only if they changed, so that a stored Ramsch with impossible Augen can
        # still get a note or another dealer.
        if not (isinstance(saved, RamschDeal) and _augen_facts(saved) == _augen_facts(deal)):
            check_possible(deal, skat_known=self.skat_augen.data is not None)
        return deal

    @staticmethod
    def _check(*fields: NumberField) -> None:
        for field in fields:
            if field.process_errors:
                raise RuleError(field.name, field.process_errors[0])
