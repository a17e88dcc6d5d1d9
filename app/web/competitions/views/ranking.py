"""A competition's standings for one date or for all, as every page and file shows them."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from app.language import ngettext, pgettext, phrase, t, translated
from app.rules.currencies import CURRENCIES
from app.rules.dates import day as day
from app.rules.payout import Award
from app.rules.standings import Line, Placing
from app.rules.trend import Trend
from app.rules.words import signed
from app.store import StoredCompetition, StoredSeries
from app.web.competitions.views.missing import Missing, missing_tables, missing_words
from app.web.competitions.views.ranked import Column, Ranked, number
from app.web.competitions.views.rule_words import POINTS_BY_SCORING as POINTS_BY_SCORING
from app.web.competitions.views.rule_words import (
    date_rule,
    dates_words,
    has_season_terms,
    lot_words,
    overall_rule,
    series_words,
)
from app.web.competitions.views.series_names import SeriesNames

_MOST_SERIES_SIDE_BY_SIDE = 8


def kitty_head(currency: str) -> str:
    return phrase("Kasse in %(sign)s", sign=CURRENCIES[currency].sign)


def prize_head(currency: str) -> str:
    return phrase("Preis in %(sign)s", sign=CURRENCIES[currency].sign)


@dataclass(frozen=True, kw_only=True)
class Ranking(Ranked):
    """The standings of one date or of the whole competition, with their columns and captions.

    Readers of every language share one, so a cached property holds no words other than phrases.
    """

    stored: StoredCompetition
    date: datetime.date | None
    """None for the whole competition, which alone has averages, a minimum and best series."""
    series: tuple[StoredSeries, ...]
    placings: tuple[Placing, ...]
    kitty_cents: int
    with_prizes: bool = True
    """False where they stay hidden although `stored` has them."""

    @property
    def title(self) -> str:
        return self.stored.terms.title

    @property
    def scope(self) -> str:
        """What the standings cover, in words: the date, or the whole competition."""
        if self.date:
            return translated(day(self.date))
        return t("Gesamtwertung") if self.series or self.stored.adjusted else t("Teilnehmer")

    @cached_property
    def names(self) -> SeriesNames:
        return SeriesNames(self.stored.series)

    @cached_property
    def played(self) -> list[StoredSeries]:
        """The series that have a result, oldest first."""
        return [one for stage in self._stages for one in stage]

    @cached_property
    def finished(self) -> bool:
        return bool(self.series) and all(one.closed or one.finished for one in self.series)

    @cached_property
    def missing(self) -> list[Missing]:
        return missing_tables(self.series)

    def warning(self, *, brief: bool = False) -> str:
        """Empty unless a closed series lacks results."""
        words = missing_words(self.missing, self.names, brief=brief)
        return t("Unvollständig: %(missing)s", missing=words) if words else ""

    @property
    def state(self) -> str:
        count = len(self.series)
        if not count:
            return t("noch keine Serie")
        if not self.finished:
            return pgettext("standings", "Zwischenstand")
        if self.missing:
            return ngettext(
                "Unvollständiger Stand nach %(num)s Serie",
                "Unvollständiger Stand nach %(num)s Serien",
                count,
            )
        return ngettext("Stand nach %(num)s Serie", "Stand nach %(num)s Serien", count)

    @property
    def progress(self) -> str:
        """Like `state`, but a season counts its dates."""
        if self.date or not self.names.dated:
            return self.state
        nth = len(self.stored.dates)
        if not self.finished:
            return t("Zwischenstand am %(nth)s. Spieltag", nth=nth)
        if self.missing:
            return t("Unvollständiger Stand nach dem %(nth)s. Spieltag", nth=nth)
        return t("Stand nach dem %(nth)s. Spieltag", nth=nth)

    @property
    def subtitle(self) -> str:
        return f"{self.scope} · {self.progress}"

    @cached_property
    def _stages(self) -> list[list[StoredSeries]]:
        return self.stored.stages(self.date)

    @cached_property
    def trends(self) -> dict[str, Trend]:
        return self.stored.trends(self.date)

    @property
    def compared(self) -> str:
        if not self.trends:
            return ""
        before, last = self._stages[-2][-1], self._stages[-1][-1]
        if before.date != last.date:
            return t("Plätze gewonnen oder verloren seit dem %(date)s.", date=day(before.date))
        name = self.names.on_its_date(before)
        if self.names.dated:
            return t("Plätze gewonnen oder verloren seit der %(series)s.", series=name)
        return t("Plätze gewonnen oder verloren seit %(series)s.", series=name)

    @cached_property
    def last_day(self) -> "Ranking | None":
        """In the standings of all dates, those of the last date that has a result."""
        return (
            ranking_of(self.stored, self.played[-1].date) if self.played and not self.date else None
        )

    @cached_property
    def best_series(self) -> list[tuple[StoredSeries, Line]]:
        return self.stored.best_series(self.date)

    @property
    def averaged(self) -> bool:
        return self.date is None and self.stored.terms.ranking == "average"

    @property
    def rule(self) -> str:
        stored, top = self.stored, self.stored.publicity.top
        apart = self.date and self.awards and has_overall_ranking(stored)
        sentences = [
            date_rule(stored) if self.date else overall_rule(stored),
            lot_words(stored.drawn_ranks(self.date)),
            t("Die Preise richten sich nach der Gesamtwertung.") if apart else "",
            t("Diese Tabelle endet nach Platz %(top)s.", top=top) if top else "",
        ]
        return " ".join(filter(None, sentences))

    @cached_property
    def awards(self) -> dict[str, list[Award]]:
        """What each player has won, by id. Empty until every series has ended.

        Prizes go by the standings of all dates, so a date has them only if it is the only one.
        """
        stored = self.stored
        whole = len(self.series) == len(stored.series)
        if not (self.with_prizes and stored.terms.offers_prizes and whole and self.finished):
            return {}
        won = defaultdict(list)
        for award in stored.awards:
            if award.personal:
                won[award.winner.id].append(award)
        return dict(won)

    def prize(self, placing: Placing) -> str:
        """As in "Preis 50,00 €" or "Sachpreis". Empty if he has won none."""
        own = self.awards.get(placing.id, ())
        cents, in_kind = sum(one.cents for one in own), any(one.items for one in own)
        if not cents:
            return t("Sachpreis") if in_kind else ""
        if in_kind:
            return t("Preis\u00a0%(amount)s und Sachpreis", amount=self.stored.money(cents))
        return t("Preis\u00a0%(amount)s", amount=self.stored.money(cents))

    @property
    def kitty(self) -> str:
        if not self.kitty_cents:
            return ""
        guests = self.kitty_cents - sum(placing.fee_cents for placing in self.placings)
        all_listed = self.stored.shows("fees") and not self.stored.publicity.top
        amount = self.stored.money(self.kitty_cents)
        if guests and all_listed:
            return t(
                "Kasse: %(amount)s, davon %(share)s von Gästen",
                amount=amount,
                share=self.stored.money(guests),
            )
        return t("Kasse: %(amount)s", amount=amount)

    @property
    def footnotes(self) -> list[str]:
        return [self.kitty, t("Vollständige Fassung der Turnierleitung") * self.stored.sees_hidden]

    @property
    def decided(self) -> bool:
        """A season may go on after any date, so only a date's standings have a winner."""
        return bool(self.date) and self.finished and not self.missing

    @cached_property
    def result(self) -> Column:
        if self.averaged:
            return Column("result", phrase("Schnitt"), lambda placing: placing.average)
        return Column("result", phrase("Punkte"), lambda placing: placing.total)

    @cached_property
    def columns(self) -> list[Column]:
        """The columns for a page, with one for each of a date's series if they fit."""
        fit = self.date and 1 < len(self.series) <= _MOST_SERIES_SIDE_BY_SIDE
        return self._columns(self.series if fit else (), self.names.on_its_date)

    def columns_with(self, series: Sequence[StoredSeries]) -> list[Column]:
        """The columns for a spreadsheet, with one for each of `series`."""
        return self._columns(series, self.names.in_files)

    def _columns(
        self, series: Sequence[StoredSeries], head: Callable[[StoredSeries], str]
    ) -> list[Column]:
        shows = self.stored.shows
        columns = [Column("rank", phrase("Platz"), lambda placing: placing.rank), self.name]
        if shows("series"):
            columns += [_series_column(one, head(one)) for one in series]
            if self.date is None or (len(self.series) > 1 and not series):
                columns.append(
                    Column("detail", phrase("Serien"), lambda it: it.series + it.carried)
                )
            if any(placing.counted != placing.series for placing in self.placings):
                columns.append(
                    Column("detail", phrase("Gewertet"), lambda it: it.counted + it.carried)
                )
            if any(placing.dates is not None for placing in self.placings):
                columns.append(Column("detail", phrase("Spieltage"), lambda placing: placing.dates))
        if shows("games"):
            columns.append(Column("detail", phrase("Gewonnen"), lambda placing: placing.won))
            columns.append(Column("detail", phrase("Verloren"), lambda placing: placing.lost))
        if shows("fees") and (self.kitty_cents or any(one.fee_cents for one in self.placings)):
            columns.append(
                Column(
                    "fee",
                    kitty_head(self.stored.currency),
                    lambda it: Decimal(it.fee_cents).scaleb(-2),
                )
            )
        if any(award.cents for own in self.awards.values() for award in own):
            columns.append(Column("fee", prize_head(self.stored.currency), self._prize_amount))
        if any(placing.adjusted for placing in self.placings):
            columns.append(Column("detail", phrase("Korrektur"), lambda placing: placing.adjusted))
        if self.averaged and shows("series"):
            columns.append(Column("detail", phrase("Punkte"), lambda placing: placing.total))
        return [*columns, self.result]

    def _prize_amount(self, placing: Placing) -> Decimal | None:
        cents = self.stored.prize_cents[placing.id]
        return Decimal(cents).scaleb(-2) if cents else None

    @property
    def started(self) -> bool:
        """Released, and unused here."""
        return any(one.started for one in self.series)

    def rank(self, placing: Placing) -> int | None:
        """Released, and unused here. None before the first deal, when all would be first."""
        return placing.rank if self.started else None

    def details(self, placing: Placing) -> str:
        """The middle columns in one line of text, for a screen too narrow for them.

        The narrowest screens show the overall standings' line only up to its first " · ".
        """
        if self.date and not placing.rank:
            return t("kein Ergebnis") if self.finished else t("noch kein Ergebnis")
        with_series = self.stored.shows("series")
        with_games = self.stored.shows("games") and (placing.counted or not with_series)
        first: list[str] = []
        rest: list[str] = []
        if with_series and not self.date:
            first.append(_counted_series(placing))
        if placing.dates is not None:
            # They may be why he has no rank.
            (rest if placing.rank else first).append(dates_words(placing.dates))
        if placing.adjusted:
            rest.append(t("Korrektur %(points)s", points=signed(placing.adjusted)))
        if with_games:
            rest += [t("%(won)s gew.", won=placing.won), t("%(lost)s verl.", lost=placing.lost)]
        lead = ", ".join(filter(None, [*map(_unbroken, first), self.prize(placing)]))
        return " · ".join(filter(None, [lead, *map(_unbroken, rest)]))


def ranking_of(stored: StoredCompetition, date: datetime.date | None) -> Ranking:
    whole = stored.day(date) if date else stored
    return Ranking(
        stored=stored,
        date=date,
        series=whole.series,
        placings=whole.standings,
        kitty_cents=whole.kitty_cents,
    )


def has_overall_ranking(stored: StoredCompetition) -> bool:
    """Whether the standings of all dates can differ from those of a single date."""
    if len(stored.dates) > 1 or stored.adjusted:
        return True
    # A guest has a place on his date, but takes no prize.
    passed_over = stored.terms.offers_prizes and any(player.guest for player in stored.roster)
    return bool(stored.series) and (has_season_terms(stored.terms) or passed_over)


def counted_points(total: int) -> str:
    """As in "−72 Punkte"."""
    return ngettext("%(points)s Punkt", "%(points)s Punkte", abs(total), points=number(total))


def _counted_series(placing: Placing) -> str:
    played, counted = placing.series + placing.carried, placing.counted + placing.carried
    if counted == played:
        return series_words(played)
    return ngettext(
        "%(some)s von %(num)s Serie", "%(some)s von %(num)s Serien", played, some=counted
    )


def _unbroken(words: str) -> str:
    return words.replace(" ", "\u00a0")


def _series_column(series: StoredSeries, head: str) -> Column:
    totals = {line.player: line.total for line in series.lines}
    return Column("series", head, lambda placing: totals.get(placing.id))
