"""A short report for the local paper.

No sentence has a pronoun or a noun that would guess a gender. A title or a team's name stands in
quotation marks after a noun of our own, since its article is unknown too.

A sentence's message lacks its full stop. In it, `who` is one or more names, or their number in
lower case, and `points` is a phrase such as "mit je 300 Punkten".
"""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import groupby, islice, pairwise

from app.language import GERMAN, current, decimal, ngettext, pgettext, t, translated
from app.rules.currencies import CURRENCIES, unit
from app.rules.prizes import Contest
from app.rules.teams import TEAM_KINDS
from app.rules.words import listed
from app.web.competitions.views.contests import category_name
from app.web.competitions.views.ranking import Ranking, ranking_of
from app.web.competitions.views.rule_words import spelled
from app.web.competitions.views.winners import (
    Score,
    Winner,
    date_number,
    played_dates,
    span,
    winners,
    with_weekday,
)

_MOST_NAMED, _MOST_IN_A_HEADLINE, _MOST_MEMBERS, _MOST_CATEGORIES = 5, 2, 6, 8
# A name that begins like this takes "der".
_IS_A_CLUB = re.compile(r"(\d+\. ?)?(\S*([Vv]erein|[CcKk]lub)|SC|SV|SK)\b")


@dataclass(frozen=True, kw_only=True)
class Report:
    ranking: Ranking
    """As the public sees it."""
    of_a_season: bool
    """Whether its date is one of several, and not the whole competition."""
    final: bool
    """Whether first place has won, and does not merely lead."""
    players: int
    """How many have played, including those whom the public does not see."""
    club: str

    @property
    def text(self) -> str:
        """Empty while nobody has a place."""
        if not self._places:
            return ""
        paragraphs = (self._top(), self._field(), self._season())
        # A shortened name may end a sentence, and brings its own full stop.
        written = (
            " ".join(one if one.endswith(".") else f"{one}." for one in p) for p in paragraphs
        )
        return "\n\n".join([self._headline(), *filter(None, written)])

    @cached_property
    def _winners(self) -> dict[Contest, list[Winner]]:
        return winners(self.ranking)

    @cached_property
    def _places(self) -> list[list[Winner]]:
        return _podium(self._winners.get(Contest(), ()))

    @cached_property
    def _dates(self) -> list[datetime.date]:
        return sorted({one.date for one in self.ranking.played})

    @property
    def _nth(self) -> int | None:
        """The number of its date in a season."""
        date = self.ranking.date
        return date_number(self.ranking.stored, date) if date and self.of_a_season else None

    def _headline(self) -> str:
        first, nth = self._places[0], self._nth
        who = listed([one.name for one in first])
        if len(first) > _MOST_IN_A_HEADLINE:
            news = t("Geteilter Sieg") if self.final else t("Gleichstand an der Spitze")
        elif first[1:] and self.final:
            news = t("%(names)s teilen sich den Sieg", names=who)
        elif first[1:]:
            news = t("%(names)s teilen sich die Führung", names=who)
        elif not self.final:
            news = t("%(name)s führt", name=who)
        elif nth:
            news = t("%(name)s gewinnt den %(nth)s. Spieltag", name=who, nth=nth)
            return f"{self.ranking.title}: {news}"
        else:
            news = t("%(name)s gewinnt", name=who)
        if nth:
            news = pgettext("headline", "%(news)s am %(nth)s. Spieltag", news=news, nth=nth)
        return f"{self.ranking.title}: {news}"

    def _top(self) -> Iterator[str]:
        yield self._opening()
        yield from _followers(self._places, past=self.final)
        yield from self._tie_breaks()
        yield from self._prize()
        if not self.ranking.finished or self.ranking.missing:
            yield t("Es liegen noch nicht alle Ergebnisse vor")

    def _opening(self) -> str:
        first, dates = self._places[0], self._dates
        values: dict[str, object] = {
            "who": _subject(first),
            "title": self.ranking.title,
            "points": _with(first),
            "date": with_weekday(dates[0]) if len(dates) == 1 else "",
        }
        if self._nth:
            return _opening_of_a_date(len(first), values | {"nth": self._nth}, final=self.final)
        if len(dates) == 1:
            return _opening_of_a_tournament(len(first), values, final=self.final)
        return _opening_of_a_season(len(first), values, final=self.final)

    def _tie_breaks(self) -> Iterator[str]:
        """Why the first two who have equal points are not level. It needs the games to tell."""
        stored = self.ranking.stored
        by_games = stored.terms.scoring == "seeger_fabian"
        if self.ranking.averaged or (by_games and not stored.shows("games")):
            return
        for (ahead, *_), (behind, *_) in pairwise(self._places):
            if ahead.score == behind.score:
                reason = t("das Los")
                if by_games and ahead.won != behind.won:
                    reason = t("die Zahl der gewonnenen Spiele")
                elif by_games and ahead.lost != behind.lost:
                    reason = t("die Zahl der verlorenen Spiele")
                if self.final:
                    yield t("Bei Punktgleichheit entschied %(reason)s", reason=reason)
                else:
                    yield t("Bei Punktgleichheit entscheidet %(reason)s", reason=reason)
                return

    def _prize(self) -> Iterator[str]:
        first = self._places[0]
        if not self.final or self.of_a_season or first[1:]:
            return
        for award in self.ranking.stored.awards:
            its_own = (award.contest, award.winner.id, award.sharing) == (Contest(), first[0].id, 1)
            if its_own and award.winner.rank == 1 and award.cents:
                whole, cents = divmod(award.cents, 100)
                amount = decimal(f"{whole}.{cents:02}") if cents else whole
                currency = self.ranking.stored.currency
                # German prose spells the unit out.
                named = CURRENCIES[currency].whole if current() is GERMAN else unit(currency)
                yield t("Für den Sieg gab es %(amount)s %(unit)s", amount=amount, unit=named)

    def _field(self) -> Iterator[str]:
        yield self._extent()
        yield from self._best_series()
        categories = [one for one in self._winners if one.kind == "category"]
        for index, contest in enumerate(categories[:_MOST_CATEGORIES]):
            yield self._category(contest, varied=index % 2 == 1)
        for contest in self._winners:
            if contest.kind in TEAM_KINDS:
                yield self._teams(contest)
        if self.club:
            host = self.club
            if not _IS_A_CLUB.match(host):
                host = pgettext("host", "Verein „%(club)s“", club=host)
            if self.final:
                yield t("Ausrichter war der %(club)s", club=host)
            else:
                yield t("Ausrichter ist der %(club)s", club=host)

    def _extent(self) -> str:
        """How many have played, and how much."""
        ranking, dates, count = self.ranking, self._dates, len(self.ranking.played)
        series = ngettext("%(num)s Serie", "%(num)s Serien", count, num=spelled(count))
        if dates[1:]:
            series = t(
                "%(series)s an %(count)s Spieltagen vom %(span)s",
                series=series,
                count=spelled(len(dates)),
                span=span(dates),
            )
        # A table without a result would be missing from the count.
        counted = self.players > 1 and ranking.finished and not ranking.missing
        values = {"players": spelled(self.players), "series": series}
        if counted and self.final:
            return ngettext(
                "Am Start waren %(players)s Teilnehmende, gespielt wurde %(series)s",
                "Am Start waren %(players)s Teilnehmende, gespielt wurden %(series)s",
                count,
                **values,
            )
        if counted:
            return ngettext(
                "Am Start sind %(players)s Teilnehmende, gespielt wurde bisher %(series)s",
                "Am Start sind %(players)s Teilnehmende, gespielt wurden bisher %(series)s",
                count,
                **values,
            )
        if self.final:
            return ngettext(
                "Gespielt wurde %(series)s", "Gespielt wurden %(series)s", count, **values
            )
        return ngettext(
            "Gespielt wurde bisher %(series)s", "Gespielt wurden bisher %(series)s", count, **values
        )

    def _best_series(self) -> Iterator[str]:
        """With a single series it would repeat the winner."""
        ranking = self.ranking
        if len(ranking.played) < 2 or not ranking.best_series:
            return
        holders = {line.player for _, line in ranking.best_series}
        score = Score(ranking.best_series[0][1].total)
        best = [
            Winner(id=one.id, name=one.name, rank=1, score=score, club=one.club)
            for one in ranking.stored.roster
            if one.id in holders
        ]
        values = {"who": self._again(best), "points": _with(best)}
        if self.final:
            yield ngettext(
                "Die beste Serie spielte %(who)s %(points)s",
                "Die beste Serie spielten %(who)s %(points)s",
                len(best),
                **values,
            )
        else:
            yield ngettext(
                "Die bisher beste Serie spielte %(who)s %(points)s",
                "Die bisher beste Serie spielten %(who)s %(points)s",
                len(best),
                **values,
            )

    def _category(self, contest: Contest, *, varied: bool) -> str:
        first = _podium(self._winners[contest])[0]
        category = category_name(contest.category)
        values = {"category": category, "who": self._again(first), "points": _with(first)}
        if not self.final:
            return ngettext(
                "In der Kategorie %(category)s führt %(who)s %(points)s",
                "In der Kategorie %(category)s führen %(who)s %(points)s",
                len(first),
                **values,
            )
        if varied and not first[1:]:
            return t("Der Sieg in der Kategorie %(category)s ging an %(who)s %(points)s", **values)
        return ngettext(
            "In der Kategorie %(category)s siegte %(who)s %(points)s",
            "In der Kategorie %(category)s siegten %(who)s %(points)s",
            len(first),
            **values,
        )

    def _teams(self, contest: Contest) -> str:
        first, tandems = _podium(self._winners[contest])[0], contest.kind == "tandem"
        named, by_players = zip(*(self._team(contest, one) for one in first), strict=True)
        if len(first) <= _MOST_NAMED:
            who = reduce(_as_well_as, named) if any(by_players) else listed(named)
        elif tandems:
            who = t("%(count)s Tandems", count=spelled(len(first)))
        else:
            who = t("%(count)s Mannschaften", count=spelled(len(first)))
        values = {"who": who, "points": _with(first)}
        if self.final and tandems:
            return t("Die Tandemwertung ging %(points)s an %(who)s", **values)
        if self.final:
            return t("Die Mannschaftswertung ging %(points)s an %(who)s", **values)
        count = len(first[0].members) if by_players == (True,) else len(first)
        if tandems:
            return ngettext(
                "In der Tandemwertung führt %(who)s %(points)s",
                "In der Tandemwertung führen %(who)s %(points)s",
                count,
                **values,
            )
        return ngettext(
            "In der Mannschaftswertung führt %(who)s %(points)s",
            "In der Mannschaftswertung führen %(who)s %(points)s",
            count,
            **values,
        )

    def _team(self, contest: Contest, team: Winner) -> tuple[str, bool]:
        """What to call it, and whether that is just its players."""
        count = len(team.members)
        # Where only the first places are shown, a team may lack some of its members.
        complete = not self.ranking.stored.publicity.top or (contest.kind, count) == ("tandem", 2)
        name = t("„%(name)s“", name=team.name)
        if not (complete and 0 < count <= _MOST_MEMBERS):
            return name, False
        players = translated(listed(team.members))
        return (players, True) if team.only_numbered else (f"{name} ({players})", False)

    def _season(self) -> Iterator[str]:
        """After the latest date only: today's leaders are no news of an earlier one."""
        stored, date = self.ranking.stored, self.ranking.date
        if not (self.of_a_season and self.final and [date] == played_dates(stored)[1:][-1:]):
            return
        season = ranking_of(stored, None)
        if places := _podium(winners(season).get(Contest(), ())):
            first = places[0]
            yield ngettext(
                "In der Gesamtwertung führt nach dem %(nth)s. Spieltag %(who)s %(points)s",
                "In der Gesamtwertung führen nach dem %(nth)s. Spieltag %(who)s %(points)s",
                len(first),
                nth=self._nth,
                who=self._again(first),
                points=_with(first),
            )
            yield from _followers(places, past=False, known=self._introduced)
            if season.missing:
                yield t("Von früheren Spieltagen fehlen noch Ergebnisse")

    @property
    def _introduced(self) -> set[str]:
        """The ids of those whom the first paragraph names."""
        return {one.id for tied in self._places if len(tied) <= _MOST_NAMED for one in tied}

    def _again(self, tied: Sequence[Winner]) -> str:
        return _who(tied, self._introduced)


def _opening_of_a_date(count: int, values: dict[str, object], *, final: bool) -> str:
    if final:
        return ngettext(
            "%(who)s hat am %(date)s, den %(nth)s. Spieltag "
            "im Skatwettbewerb „%(title)s“ %(points)s gewonnen",
            "%(who)s haben am %(date)s, den %(nth)s. Spieltag "
            "im Skatwettbewerb „%(title)s“ %(points)s gemeinsam gewonnen",
            count,
            **values,
        )
    return ngettext(
        "%(who)s führt am %(date)s, beim %(nth)s. Spieltag "
        "im Skatwettbewerb „%(title)s“ %(points)s",
        "%(who)s führen am %(date)s, beim %(nth)s. Spieltag "
        "im Skatwettbewerb „%(title)s“ %(points)s",
        count,
        **values,
    )


def _opening_of_a_tournament(count: int, values: dict[str, object], *, final: bool) -> str:
    if final:
        return ngettext(
            "%(who)s hat am %(date)s, das Skatturnier „%(title)s“ %(points)s gewonnen",
            "%(who)s haben am %(date)s, das Skatturnier „%(title)s“ %(points)s gemeinsam gewonnen",
            count,
            **values,
        )
    return ngettext(
        "%(who)s führt am %(date)s, beim Skatturnier „%(title)s“ %(points)s",
        "%(who)s führen am %(date)s, beim Skatturnier „%(title)s“ %(points)s",
        count,
        **values,
    )


def _opening_of_a_season(count: int, values: dict[str, object], *, final: bool) -> str:
    if final:
        return ngettext(
            "%(who)s hat den Skatwettbewerb „%(title)s“ %(points)s gewonnen",
            "%(who)s haben den Skatwettbewerb „%(title)s“ %(points)s gemeinsam gewonnen",
            count,
            **values,
        )
    return ngettext(
        "%(who)s führt im Skatwettbewerb „%(title)s“ %(points)s",
        "%(who)s führen im Skatwettbewerb „%(title)s“ %(points)s",
        count,
        **values,
    )


def _podium(placed: Sequence[Winner]) -> list[list[Winner]]:
    """Those of each of the first three places, as far as there are such places."""
    by_rank = (list(tied) for _, tied in groupby(placed, lambda one: one.rank))
    return [tied for tied in islice(by_rank, 3) if tied[0].rank <= 3]


def _followers(
    places: Sequence[Sequence[Winner]], *, past: bool, known: set[str] | None = None
) -> Iterator[str]:
    for ahead, tied in pairwise(places):
        # The winner's sentence has said that it is an average.
        short = [replace(one, score=replace(one.score, averaged=False)) for one in tied]
        points = _with(short, also=ahead[0].score == tied[0].score)
        values, count = {"who": _who(tied, known or set()), "points": points}, len(tied)
        if tied[0].rank == 2 and past:
            yield ngettext(
                "Den zweiten Platz belegte %(who)s %(points)s",
                "Den zweiten Platz teilten sich %(who)s %(points)s",
                count,
                **values,
            )
        elif tied[0].rank == 2:
            yield ngettext(
                "Den zweiten Platz belegt %(who)s %(points)s",
                "Den zweiten Platz teilen sich %(who)s %(points)s",
                count,
                **values,
            )
        elif past:
            yield ngettext(
                "Auf Platz drei folgte %(who)s %(points)s",
                "Den dritten Platz teilten sich %(who)s %(points)s",
                count,
                **values,
            )
        else:
            yield ngettext(
                "Auf Platz drei folgt %(who)s %(points)s",
                "Den dritten Platz teilen sich %(who)s %(points)s",
                count,
                **values,
            )


def _who(tied: Sequence[Winner], known: set[str]) -> str:
    """Their names, each with its club unless the id is `known` to the reader already."""
    if len(tied) > _MOST_NAMED:
        return t("%(count)s Teilnehmende", count=spelled(len(tied)))
    return listed(
        [one.name + f" ({one.club})" * bool(one.club and one.id not in known) for one in tied]
    )


def _subject(tied: Sequence[Winner]) -> str:
    """As `_who`, for the start of a sentence."""
    words = _who(tied, set())
    return words[0].upper() + words[1:] if len(tied) > _MOST_NAMED else words


def _with(tied: Sequence[Winner], *, also: bool = False) -> str:
    points = tied[0].score.words
    if not tied[1:]:
        if also:
            return t("mit ebenfalls %(points)s", points=points)
        return pgettext("result", "mit %(points)s", points=points)
    if tied[0].score.begins_with_a_figure:
        if also:
            return t("mit ebenfalls je %(points)s", points=points)
        return t("mit je %(points)s", points=points)
    if also:
        return t("mit ebenfalls jeweils %(points)s", points=points)
    return t("mit jeweils %(points)s", points=points)


def _as_well_as(some: str, last: str) -> str:
    """Between two lists of names, where another "und" would run them together."""
    return t("%(some)s sowie %(last)s", some=some, last=last)
