"""What a series' page says about teammates and clubmates who share a table."""

from dataclasses import dataclass

from app.language import ngettext, pgettext, phrase, t, translated
from app.rules.mates import Mates, Meeting, avoidable, meetings
from app.rules.seating import table_sizes
from app.rules.words import listed
from app.store import StoredCompetition, StoredSeries

_KINDS = {"team": phrase("Mannschaft"), "tandem": phrase("Tandem")}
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
    return SeatedMates(
        heading=_heading({one.mates.kind for one in teams}),
        told=lines[:_MOST_TOLD],
        folded=lines[_MOST_TOLD:],
        reason=_reason(list(crowded), len(tables)) if crowded else "",
        avoidable=avoidable(teams, most),
        only_by_hand=not avoidable(teams, drawn),
        clubs=_club_line(clubs),
    )


def _heading(kinds: set[str]) -> str:
    if "tandem" not in kinds:
        return t("Hier sitzen Spieler einer Mannschaft am selben Tisch")
    if "team" not in kinds:
        return t("Hier sitzen Spieler eines Tandems am selben Tisch")
    return t("Hier sitzen Spieler einer Mannschaft oder eines Tandems am selben Tisch")


def _named(mates: Mates) -> str:
    kind, name = translated(_KINDS[mates.kind]), t("„%(name)s“", name=mates.name)
    return name if kind.casefold() in mates.name.casefold().split() else f"{kind} {name}"


def _lines(met: list[Meeting], names: dict[str, str]) -> list[str]:
    """Players who share both a team and a tandem get one line."""
    shared: dict[tuple[int, tuple[str, ...]], list[str]] = {}
    for table, mates, ids in met:
        shared.setdefault((table, ids), []).append(_named(mates))
    return [
        t(
            "Tisch %(table)s: %(players)s (%(teams)s)",
            table=table,
            players=listed([names[player] for player in ids]),
            teams=", ".join(named),
        )
        for (table, ids), named in shared.items()
    ]


def _reason(crowded: list[Mates], tables: int) -> str:
    sizes = sorted({len(mates.ids) for mates in crowded})
    players = str(sizes[0])
    if sizes[1:]:
        players = pgettext("range", "%(first)s bis %(last)s", first=sizes[0], last=sizes[-1])
    if not crowded[1:]:
        return ngettext(
            "%(team)s lässt sich nicht ganz trennen: "
            "Es gibt nur einen Tisch für %(players)s Spieler.",
            "%(team)s lässt sich nicht ganz trennen: "
            "Es gibt nur %(num)s Tische für %(players)s Spieler.",
            tables,
            team=_named(crowded[0]),
            players=players,
        )
    return ngettext(
        "%(teams)s lassen sich nicht ganz trennen: "
        "Es gibt nur einen Tisch für jeweils %(players)s Spieler.",
        "%(teams)s lassen sich nicht ganz trennen: "
        "Es gibt nur %(num)s Tische für jeweils %(players)s Spieler.",
        tables,
        teams=listed([t("„%(name)s“", name=one.name) for one in crowded]),
        players=players,
    )


def _club_line(met: list[Meeting]) -> str:
    numbers = list(dict.fromkeys(str(one.table) for one in met))
    if not numbers:
        return ""
    if len(numbers) > _MOST_CLUB_TABLES:
        return t(
            "An %(count)s Tischen sitzen Spieler desselben Vereins zusammen.", count=len(numbers)
        )
    return ngettext(
        "An Tisch %(tables)s sitzen Spieler desselben Vereins zusammen.",
        "An Tisch %(tables)s sitzen Spieler desselben Vereins zusammen.",
        len(numbers),
        tables=listed(numbers),
    )
