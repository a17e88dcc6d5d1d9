"""A short report for the local paper.

No sentence has a pronoun or a noun that would guess a gender. A title or a team's name stands in
quotation marks after a noun of our own, since its article is unknown too.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, islice, pairwise

from app.rules.prizes import Contest
from app.rules.words import euros, listed
from app.web.competitions.views.ranking import Ranking, ranking_of
from app.web.competitions.views.winners import (
    AN_AVERAGE_OF,
    Winner,
    nth_date,
    played_dates,
    points_words,
    span,
    winners,
    with_weekday,
)

_PODIUM = {2: ("zweiten", "zwei"), 3: ("dritten", "drei")}
# Newspapers spell out the numbers up to twelve.
_SPELLED_OUT = (
    *("null", "eine", "zwei", "drei", "vier", "fünf", "sechs"),
    *("sieben", "acht", "neun", "zehn", "elf", "zwölf"),
)
_MOST_NAMED, _MOST_IN_A_HEADLINE, _MOST_MEMBERS, _MOST_CATEGORIES = 5, 2, 6, 8
_OF_TEAMS = {"team": "Mannschaftswertung", "tandem": "Tandemwertung"}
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

    @property
    def _spieltag(self) -> str:
        date = self.ranking.date
        return nth_date(self.ranking.stored, date) if date and self.of_a_season else ""

    def _headline(self) -> str:
        first, spieltag = self._places[0], self._spieltag
        if len(first) > _MOST_IN_A_HEADLINE:
            news = "Geteilter Sieg" if self.final else "Gleichstand an der Spitze"
        elif first[1:]:
            what = "den Sieg" if self.final else "die Führung"
            news = f"{listed([one.name for one in first])} teilen sich {what}"
        elif self.final:
            news = f"{first[0].name} gewinnt" + f" den {spieltag}" * bool(spieltag)
            return f"{self.ranking.title}: {news}"
        else:
            news = f"{first[0].name} führt"
        return f"{self.ranking.title}: {news}{f' am {spieltag}' * bool(spieltag)}"

    def _top(self) -> Iterator[str]:
        ranking, first = self.ranking, self._places[0]
        title, dates = f"„{ranking.title}“", sorted({one.date for one in ranking.played})
        when = f"am {with_weekday(dates[0])}, " * (len(dates) == 1)
        if self._spieltag:
            won, at = (
                f"{word} {self._spieltag} im Skatwettbewerb {title}" for word in ("den", "beim")
            )
        elif when:
            won, at = f"das Skatturnier {title}", f"beim Skatturnier {title}"
        else:
            won, at = f"den Skatwettbewerb {title}", f"im Skatwettbewerb {title}"
        who, points = _subject(first), _with(first)
        if self.final:
            verb, together = ("haben", "gemeinsam ") if first[1:] else ("hat", "")
            yield f"{who} {verb} {when}{won} {points} {together}gewonnen"
        else:
            yield f"{who} {'führen' if first[1:] else 'führt'} {when}{at} {points}"
        yield from _followers(self._places, past=self.final)
        yield from self._tie_breaks()
        yield from self._prize()
        if not ranking.finished or ranking.missing:
            yield "Es liegen noch nicht alle Ergebnisse vor"

    def _tie_breaks(self) -> Iterator[str]:
        """Why the first two who have equal points are not level. It needs the games to tell."""
        stored = self.ranking.stored
        by_games = stored.terms.scoring == "seeger_fabian"
        if self.ranking.averaged or (by_games and not stored.shows("games")):
            return
        for (ahead, *_), (behind, *_) in pairwise(self._places):
            if ahead.points == behind.points:
                reason = "das Los"
                if by_games and (ahead.won, ahead.lost) != (behind.won, behind.lost):
                    games = "gewonnenen" if ahead.won != behind.won else "verlorenen"
                    reason = f"die Zahl der {games} Spiele"
                yield f"Bei Punktgleichheit {'entschied' if self.final else 'entscheidet'} {reason}"
                return

    def _prize(self) -> Iterator[str]:
        first = self._places[0]
        if not self.final or self.of_a_season or first[1:]:
            return
        for award in self.ranking.stored.awards:
            its_own = (award.contest, award.winner.id, award.sharing) == (Contest(), first[0].id, 1)
            if its_own and award.winner.rank == 1 and award.cents:
                amount = euros(award.cents).replace("\u00a0€", " Euro").replace(",00", "")
                yield f"Für den Sieg gab es {amount}"

    def _field(self) -> Iterator[str]:
        played = self.ranking.played
        dates = sorted({one.date for one in played})
        count = len(played)
        series = f"{_spelled(count)} {'Serie' if count == 1 else 'Serien'}"
        verb = "wurde" if count == 1 else "wurden"
        so_far = "" if self.final else "bisher "
        days = f" an {_spelled(len(dates))} Spieltagen vom {span(dates)}" * (len(dates) > 1)
        people = f"{'waren' if self.final else 'sind'} {_spelled(self.players)} Teilnehmende"
        # A table without a result would be missing from the count.
        counted = self.players > 1 and self.ranking.finished and not self.ranking.missing
        start = f"Am Start {people}, gespielt" if counted else "Gespielt"
        yield f"{start} {verb} {so_far}{series}{days}"
        yield from self._best_series()
        categories = [one for one in self._winners if one.kind == "category"]
        for index, contest in enumerate(categories[:_MOST_CATEGORIES]):
            yield self._category(contest, varied=index % 2 == 1)
        for contest in self._winners:
            if contest.kind in _OF_TEAMS:
                yield self._teams(contest)
        if self.club:
            host = self.club if _IS_A_CLUB.match(self.club) else f"Verein „{self.club}“"
            yield f"Ausrichter {'war' if self.final else 'ist'} der {host}"

    def _best_series(self) -> Iterator[str]:
        """With a single series it would repeat the winner."""
        ranking = self.ranking
        if len(ranking.played) < 2 or not ranking.best_series:
            return
        holders = {line.player for _, line in ranking.best_series}
        points = points_words(ranking.best_series[0][1].total)
        best = [
            Winner(id=one.id, name=one.name, rank=1, points=points, club=one.club)
            for one in ranking.stored.roster
            if one.id in holders
        ]
        which = "beste" if self.final else "bisher beste"
        yield f"Die {which} Serie {_verb('spielte', best)} {self._again(best)} {_with(best)}"

    def _category(self, contest: Contest, *, varied: bool) -> str:
        first = _podium(self._winners[contest])[0]
        where, who = f"der Kategorie {contest.category}", f"{self._again(first)} {_with(first)}"
        if not self.final:
            return f"In {where} {'führen' if first[1:] else 'führt'} {who}"
        if varied and not first[1:]:
            return f"Der Sieg in {where} ging an {who}"
        return f"In {where} {_verb('siegte', first)} {who}"

    def _teams(self, contest: Contest) -> str:
        first = _podium(self._winners[contest])[0]
        named, by_players = zip(*(self._team(contest, one) for one in first), strict=True)
        many = f"{_spelled(len(first))} {'Tandems' if contest.kind == 'tandem' else 'Mannschaften'}"
        who = " sowie ".join(named) if any(by_players) else listed(named)
        who = who if len(first) <= _MOST_NAMED else many
        what = _OF_TEAMS[contest.kind]
        if not self.final:
            several = first[1:] or (by_players[0] and first[0].members[1:])
            return f"In der {what} {'führen' if several else 'führt'} {who} {_with(first)}"
        return f"Die {what} ging {_with(first)} an {who}"

    def _team(self, contest: Contest, team: Winner) -> tuple[str, bool]:
        """What to call it, and whether that is just its players."""
        count = len(team.members)
        # Where only the first places are shown, a team may lack some of its members.
        complete = not self.ranking.stored.publicity.top or (contest.kind, count) == ("tandem", 2)
        if not (complete and 0 < count <= _MOST_MEMBERS):
            return f"„{team.name}“", False
        players = listed(team.members)
        return (players, True) if team.only_numbered else (f"„{team.name}“ ({players})", False)

    def _season(self) -> Iterator[str]:
        """After the latest date only: today's leaders are no news of an earlier one."""
        stored, date = self.ranking.stored, self.ranking.date
        if not (self.of_a_season and self.final and [date] == played_dates(stored)[1:][-1:]):
            return
        season = ranking_of(stored, None)
        if places := _podium(winners(season).get(Contest(), ())):
            first = places[0]
            verb = "führen" if first[1:] else "führt"
            after = f"nach dem {self._spieltag}"
            yield f"In der Gesamtwertung {verb} {after} {self._again(first)} {_with(first)}"
            yield from _followers(places, past=False, known=self._introduced)
            if season.missing:
                yield "Von früheren Spieltagen fehlen noch Ergebnisse"

    @property
    def _introduced(self) -> set[str]:
        """The ids of those whom the first paragraph names."""
        return {one.id for tied in self._places if len(tied) <= _MOST_NAMED for one in tied}

    def _again(self, tied: Sequence[Winner]) -> str:
        return _who(tied, self._introduced)


def _podium(placed: Sequence[Winner]) -> list[list[Winner]]:
    """Those of each of the first three places, as far as there are such places."""
    by_rank = (list(tied) for _, tied in groupby(placed, lambda one: one.rank))
    return [tied for tied in islice(by_rank, 3) if tied[0].rank <= 3]


def _followers(
    places: Sequence[Sequence[Winner]], *, past: bool, known: set[str] | None = None
) -> Iterator[str]:
    for ahead, tied in pairwise(places):
        ordinal, cardinal = _PODIUM[tied[0].rank]
        # The winner's sentence has said that it is an average.
        short = [replace(one, points=one.points.removeprefix(AN_AVERAGE_OF)) for one in tied]
        points = _with(short, also=ahead[0].points == tied[0].points)
        who = f"{_who(tied, known or set())} {points}"
        if tied[1:]:
            yield f"Den {ordinal} Platz {'teilten' if past else 'teilen'} sich {who}"
        elif tied[0].rank == 2:
            yield f"Den {ordinal} Platz {'belegte' if past else 'belegt'} {who}"
        else:
            yield f"Auf Platz {cardinal} {'folgte' if past else 'folgt'} {who}"


def _who(tied: Sequence[Winner], known: set[str]) -> str:
    """Their names, each with its club unless the id is `known` to the reader already."""
    if len(tied) > _MOST_NAMED:
        return f"{_spelled(len(tied))} Teilnehmende"
    return listed(
        [one.name + f" ({one.club})" * bool(one.club and one.id not in known) for one in tied]
    )


def _subject(tied: Sequence[Winner]) -> str:
    """As `_who`, for the start of a sentence."""
    words = _who(tied, set())
    return words[0].upper() + words[1:] if len(tied) > _MOST_NAMED else words


def _with(tied: Sequence[Winner], *, also: bool = False) -> str:
    points = tied[0].points
    each = "jeweils " if points.startswith("einem") else "je "
    return f"mit {'ebenfalls ' * also}{each * (len(tied) > 1)}{points}"


def _verb(singular: str, subject: Sequence[Winner]) -> str:
    """A verb in the past tense, in the subject's number."""
    return singular + "n" * (len(subject) > 1)


def _spelled(count: int) -> str:
    return _SPELLED_OUT[count] if count < len(_SPELLED_OUT) else str(count)
