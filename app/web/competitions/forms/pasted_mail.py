"""The lines of a pasted mail that name no player. This is a guess, so the organiser is asked."""

import re
from collections.abc import Sequence

_GREETING = re.compile(
    r"(?:hallo|hi|hey|moin|servus|grüezi|guten (?:tag|morgen|abend)|grü(?:ß|ss) (?:gott|dich|euch)"
    r"|sehr geehrte[rs]?|hello|greetings|good (?:morning|afternoon|evening))\b"
    r"|(?:liebe[rs]?|werte[rs]?|dear) \w",
    re.IGNORECASE,
)
_CLOSING = re.compile(
    r"(?:(?:mit|und|viele[n]?|\w+(?:e|en|er|em)) ){0,3}(?:skat)?gr(?:u|ü|ue)(?:ß|ss)(?:e|en|le)?\b"
    r"|(?:mfg|lg|vg|gut blatt|danke|(?:vielen|besten|herzlichen) dank|tschüss?|tschüß|ciao"
    r"|alles gute|hochachtungsvoll|bis \w+|euer|eure|deine?"
    r"|(?:(?:with|best|kind|warm|many) ){0,2}(?:regards|wishes|thanks)|thank you|sincerely|yours"
    r"|cheers|see you|all the best|good luck)\b|best,$",
    re.IGNORECASE,
)
_HEADER = re.compile(
    r"(?:von|an|cc|betreff|gesendet|datum|aw|wg|re|fwd?|p\.?s\.?|from|to|subject|sent|date):",
    re.IGNORECASE,
)
# Words that mark a sentence. Most match only in lower case, since "Anna Ist" may be a name. "und"
# and "von" are left out, since they occur among names.
_PROSE = re.compile(
    r"\b(?:[Ii]ch|[Ww]ir|[Hh]ier|[Aa]nbei|[Bb]itte|[Ff]olgende|[Gg]esendet|ist|sind|für|habe|haben"
    r"|hat|kann|kommt|kommen|spielt|spielen|nicht|noch|auch|euch|dir|schrieb|meine[mnr]?"
    r"|I(?: am| have| will| would|['’](?:m|ll|d))|[Ww]e|[Hh]ere|[Pp]lease|[Aa]ttached|Sent from"
    r"|following|is|are|for|have|has|not|be|you|wrote|coming|playing)\b"
    r"|[:?!]$"
)
_LONGEST_SIGNATURE = 8


def chatter(lines: Sequence[str]) -> set[int]:
    """The indexes of greetings, sentences, closings and the signature. Pass no empty lines."""
    found: set[int] = set()
    for index, line in enumerate(lines):
        closing = _CLOSING.match(line)
        # A closing before the first name, such as "Gruß, Anna" above the roster, starts no
        # signature.
        if closing and len(found) < index:
            if len(lines) - index - 1 <= _LONGEST_SIGNATURE:
                return found | set(range(index, len(lines)))
            if not any(map(str.isalpha, line[closing.end() :])):
                found.add(index + 1)
        if closing or _GREETING.match(line) or _HEADER.match(line) or _PROSE.search(line):
            found.add(index)
    return found
