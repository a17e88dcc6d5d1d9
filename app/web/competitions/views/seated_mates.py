"""What a series' page says about teammates and clubmates who share a table."""

from dataclasses import dataclass

from app.rules.mates import Mates, Meeting, avoidable, meetings
from app.rules.seating import table_sizes
from app.rules.words import listed
from app.store import StoredCompetition, StoredSeries
from app.web.competitions.views.teams import OF_ONE

_KINDS = {"team": "Mannschaft", "tandem": "Tandem"}
_MOST_TOLD = 4
_MOST_CLUB_TABLES = 6


@dataclass(frozen=True, kw_only=True)
class SeatedMates:
    heading: str
    told: list[str]
    """The first meetings of teammates, each with its table and players."""
    folded: list[str]
    """The further ones."""
    reason: str
    """A sentence on the teams that have more players than there are tables."""
    avoidable: bool
    """Whether seating the same players anew could separate any teammates."""
    only_by_hand: bool
    """Whether that takes more tables than a draw would fill."""
    clubs: str


def seated_mates(stored: StoredCompetition, series: StoredSeries) -> SeatedMates:
    """From the seats as they are now, however they came about."""
    tables = [table.summary.seated for table in series.tables]
    players = sum(map(len, tables))
    met = meetings(stored.roster, tables)
    teams = [one for one in met if one.mates.kind != "club"]
    names = {player.id: player.name for player in stored.roster}
    lines = _lines(teams, names)
    # Tables that were set by hand, or have changed since, may be more or fewer than a draw's.
    drawn = len(table_sizes(players))
    most = max(len(tables), drawn)
    crowded = dict.fromkeys(one.mates for one in teams if len(one.mates.ids) > most)
    # At a club's own evening, nobody needs telling that its members sit together.
    clubs = [one for one in met if one.mates.kind == "club" and 2 * len(one.mates.ids) <= players]
    kinds = [words for kind, words in OF_ONE.items() if any(x.mates.kind == kind for x in teams)]
    return SeatedMates(
        heading=f"Hier sitzen Spieler {' oder '.join(kinds)} am selben Tisch",
        told=lines[:_MOST_TOLD],
        folded=lines[_MOST_TOLD:],
        reason=_reason(list(crowded), len(tables)) if crowded else "",
        avoidable=avoidable(teams, most),
        only_by_hand=not avoidable(teams, drawn),
        clubs=_club_line(clubs),
    )


def _named(mates: Mates) -> str:
    kind = _KINDS[mates.kind]
    return (
        f"„{mates.name}“"
        if kind.casefold() in mates.name.casefold().split()
        else f"{kind} „{mates.name}“"
    )


def _lines(met: list[Meeting], names: dict[str, str]) -> list[str]:
    """Players who share both a team and a tandem get one line."""
    shared: dict[tuple[int, tuple[str, ...]], list[str]] = {}
    for table, mates, ids in met:
        shared.setdefault((table, ids), []).append(_named(mates))
    return [
        f"Tisch {table}: {listed([names[player] for player in ids])} ({', '.join(named)})"
        for (table, ids), named in shared.items()
    ]


def _reason(crowded: list[Mates], tables: int) -> str:
    room = "einen Tisch" if tables == 1 else f"{tables} Tische"
    sizes = sorted({len(mates.ids) for mates in crowded})
    players = f"{sizes[0]} bis {sizes[-1]}" if sizes[1:] else str(sizes[0])
    who = f"{_named(crowded[0])} lässt"
    if crowded[1:]:
        who, players = listed([f"„{x.name}“" for x in crowded]) + " lassen", f"jeweils {players}"
    return f"{who} sich nicht ganz trennen: Es gibt nur {room} für {players} Spieler."


def _club_line(met: list[Meeting]) -> str:
    numbers = list(dict.fromkeys(str(one.table) for one in met))
    if not numbers:
        return ""
    few = len(numbers) <= _MOST_CLUB_TABLES
    where = f"Tisch {listed(numbers)}" if few else f"{len(numbers)} Tischen"
    return f"An {where} sitzen Spieler desselben Vereins zusammen."
