"""What pasted links lead to, and what taking a list out of a group would do."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from app.language import phrase, t, translated
from app.rules.words import listed, shown_title
from app.store import (
    NoCompetition,
    NoGroup,
    NoList,
    Store,
    StoredCompetition,
    StoredGroup,
    StoredList,
)
from app.store.groups.adopting import other_currency
from app.store.groups.stored import GroupList
from app.web.groups.forms.adopting import Candidate

_ONLY_READS = phrase("Das ist ein Link zum Ansehen. Zum Übernehmen braucht es den zum Schreiben.")
_A_TABLE = phrase(
    "Das ist ein Tisch eines Turniers. Übernehmen lässt sich nur das ganze Turnier, "
    "mit dem Link der Turnierleitung."
)
_ELSEWHERE = phrase("Das gehört schon zu einer anderen Runde. Bitte erst dort entfernen.")
_A_GROUP = phrase("Das ist der Link einer Runde. Übernehmen lassen sich Listen und Turniere.")
_GONE = phrase("Er gilt nicht mehr. Er wurde ersetzt, oder sein Ziel wurde gelöscht.")


@dataclass
class Found:
    candidates: list[Candidate] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    """For each link that cannot be adopted: what it is, and why not."""
    known: bool = False
    """Whether any of the tokens leads somewhere."""


def look_up(store: Store, group: StoredGroup, tokens: Sequence[str]) -> Found:
    """A reading link is no fault if the same message holds its writing link too."""
    found, refused = Found(), {}
    for token in tokens:
        match _opened(store, token):
            case StoredList() as one:
                candidate = _of_list(group, token, one)
                cause = _A_TABLE if one.competition else _cause(group, one, one.stamp.group_id)
            case StoredCompetition() as one:
                holder = store.groups.holder_id(one.stamp.id)
                candidate = _of_competition(token, one, held=holder == group.stamp.id)
                cause = _cause(group, one, holder)
            case _:
                link = t("Link …%(ending)s", ending=token[-6:])
                refused[token] = f"{link}: {translated(_GONE)}"
                with suppress(NoGroup):
                    store.groups.stamp(token)
                    found.known, refused[token] = True, f"{link}: {translated(_A_GROUP)}"
                continue
        found.known = True
        if not cause:
            found.candidates.append(candidate)
        elif candidate.view_token not in refused or cause != _ONLY_READS:
            refused[candidate.view_token] = t(
                "„%(field)s“: %(cause)s", field=candidate.title, cause=cause
            )
    taken = {candidate.view_token for candidate in found.candidates}
    found.refusals = [words for token, words in refused.items() if token not in taken]
    return found


def _opened(store: Store, token: str) -> StoredList | StoredCompetition | None:
    with suppress(NoList):
        return store.open(token)
    with suppress(NoCompetition):
        return store.competitions.open(token)
    return None


def _cause(group: StoredGroup, one: StoredList | StoredCompetition, holder: str | None) -> str:
    if not one.may_write:
        return _ONLY_READS
    if holder not in (None, group.stamp.id):
        return _ELSEWHERE
    return other_currency(one.result.list if isinstance(one, StoredList) else one, group.currency)


def _of_list(group: StoredGroup, token: str, stored: StoredList) -> Candidate:
    result = stored.result
    return Candidate(
        token=token,
        view_token=stored.view_token,
        title=shown_title(result.list.title or listed(result.list.players)),
        date=result.list.date,
        names=result.list.players,
        amounts=_open((one.name, one.money_cents - one.fee_cents) for one in result.players),
        held=stored.stamp.group_id == group.stamp.id,
    )


def _of_competition(token: str, stored: StoredCompetition, *, held: bool) -> Candidate:
    names = {player.id: player.name for player in stored.roster} if stored.may_write else {}
    lines = (line for series in stored.series for line in series.lines if line.player in names)
    return Candidate(
        token=token,
        view_token=stored.view_token,
        title=stored.terms.title,
        is_competition=True,
        names=[player.name for player in stored.roster if not player.guest],
        amounts=_open((names[line.player], -line.fee_cents) for line in lines),
        held=held,
    )


def _open(amounts: Iterable[tuple[str, int]]) -> dict[str, int]:
    sums: Counter[str] = Counter()
    for who, cents in amounts:
        sums[who] += cents
    return {who: cents for who, cents in sums.items() if cents}


def balances_without(
    group: StoredGroup, one: GroupList, cancelled: Iterable[int]
) -> list[tuple[str, int, int]]:
    """Each name whose balance changes, with its cents before and after.

    `cancelled` has the numbers of the bookings that go with the list.
    """
    book = group.cash_book
    dues = [(one.members[it.column], it.money_cents - it.fee_cents) for it in one.shares]
    # A booking that is newer than this reading of the group is not in its balances either.
    numbers = set(cancelled)
    paid = [effect for it in book.bookings if it.id in numbers for effect in it.effects()]
    return [
        (group.names[member], book.balances[member], book.balances[member] - cents)
        for member, cents in _open([*dues, *paid]).items()
    ]
