"""What the roster and a player's form say about registrations."""

from app.rules.competition import Player, Roster, by_name
from app.rules.registration import distinct
from app.rules.teams import TEAM_KINDS, teams_of
from app.rules.words import signed


def described(player: Player) -> str:
    """Such as "Nr. 7 · SC Kiel · Tandem 3 · Damen · bezahlt"."""
    parts = [
        f"Nr. {player.number}" if player.number else "",
        player.club,
        _titled("Mannschaft", player.team),
        _titled("Tandem", player.tandem),
        *player.categories,
        "bezahlt" * player.paid,
        "Gast" * player.guest,
        "spielt nicht mehr mit" * player.left,
    ]
    return " · ".join(filter(None, parts))


def odd_tandems(roster: Roster) -> list[tuple[str, list[Player]]]:
    """The tandems that have not exactly two players who still play, each with its name."""
    tandems = teams_of((player for player in roster if not player.left), "tandem")
    return [(_titled("Tandem", one[0].tandem), one) for one in tandems if len(one) != 2]


def unnumbered(roster: Roster) -> list[Player]:
    """Those who still play and have no start number, by name."""
    return by_name(player for player in roster if not (player.number or player.left))


def suggestions(roster: Roster) -> dict[str, list[tuple[str, str]]]:
    """For the fields of club, team and tandem: the names in use, each with a hint."""
    found = {"club": [(club, "") for club in sorted(distinct(one.club for one in roster))]}
    for kind in TEAM_KINDS:
        # The smallest first, since that is where a player is missing.
        teams = sorted(teams_of(roster, kind), key=len)
        found[kind] = [(getattr(t[0], kind), ", ".join(one.name for one in t[:4])) for t in teams]
    return found


def adjusted(player: Player) -> str:
    """Such as "2 Einträge, zusammen −150 Punkte", or nothing."""
    count, total = len(player.adjustments), sum(one.points for one in player.adjustments)
    if not count:
        return ""
    return f"{'1 Eintrag,' if count == 1 else f'{count} Einträge, zusammen'} {signed(total)} Punkte"


def _titled(kind: str, name: str) -> str:
    return name if not name or kind.lower() in name.lower() else f"{kind} {name}"
