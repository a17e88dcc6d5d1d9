"""The words that people write into their tables: in cells, over columns and before rows."""

import re
from functools import lru_cache
from typing import Literal

from app.spreadsheets.cells import as_number, key
from app.spreadsheets.homemade.dates import looks_like_a_date

Kind = Literal["nothing", "number", "date", "mark", "word", "broken"]
"""A mark says that all passed or that someone sat out. Broken is a number that cannot count."""

_PASSED = re.compile(
    r"(alle )?(ein|weg)?(gepa(ss)t|passen)|pass|passe|eingemischt|eing|e\.p"
    r"|(all )?passed( in| out)?|all pass"
)
_NOTHING = re.compile(r"-*|/|0+([.,]0+)?")
# An error such as #WERT!, a fraction, an amount, or a slip of the finger such as 2x7.
_BROKEN = re.compile(r"#.*[!?]|#n/?[av]|[-+]?[.,]?\d[\d\W]*(?:[a-z][\d\W]*)?")
_SUM = re.compile(
    r"(gesamt|end|zwischen|spiel|jahres|monats|tages|abend)?-?"
    r"(summen?|ergebnis|stand|punkte|punktzahl|punktestand|wertung)"
    r"|gesamt|insgesamt|(sub)?totals?|sum|saldo|übertrag|σ|∑|resultat|final|result|score"
    r"|(grand|running|final|total|game) ?(total|score|result|points)|points|overall|balance"
    r"|carry.?over|carried( over)?|brought( forward)?"
)
_FIRST_WORD = re.compile(r"(?i)(?:grand|running) total|game points|carry.?over|[^\W\d]+|∑")
_CARRIED = re.compile(
    r"übertrag|vortrag|vorjahr|anfangsstand|start(wert|punkte)?|carry(-?over)?|carried|brought"
)
_SEEGER = re.compile(
    r"[x×*] ?(50|40|30|24)\b|\b(50|40|30|24) ?[x×*]|gegner|mitspieler|seeger"
    r"|opponent|defen([cs]e|der)"
)
_FOOTER = re.compile(
    r"gew(onnen|\b)|verl(oren|\b)|\b(platz|platzierung|rang|spiele|siege|geld|euro|dollar|chf|kasse|abende"
    r"|anzahl|teilnahmen|teilnehmer|differenz|abstand|quote|maximum|minimum|average|anwesend"
    r"|won|lost|rank|pluspunkte|minuspunkte|tische|gespielt|dabei|start-?(nr|nummer)"
    r"|place|games|wins|losses|money|kitty|evenings|count|difference|avg|played|attended"
    r"|highest|lowest|(best|worst) (game|score|evening)"
    r"|(beste|höchste|schlechteste|niedrigste)[rs]?)\b"
    r"|schnitt\b|mittelwert|zahlen\b|[€$£ø⌀∅%]"
)

# Titles, as `title_word` writes them. Where a table has several of one tuple, the first counts.
DATE = (
    *("datum", "date", "spieldatum", "termin", "spieltag", "spielabend", "abend", "tag", "wann"),
    *("gamedate", "matchday", "evening", "night", "day", "when"),
)
PERIOD = ("monat", "jahr", "saison", "month", "year", "season")
FIRST_NAME, LAST_NAME = ("vorname", "firstname"), ("nachname", "lastname", "surname")
NAME = (
    *("alleinspieler", "spieler", "spielerin", "spielername", "name", "teilnehmer", "mitglied"),
    *("mitspieler", "solist", "wer", "declarer", "soloist", "player", "playername"),
    *("participant", "member", "who", *FIRST_NAME, *LAST_NAME),
)
VALUE = ("spielwert", "wert", "gamevalue", "value")
WON = (
    *("gewonnen", "gew", "sieg", "ergebnis", "won", "gew/verl", "gewonnen/verloren", "g/v"),
    *("win", "wins", "result", "outcome", "won/lost", "wonorlost", "win/loss", "w/l"),
)
LOST = ("verloren", "verl", "lost", "loss", "losses")
POINTS = (
    *("tagespunkte", "tagesergebnis", "abendergebnis"),
    *("eintrag", "punkte", "pkt", "entry", "points", "pts", "score"),
    *("ergebnis", "resultat", "endergebnis", "result", "finalscore"),
    *("gesamtpunkte", "gesamt", "summe", "totalpoints", "total", "sum"),
    *("spielpunkte", "punktzahl", "gamepoints", "+", "plus", "pluspunkte", "pluspoints"),
)
MINUS = ("-", "minus", "minuspunkte", "minuspoints")

# Titles that are as likely to be someone's name. The cells below them decide.
_MAYBE_A_NAME = re.compile(
    r"bock|tag|geber|abend|ort|zeit|tisch|runde|spieler|farbe|platz|rang|sieg"
    r"|hand|schneider|schwarz|kontra|re|herz|kreuz|pik|karo|grand|null|no|pass|passe|won|kasse"
    r"|name|stand|wert|day|dealer|win|cash"
)
_NO_NAME = re.compile(
    r"(lfd|spiel|start|tisch)?(nr|nummer)\d*|#|id|spiele?|spielart|spieltyp|(grund|reiz)wert|gereizt"
    r"|reizung|gebot|spitzen|buben|mit|ohne|mit/ohne|augen|stiche|faktor|multiplikator|stufen?"
    r"|ouvert|offen|überreizt|(schneider|schwarz)?(angesagt|ang)|contra|ramsch|(bock|ramsch)runde"
    r"|durchmarsch|jungfrau|geschoben|schieben|uhrzeit|wochentag|woche|kw|serien?|liste|abende"
    r"|einsatz|geld|euro|dollar|chf|[€$£]|betrag|pott|differenz|kontrolle|prüfsumme|(durch)?schnitt|mittel(wert)?|ø"
    r"|gewertet|anzahl|verein|gastgeber|sieger|gewinner|verlierer|vorhand|mittelhand|hinterhand"
    r"|dauer|einnahmen?|ausgaben?|(kassen)?bestand|beitrag|beiträge|startgeld|verlustgeld"
    r"|games?|round|bid|notes?|rank|average|preisgeld|pl|lfd|reizen(bis)?|reizhöhe"
    r"|(be|an)merkung(en)?|notiz(en)?|kommentare?|hinweise?|info|unnamed:\d+|spalte\d+"
    r"|(game|deal|start|table|player)?(number|num)|(game|deal|start|table|player)no|deals?|gametype"
    r"|basevalue|suit|clubs|spades|hearts|diamonds|matadors|jacks|with|without|with/without|tricks"
    r"|cardpoints|factor|multiplier|levels?|open|overbid|(schneider|schwarz)?announced|pushed"
    r"|(bock|ramsch)round|time|weekday|week|series|evenings|table|seat|place|location|host|club"
    r"|team|stakes?|money|kitty|amount|(entry|loss)fee|fees|dues|prize(money)?|difference|check"
    r"|avg|count|counted|winner|loser|(fore|middle|rear)hand|comments?|remarks?|column\d+"
)
_ROUND = (
    r"serie|liste|runde|spiel|spieltag|abend|durchgang|tag|woche|kw|[sr]"
    r"|series|list|round|game|deal|(match)?day|evening|night|session|week"
)
_NUMBERED = re.compile(rf"({_ROUND})?\d{{1,3}}(st|nd|rd|th)?({_ROUND})?")
_SITS_OUT = (
    *("x", "*", "•", "geber", "gibt", "abwesend", "fehlt", "krank", "urlaub"),
    *("dealer", "deals", "out", "sits out", "absent", "away", "sick", "vacation"),
)
_KNOWN = frozenset((*DATE, *PERIOD, *NAME, *VALUE, *WON, *LOST, *POINTS, *MINUS))
# Most cells of a long table repeat.
_remembered = lru_cache(maxsize=1024)


@_remembered
def kind(cell: str) -> Kind:
    if not cell:
        return "nothing"
    if as_number(cell) is not None:
        return "number"
    if is_nothing(cell):
        return "nothing"
    if says_passed(cell) or sits_out(cell):
        return "mark"
    if looks_like_a_date(cell):
        return "date"
    return "broken" if _BROKEN.fullmatch(cell.casefold().replace("−", "-")) else "word"


@_remembered
def says_passed(text: str) -> bool:
    return bool(_PASSED.fullmatch(key(text)))


def sits_out(text: str) -> bool:
    return key(text) in _SITS_OUT


@_remembered
def is_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(key(text)))


def says_ramsch(text: str) -> bool:
    return key(text).startswith(("ramsch", "schieberamsch", "durchmarsch"))


def says_sum(text: str) -> bool:
    return bool(_SUM.fullmatch(key(text).removesuffix(" gesamt")))


@_remembered
def begins_with_sum(label: str) -> bool:
    """Also "Summe 2025" and "= Endergebnis"."""
    return any(map(says_sum, _FIRST_WORD.findall(label)[:1]))


def says_carried(label: str) -> bool:
    """Whether the row holds points from before the table."""
    return bool(_CARRIED.fullmatch(key(label).partition(" ")[0]))


def says_seeger(label: str) -> bool:
    """Whether it is a row of Seeger-Fabian's bonuses."""
    return bool(_SEEGER.search(key(label)))


def says_footer(label: str) -> bool:
    """Whether the row holds something else about each player than points, such as his place."""
    return bool(_FOOTER.search(key(label)))


@_remembered
def title_word(title: str) -> str:
    """A column's title for comparison: without blanks, dots and an addition such as (ja/nein)."""
    bare = key(re.sub(r"(?i)[(\[].*|ja ?/ ?nein|j/n|yes ?/ ?no|\by/n", "", title))
    return re.sub(r"[ ._-]", "", bare) or bare


def is_numbered(title: str) -> bool:
    """Whether it is a title such as "3", "Serie 2" or "1. Spieltag"."""
    return bool(_NUMBERED.fullmatch(title_word(title)))


def may_be_a_name(title: str) -> bool:
    """Whether it is a word of ours that is also a surname, such as Bock or Schneider."""
    return bool(_MAYBE_A_NAME.fullmatch(title_word(title)))


@_remembered
def is_a_name(title: str) -> bool:
    """Whether it has letters, and is no word that we know as the title of something else."""
    word = title_word(title)
    known = word in _KNOWN or _NO_NAME.fullmatch(word) or may_be_a_name(title)
    return any(map(str.isalpha, title)) and not (known or says_sum(word) or says_passed(title))


def could_name_a_player(title: str) -> bool:
    return may_be_a_name(title) or (kind(title) == "word" and is_a_name(title))
