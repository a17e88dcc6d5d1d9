"""The name of a club, team or tandem, as people write it."""

import re
from collections.abc import Mapping

from app.rules.competition import Roster
from app.rules.teams import TeamKind
from app.spreadsheets.cells import key

_PARTNER = r"(?:tandem|partner(?:in)?|tandempartner(?:in)?|mitspieler|mannschaft|team|verein)"
_NONE = re.compile(
    rf"(?:noch )?(?:(?:ohne|kein(?:e[rns]?)?|sucht?|suche)(?: noch)?(?: einen?)?(?: {_PARTNER})?"
    r"|offen|unklar|unbekannt|niemand|fehlt(?: noch)?|folgt|nicht bekannt)"
    rf"|(?:{_PARTNER} |wird (?:noch )?)(?:gesucht|offen|(?:zu|aus)?gelost|zugeteilt)|gesucht"
    r"|einzel(?:spieler(?:in)?|starter(?:in)?)?|allein(?:e)?|solo|noch frei|vereinslos|egal"
    r"|(?:still )?(?:no|needs?|looking(?: for)?)(?: a)?(?: (?:partner|tandem|team|club))?"
    r"|(?:partner |team )?(?:wanted|needed)|none|nobody|open|unknown|single|alone|individual"
    r"|nein|false|falsch|0|n[./]? ?[na]|k\. ?a|tb[ad]|[-?/_.… ]*"
)
_KIND = re.compile(r"^(?:tandem|mannschaft|team)(?![^\W\d])[ .:-]*(?:n[ro]\b\.? ?|#)?(?=.)")


def unless_none(text: str) -> str:
    """Empty for a placeholder such as "sucht noch" or "?", which would unite strangers."""
    return "" if _NONE.fullmatch(key(text)) else text


def team_key(name: str) -> str:
    """Equal for "12", "012" and "Tandem 12"."""
    return _KIND.sub("", name.casefold()).lstrip("0")


def united(roster: Roster, kind: TeamKind, wanted: Mapping[str, str]) -> dict[str, str]:
    """The `wanted` names by player id, each spelled as the team's other players have it."""
    kept = (getattr(player, kind) for player in roster if player.id not in wanted)
    spellings: dict[str, str] = {}
    for name in filter(None, (*kept, *wanted.values())):
        spellings.setdefault(team_key(name), name)
    spelled = {own: name and spellings[team_key(name)] for own, name in wanted.items()}
    # Letter case makes no other team, and must stay open to correction.
    return {
        own: name if name.casefold() == spelled[own].casefold() else spelled[own]
        for own, name in wanted.items()
    }
