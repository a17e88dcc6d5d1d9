"""The header of a table of players: what each column holds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from app.language import t
from app.spreadsheets.cells import FileLine, quoted

# Each pattern is matched against a title without its blanks and punctuation.
_IN_A_UNIT = r"(?:in)?(?:euro?|usd|cad|aud|nad|nzd|dollars?|chf|fr|franken|gbp|pfund|pln|dkk|zar)"
_ROLES = {
    "name": r"namen?|spielername|teilnehmername|namedes(?:spielers|teilnehmers)"
    r"|vor(?:und|u)(?:nach|zu)name|vorname(?:und|u)?(?:nach|zu)?name|(?:nach)?name(?:und|u)?vorname"
    r"|names|(?:full|player|participant)s?name|first(?:name)?(?:and)?lastname",
    "player": r"(?:spieler|teilnehmer)(?:in|innen)?|players?|participants?",
    "several": r"(?:spieler(?:in)?|teilnehmer|name|partner|player)[1-8]",
    "first": r"vornamen?|rufname|firstname|givenname|forename",
    "last": r"(?:nach|familien|zu)namen?|lastname|surname|familyname",
    "number": r"st(?:art)?(?:nr|nummer|karte)|(?:start(?:ing)?|player)(?:no|number)|playercard",
    "row": r"nr|nummer|no|(?:lfde?|laufende|teilnehmer|spieler|tn)(?:nr|nummer)|number",
    "club": r"(?:skat)?(?:verein|[ck]lub)(?:s?name)?(?:(?:oder|bzw)?(?:wohn)?ort)?|ortverein",
    "team": r"(?:mannschaft|team)(?:s?(?:name|nr|nummer|no|number))?",
    "tandem": r"tandem(?:name|nr|nummer|mit|no|number|with)?|(?:tandem)?partner(?:in)?",
    "categories": r"kat(?:egorien?)?|(?:alters|wertungs)?klasse|(?:sonder)?wertung"
    r"|categor(?:y|ies)|class|division|agegroup",
    "paid": rf"(?:startgeld|hat)?(?:bez(?:ahlt)?|gezahlt)(?:am|janein|x|{_IN_A_UNIT})?"
    rf"|(?:(?:entry)?fee|has|amount|date)?paid(?:on|yesno|yn|{_IN_A_UNIT})?",
    "fee": rf"(?:startgeld|(?:entry)?fee)(?:{_IN_A_UNIT})?|startgebühr",
    "Damen": r"damen?(?:wertung)?|frauen|women|ladies",
    "Herren": r"herren|men",
    "Jugend": r"jugend(?:liche?r?|wertung)?|youth",
    "Junioren": r"junior(?:en|s)?",
    "Senioren": r"senior(?:in|en|s)?(?:wertung)?",
    "other": r"e?mail(?:adresse)?|tel(?:efon)?(?:nr|nummer)?|handy|mobil|(?:wohn)?ort|plz"
    r"|strasse|adresse|bemerkung(?:en)?"
    r"|(?:email)?address|(?:tele|cell)?phone(?:no|number)?|mobile|city|town|zip|notes?|comments?",
}
_PATTERNS = {role: re.compile(pattern) for role, pattern in _ROLES.items()}
_NAMING = ("name", "player", "several", "first", "last")
# The first role counts as the second, unless the table has a column for that one.
_STAND_INS = {"player": "name", "row": "number"}
_LONGEST_TITLE = 60


@dataclass(frozen=True)
class Header:
    line: FileLine
    columns: Mapping[str, int]
    """The index of each column that is read, by its role. Names are in `names`."""
    names: tuple[tuple[int, ...], ...]
    """For each player of a row, the columns whose cells make up his name."""

    def title(self, role: str) -> str:
        return self.line.at(self.columns.get(role))

    @property
    def read(self) -> list[int]:
        return sorted({*self.columns.values(), *(at for name in self.names for at in name)})


def likeness(line: FileLine) -> int:
    """How many titles of the row are known, or 0 if it is no header."""
    roles = [_role(cell) for cell in line.filled]
    known = [role for role in roles if role]
    if set(known).isdisjoint(_NAMING):
        return 0
    # "Spieler 1" may be somebody's name, and "Teilnehmer" may begin a title.
    if set(known) <= {"several"} or known == ["player"]:
        return 0
    return len(known)


def check_named(line: FileLine) -> None:
    """Refuses a row that is a header, except that no title in it means the name."""
    if len({"number", "row", "club", "team", "tandem", "paid"} & set(map(_role, line.cells))) > 1:
        raise line.refusal(t("In der Kopfzeile fehlt eine Spalte „Name“."))


def header_of(line: FileLine) -> Header:
    """Raises RuleError if two columns claim to hold the same."""
    roles = [_role(cell) for cell in line.cells]
    for stand_in, role in _STAND_INS.items():
        wanted = "" if role in roles else role
        roles = [wanted if one == stand_in else one for one in roles]
    columns: dict[str, int] = {}
    for index, role in enumerate(roles):
        if role not in ("", "other", "several") and columns.setdefault(role, index) != index:
            one, other = quoted(line.at(columns[role])), quoted(line.at(index))
            raise line.refusal(
                t(
                    "Die Spalten %(one)s und %(other)s meinen dasselbe. Bitte eine umbenennen. "
                    "Stehen zwei Listen nebeneinander, bitte untereinander setzen.",
                    one=one,
                    other=other,
                )
            )
    if "paid" in columns:
        columns.pop("fee", None)
    name, first, last = (columns.pop(role, None) for role in ("name", "first", "last"))
    # "Name" is the surname beside "Vorname", and the first name beside "Nachname".
    parts = tuple(at for at in (first, name, last) if at is not None)
    if first is not None and last is not None:
        parts = (first, last)
    several = tuple((index,) for index, role in enumerate(roles) if role == "several")
    names = (parts, *several) if parts else several
    if len(names) > 1:
        # The number of such a row is its tandem's or team's, and no start number.
        columns.pop("number", None)
    return Header(line, columns, names)


@lru_cache(maxsize=1024)
def _role(title: str) -> str:
    if len(title) > _LONGEST_TITLE:
        return ""
    if title == "#":
        return "row"
    letters = re.sub(r"[\W_]", "", title.casefold())
    return next((role for role, pattern in _PATTERNS.items() if pattern.fullmatch(letters)), "")
