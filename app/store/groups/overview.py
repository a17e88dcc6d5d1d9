"""A group's facts, put together as one link may see them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.cache import Cache, Locks
from app.rules import Scoring
from app.rules.groups.cash import Booking, CashBook, Due
from app.rules.groups.evenings import TypedEvening
from app.rules.groups.members import People
from app.rules.publicity import without_money
from app.rules.standings import Line
from app.store.access import public_id
from app.store.competitions import Competitions
from app.store.competitions.stored import StoredCompetition
from app.store.database import Database
from app.store.errors import NoCompetition
from app.store.groups.access import authorize_group
from app.store.groups.reading import Facts, ListFacts, read_facts
from app.store.groups.stored import GroupCompetition, GroupList, StoredGroup

# Measured in lists, with five bookings counting as one list. The largest group fits.
_CACHED_FACTS = 25_000
_CACHED_GROUPS = 45_000
_CACHED_COMPETITION_LISTS = 15_000
_BOOKINGS_A_LIST = 5


class Overview:
    """Opens groups. All readers of one link share one `StoredGroup` until something changes."""

    def __init__(self, database: Database, competitions: Competitions) -> None:
        self._database = database
        self._competitions = competitions
        self._facts: Cache[str, Facts] = Cache(_CACHED_FACTS, _weight)
        self._groups: Cache[str, tuple[StoredGroup, int]] = Cache(_CACHED_GROUPS, lambda it: it[1])
        self._held: Cache[str, StoredCompetition] = Cache(
            _CACHED_COMPETITION_LISTS, lambda it: 10 + sum(len(one.tables) for one in it.series)
        )
        self._locks = Locks()

    def open(self, token: str) -> StoredGroup:
        with self._database.connected() as connection:
            stamp = authorize_group(connection, token)
        # After a change, all phones ask at once. One request fills the cache for the others.
        with self._locks.of(stamp.id):
            if (cached := self._groups.get(token)) and cached[0].stamp == stamp:
                return cached[0]
            while True:
                facts = read_facts(self._database, token, self._facts.get(stamp.id))
                self._facts.put(stamp.id, facts)
                try:
                    group = self._assembled(token, facts)
                except NoCompetition:
                    # It was deleted, or got a new link, after the facts were read.
                    continue
                return self._groups.put(token, (group, _weight(facts)))[0]

    def _assembled(self, token: str, facts: Facts) -> StoredGroup:
        body, may_write = facts.body, facts.stamp.may_write
        people, terms = body.people(), body.terms
        money = may_write or terms.public_money
        ordered = sorted(facts.lists.values(), key=lambda one: (one.date, one.created_at, one.id))
        lists = [
            _group_list(one, people, terms.scoring, may_write=may_write, money=money)
            for one in ordered
        ]
        cash = None
        if money:
            whole = [self._competition(one.edit_token) for one in facts.competitions]
            dues = (*_dues_of_lists(lists), *_dues_of_competitions(whole, people))
            booked = facts.bookings.values()
            cash = CashBook(
                dues, tuple((_merged(one, people) for one in booked) if body.merges else booked)
            )
        held = {one.id for one in facts.competitions}
        season = next((one for one in reversed(body.seasons) if one in held), None)
        return StoredGroup(
            stamp=facts.stamp,
            edit_token=token if may_write else None,
            terms=terms if money else replace(terms, rules=without_money(terms.rules)),
            roster=people.everyone,
            merged={one: body.merges[one.id] for one in body.roster if one.id in body.merges},
            lists=tuple(lists),
            results=tuple(_merged_totals(one, people) for one in facts.results),
            competitions=tuple(
                GroupCompetition(
                    stored=self._competition(one.edit_token if may_write else one.view_token),
                    adopted=bool(one.adopted),
                    created_at=one.created_at,
                    current=one.id == season,
                )
                for one in facts.competitions
            ),
            cash=cash,
            logo_name=body.logo_name,
        )

    def _competition(self, token: str) -> StoredCompetition:
        cached = self._held.get(token)
        if cached and cached.stamp == self._competitions.stamp(token):
            return cached
        return self._held.put(token, self._competitions.open(token))


def _weight(facts: Facts) -> int:
    return 10 + len(facts.lists) + len(facts.results) + len(facts.bookings) // _BOOKINGS_A_LIST


def _group_list(
    facts: ListFacts, people: People, scoring: Scoring, *, may_write: bool, money: bool
) -> GroupList:
    summary, members = facts.summary, tuple(map(people.named, facts.players))
    shares, shown = summary.shares, money or not summary.for_money
    return GroupList(
        id=facts.id if may_write else "",
        public_id=public_id(facts.id),
        revision=facts.revision,
        view_token=facts.view_token if shown else "",
        edit_token=facts.edit_token if may_write else None,
        adopted=facts.adopted,
        title=facts.title,
        date=facts.date,
        changed_at=facts.changed_at,
        played=summary.played,
        finished=summary.finished,
        members=members,
        shares=shares if shown else tuple(replace(s, money_cents=0, fee_cents=0) for s in shares),
        lines=tuple(
            Line(
                player=members[share.column],
                total=share.totals[scoring],
                won=share.won,
                lost=share.lost,
                fee_cents=0,
                final=True,
            )
            for share in shares
            if scoring in share.totals
        ),
    )


def _dues_of_lists(lists: Sequence[GroupList]) -> Iterator[Due]:
    for one in lists:
        for share in one.shares:
            if share.money_cents or share.fee_cents:
                yield Due(one.date, one.members[share.column], share.money_cents, share.fee_cents)


def _dues_of_competitions(held: Sequence[StoredCompetition], people: People) -> Iterator[Due]:
    for competition in held:
        names = {player.id: player.name for player in competition.roster}
        for series in competition.series:
            for line in series.lines:
                if line.fee_cents:
                    yield Due(series.date, people.named(names[line.player]), 0, line.fee_cents)


def _merged(booking: Booking, people: People) -> Booking:
    member, to = (who and people.person(who) for who in (booking.member, booking.to))
    same = (member, to) == (booking.member, booking.to)
    return booking if same else booking._replace(member=member, to=to)


def _merged_totals(result: TypedEvening, people: People) -> TypedEvening:
    totals: Counter[str] = Counter()
    for member, total in result.totals.items():
        totals[people.person(member)] += total
    return replace(result, totals=dict(totals))
