"""What the roster and a player's form say about registrations."""

from app.language import ngettext, t, translated
from app.rules.competition import Player, Roster, by_name
from app.rules.teams import SINGULAR, TEAM_KINDS, TeamKind, teams_of
from app.rules.words import distinct, signed
from app.web.competitions.views.contests import category_name


def described(player: Player) -> str:
    """Such as "Nr. 7 · SC Kiel · Tandem 3 · Damen · bezahlt"."""
    parts = [
        t("Nr. %(number)s", number=player.number) if player.number else "",
        player.club,
        _titled("team", player.team),
        _titled("tandem", player.tandem),
        *map(category_name, player.categories),
        t("bezahlt") * player.paid,
        t("Gast") * player.guest,
        t("spielt nicht mehr mit") * player.left,
    ]
    return " · ".join(filter(None, parts))


def odd_tandems(roster: Roster) -> list[tuple[str, list[Player]]]:
    """The tandems that have not exactly two players who still play, each with its name."""
    tandems = teams_of((player for player in roster if not player.left), "tandem")
    return [(_titled("tandem", one[0].tandem), one) for one in tandems if len(one) != 2]


def unnumbered(roster: Roster) -> list[Player]:
    """Those who still play and have no start number, by name."""
    return by_name(player for player in roster if not (player.number or player.left))


def suggestions(roster: Roster) -> dict[str, list[tuple[str, str]]]:
    """For the fields of club, team and tandem: the names in use, each with a hint."""
    found = {"club": [(club, "") for club in sorted(distinct(one.club for one in roster))]}
    for kind in TEAM_KINDS:
        # The smallest first, since that is where a player is missing.
        teams = sorted(teams_of(roster, kind), key=len)
        found[kind] = [
            (getattr(team[0], kind), ", ".join(one.name for one in team[:4])) for team in teams
        ]
    return found


def adjusted(player: Player) -> str:
    """Such as "2 Einträge, zusammen −150 Punkte", or nothing."""
    count, total = len(player.adjustments), sum(one.points for one in player.adjustments)
    if not count:
        return ""
    return ngettext(
        "%(num)s Eintrag, %(points)s Punkte",
        "%(num)s Einträge, zusammen %(points)s Punkte",
        count,
        points=signed(total),
    )


def _titled(kind: TeamKind, name: str) -> str:
    word = translated(SINGULAR[kind])
    return name if not name or word.lower() in name.lower() else f"{word} {name}"
