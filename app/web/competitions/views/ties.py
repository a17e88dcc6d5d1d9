"""The ties that a lot can decide, and the lots that have been drawn."""

from collections import defaultdict
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple, cast

from app.language import ngettext, t, translated
from app.rules.lots import Lot, LotKind, deciding_lot, lots_of
from app.rules.payout import Award, Contender
from app.rules.prizes import Contest
from app.rules.teams import TEAM_KINDS, team_name
from app.store import StoredCompetition
from app.web.common.digest import digest
from app.web.competitions.views.contests import contest_name
from app.web.competitions.views.prizes import place_name, some

_MOST_ITEMS = 3


class Tie(NamedTuple):
    contest: Contest
    tied: list[Contender]
    name: str
    stakes: list[str]
    """What a lot would decide, in sentences. Empty if it touches no prize."""
    outdated_lot: str
    """Says why an earlier lot among some of them does not decide. Empty without one."""

    @property
    def kind(self) -> LotKind:
        return cast(LotKind, self.contest.kind)

    @property
    def ids(self) -> list[str]:
        return [one.id for one in self.tied]

    @property
    def handle(self) -> str:
        """Holds for as long as exactly these tie."""
        return digest(self.contest, sorted(self.ids))

    @property
    def names(self) -> str:
        return some(one.name for one in self.tied)

    @property
    def places(self) -> range:
        return range(self.tied[0].rank, self.tied[0].rank + len(self.tied))


class Drawn(NamedTuple):
    id: str
    contest: str
    order: list[tuple[int | None, str]]
    """Each one's name, and his place if this lot gives it to him."""

    @property
    def decides(self) -> bool:
        return any(place for place, _ in self.order)


def awaits_lot(award: Award) -> bool:
    """Prizes in kind cannot be split, unless there is the same one for each who ties."""
    alike = len(award.items) == award.sharing and len(set(award.items)) == 1
    return award.sharing > 1 and bool(award.items) and not alike


def own_items(award: Award) -> tuple[str, ...]:
    """The prizes in kind that the winner can take now."""
    if award.sharing == 1:
        return award.items
    return () if awaits_lot(award) else award.items[:1]


def undecided_items(award: Award) -> str:
    return some(award.items, _MOST_ITEMS)


def open_ties(stored: StoredCompetition) -> list[Tie]:
    """A tie in a category is part of one in the overall standings, and that one is drawn."""
    shared: defaultdict[tuple[Contest, str], list[Award]] = defaultdict(list)
    for award in stored.awards:
        if award.sharing > 1:
            drawn_in = Contest() if award.contest.kind == "category" else award.contest
            shared[drawn_in, award.winner.id].append(award)
    of_series = (one.contest for one in stored.terms.prizes if one.kind == "series")
    found = []
    for contest in dict.fromkeys([Contest(), *map(Contest, TEAM_KINDS), *of_series]):
        for tied in _tied(stored, contest):
            awards = {x.contest: x for one in tied for x in shared.get((contest, one.id), ())}
            stakes = [_stake(award, contest, stored) for award in awards.values()]
            if any(award.cents for award in awards.values()):
                stakes.append(
                    t("Ein Los entscheidet auch über das Geld: Es wird dann nicht geteilt.")
                )
            name = place_name(contest, tied[0].rank, stored)
            found.append(Tie(contest, tied, name, stakes, _outdated_lot(stored, contest, tied)))
    return found


def drawn_lots(stored: StoredCompetition) -> list[Drawn]:
    """The latest first."""
    undrawn = replace(stored, lots=())
    places: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for kind, series in {(lot.kind, lot.series) for lot in stored.lots}:
        lots = lots_of(stored.lots, kind, series)
        contest = Contest(kind, series=series)
        rank_of = {one.id: one.rank for one in stored.contenders(contest)}
        for tied in _tied(undrawn, contest):
            among = {one.id for one in tied}
            if lot := deciding_lot(lots, among):
                places[lot.id] |= {one: rank_of[one] for one in among}
    players = {player.id: player for player in stored.roster}

    def name(lot: Lot, one: str) -> str:
        if lot.kind in TEAM_KINDS and (team := getattr(players.get(one), lot.kind, "")):
            return translated(team_name(lot.kind, team))
        is_player = one in players and lot.kind not in TEAM_KINDS
        return players[one].name if is_player else t("(nicht mehr dabei)")

    return [
        Drawn(
            lot.id,
            contest_name(Contest(lot.kind, series=lot.series), stored),
            [(places[lot.id].get(one), name(lot, one)) for one in lot.order],
        )
        for lot in reversed(stored.lots)
    ]


def _tied(stored: StoredCompetition, contest: Contest) -> list[list[Contender]]:
    by_rank = (list(own) for _, own in groupby(stored.contenders(contest), lambda x: x.rank))
    return [tied for tied in by_rank if len(tied) > 1]


def _outdated_lot(stored: StoredCompetition, contest: Contest, tied: list[Contender]) -> str:
    for lot in reversed(lots_of(stored.lots, cast(LotKind, contest.kind), contest.series)):
        named = set(lot.order)
        drawn = [one.name for one in tied if one.id in named]
        new = [one.name for one in tied if one.id not in named]
        if len(drawn) > 1:
            return ngettext(
                "Das Los zwischen %(drawn)s gilt nicht mehr, "
                "weil jetzt auch %(new)s gleichauf liegt.",
                "Das Los zwischen %(drawn)s gilt nicht mehr, "
                "weil jetzt auch %(new)s gleichauf liegen.",
                len(new),
                drawn=some(drawn),
                new=some(new),
            )
    return ""


def _stake(award: Award, drawn_in: Contest, stored: StoredCompetition) -> str:
    sentences = [] if award.contest == drawn_in else [f"{contest_name(award.contest, stored)}:"]
    if award.cents:
        sentences.append(
            t("Ohne Los wird geteilt: je %(amount)s.", amount=stored.money(award.cents))
        )
    if awaits_lot(award):
        sentences.append(
            t("Nicht teilbar, wartet auf das Los: %(items)s.", items=undecided_items(award))
        )
    elif award.items:
        sentences.append(t("Für jeden gibt es: %(item)s.", item=award.items[0]))
    return " ".join(sentences)
