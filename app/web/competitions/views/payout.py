"""The payout as the organiser reads it: who signs for what, the balance, and what is amiss."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from app.language import ngettext, pgettext, t, translated
from app.rules.categories import category_key
from app.rules.competition import Player
from app.rules.dates import day
from app.rules.payout import Award
from app.rules.prizes import Contest, Prize
from app.rules.teams import TEAM_KINDS, teams_of
from app.store import StoredCompetition
from app.web.competitions.views.contests import category_name, contest_name
from app.web.competitions.views.missing import missing_words, unfinished_tables
from app.web.competitions.views.pot import Amount, entry_fee_line, playing
from app.web.competitions.views.prizes import place_name, some, worth
from app.web.competitions.views.registration import odd_tandems
from app.web.competitions.views.series_names import SeriesNames
from app.web.competitions.views.ties import Tie, awaits_lot, open_ties, own_items, undecided_items


class Winner(NamedTuple):
    """A player, a team or a tandem, who signs once for all that he wins."""

    rank: int | None
    """In the overall standings, if that is among what he wins for."""
    name: str
    players: str
    """Of a team or a tandem."""
    prizes: list[str]
    cents: int


class Block(NamedTuple):
    """A part of the balance."""

    heading: str
    lines: list[Amount]

    @property
    def cents(self) -> int:
        return sum(line.cents for line in self.lines)


class PayoutView:
    def __init__(self, stored: StoredCompetition) -> None:
        self.stored = stored
        self.payout = stored.payout

    @cached_property
    def winners(self) -> list[Winner]:
        stored = self.stored
        won = defaultdict(list)
        for award in self.payout.awards:
            won["" if award.personal else award.contest.kind, award.winner.id].append(award)
        members = {
            (str(kind), team[0].id): some(player.name for player in team)
            for kind in TEAM_KINDS
            for team in teams_of(stored.roster, kind)
        }
        return [
            Winner(
                rank=awards[0].winner.rank if awards[0].contest == Contest() else None,
                name=translated(awards[0].winner.name),
                players=members.get(key, ""),
                prizes=[self._prize(award, alone=len(awards) == 1) for award in awards],
                cents=sum(award.cents for award in awards),
            )
            for key, awards in won.items()
        ]

    def _prize(self, award: Award, *, alone: bool) -> str:
        """The cash of someone's only prize is his sum. It is repeated only beside an item."""
        name = place_name(award.contest, award.winner.rank, self.stored)
        if award.sharing > 1:
            name = t("%(place)s (geteilt)", place=name)
        cents = 0 if alone and not award.items else award.cents
        if won := worth(cents, own_items(award), self.stored.currency):
            name += f": {won}"
        if awaits_lot(award):
            name += " · " + t("Los steht aus: %(items)s", items=undecided_items(award))
        return name

    @property
    def balance(self) -> list[Block]:
        """What comes in, what goes out, and what the kitty's rest consists of."""
        payout, fee = self.payout, self.stored.terms.entry_fee_cents
        loss_fees = Amount(t("Verlustgeld"), payout.loss_fees)
        fees = [entry_fee_line(self.stored, self.stored.paid)] if fee else []
        coming = _not_zero(Amount(t("Zuschuss"), max(payout.extra, 0)), loss_fees)
        offered, unwon = (sum(x.cents for x in own) for own in (self._offered, self._unwon))
        rest = _not_zero(
            loss_fees,
            Amount(t("Vom Startgeld behalten"), max(-payout.extra, 0)),
            Amount(t("Nicht als Preis ausgesetzt"), payout.pot - offered),
            Amount(t("Preise ohne Gewinner"), unwon),
            Amount(t("Restcent geteilter Preise"), offered - unwon - payout.paid_out),
        )
        going = [Amount(t("Preise"), payout.paid_out), Amount(t("Rest an die Kasse"), payout.kitty)]
        blocks = [Block(t("Einnahmen"), fees + coming), Block(t("Ausgaben"), going)]
        return blocks + [Block(t("Der Rest besteht aus"), rest)] * bool(rest)

    @cached_property
    def _offered(self) -> list[Prize]:
        by_place = (Prize(place=n, cents=cents) for n, cents in enumerate(self.payout.scale, 1))
        return [one for one in (*by_place, *self.payout.others) if one.cents or one.item]

    @cached_property
    def _unwon(self) -> list[Prize]:
        contests = {one.contest for one in self._offered}
        ranked = {contest: len(self.stored.contenders(contest)) for contest in contests}
        return [one for one in self._offered if one.place > ranked[one.contest]]

    @cached_property
    def has_results(self) -> bool:
        return any(series.started for series in self.stored.series)

    @property
    def scope(self) -> str:
        """As in "nach 2 Serien, 17.12.2026"."""
        played = [series.date for series in self.stored.series if series.started]
        if not played:
            return ""
        first, last = day(min(played)), day(max(played))
        dates = pgettext("range", "%(first)s bis %(last)s", first=first, last=last)
        return ngettext(
            "nach %(num)s Serie, %(dates)s",
            "nach %(num)s Serien, %(dates)s",
            len(played),
            dates=last if first == last else dates,
        )

    @cached_property
    def provisional(self) -> str:
        """Why the winners can still change. Empty once all is played and no lot is due."""
        if not self.has_results:
            return t("Es gibt noch keine Ergebnisse.")
        series = self.stored.series
        missing = missing_words(unfinished_tables(series), SeriesNames(series), brief=True)
        undecided = {(x.contest, x.winner.rank): x for x in self.payout.awards if awaits_lot(x)}
        count = sum(len(award.items) for award in undecided.values())
        waiting = ngettext(
            "Ein Sachpreis wartet noch auf das Los.",
            "%(num)s Sachpreise warten noch auf das Los.",
            count,
        )
        return f"{missing} {waiting}".lstrip() if count else missing

    @property
    def without_winner(self) -> str:
        """The prizes that nobody wins as things stand."""
        places = defaultdict(set)
        for prize in self._unwon if self.has_results else ():
            places[prize.contest].add(prize.place)
        return some(
            ngettext(
                "%(contest)s (Platz %(places)s)",
                "%(contest)s (Platz %(places)s)",
                len(own),
                contest=contest_name(contest, self.stored),
                places=some(map(str, sorted(own)), 3),
            )
            for contest, own in places.items()
        )

    @property
    def empty_categories(self) -> str:
        """Those that have a prize, but no player."""
        known = {category_key(name) for one in self.stored.roster for name in one.categories}
        wanted = dict.fromkeys(one.category for one in self.stored.terms.prizes if one.category)
        empty = (name for name in wanted if category_key(name) not in known)
        return some(t("„%(name)s“", name=category_name(name)) for name in empty)

    @cached_property
    def owing(self) -> list[Player]:
        """Who plays, and is not ticked as having paid."""
        if not self.stored.terms.entry_fee_cents:
            return []
        return [player for player in playing(self.stored) if not player.paid]

    @property
    def absent(self) -> list[Player]:
        """Who has paid, and has sat at no table although play has begun."""
        if not (self.has_results and self.stored.terms.entry_fee_cents):
            return []
        seated = {player.id for player in playing(self.stored)}
        return [one for one in self.stored.roster if one.paid and one.id not in seated]

    @property
    def odd_tandems(self) -> str:
        """A sentence on the tandems that have not two players, if tandems can win a prize."""
        offered = any(one.kind == "tandem" for one in self.stored.terms.prizes)
        if not (odd := odd_tandems(self.stored.roster) if offered else []):
            return ""
        sized = (
            ngettext(
                "%(name)s (%(num)s Spieler)", "%(name)s (%(num)s Spieler)", len(own), name=name
            )
            for name, own in odd
        )
        return t(
            "Nicht zu zweit, aber in der Wertung um den Tandempreis: %(tandems)s.",
            tandems=some(sized, 4),
        )

    @cached_property
    def guests_in_the_money(self) -> list[Player]:
        """The guests who would win something if they were none."""
        roster = self.stored.roster
        if not (self.has_results and any(one.guest for one in roster)):
            return []
        as_members = replace(self.stored, roster=tuple(replace(x, guest=False) for x in roster))
        winners = {award.winner.id for award in as_members.awards if award.personal}
        return [one for one in roster if one.guest and one.id in winners]

    @cached_property
    def ties(self) -> list[Tie]:
        """Those that touch a prize."""
        return [tie for tie in open_ties(self.stored) if tie.stakes]

    @property
    def group_note(self) -> str:
        if not (holder := self.stored.holder):
            return ""
        return t(
            "In die Kasse der Runde „%(title)s“ kommt von selbst nur das Verlustgeld. "
            "Startgeld, Zuschuss und Preise werden dort nicht gebucht.",
            title=holder.title,
        )


def _not_zero(*lines: Amount) -> list[Amount]:
    return [line for line in lines if line.cents]
