"""A link as people paste it: within a message, wrapped by a mail program, or missing its start."""

import re
from urllib.parse import unquote

from wtforms import Form, StringField

from app.language import joined, phrase

_TOKEN = re.compile(r"(?<![0-9a-f])[0-9a-f]{32}(?![0-9a-f])")
# After one of our paths, the next word may follow without a space.
_AFTER_PATH = re.compile(
    r"/(?:liste|ansehen|einbetten|turnier|tabelle|runde|lists|competitions|groups)/([0-9a-f]{32})"
)
_BEGUN = re.compile(r"/(?:liste|ansehen|einbetten|turnier|tabelle|runde)/")
# What a line break leaves in a link: spaces, a quotation's marks, soft hyphens and the like.
_BREAKS = re.compile(r"[\s>=\u00ad\u200b-\u200f\u2060]")


def tokens_in(pasted: str) -> list[str]:
    """Whatever in the text may be a token of ours. Those that follow our paths come first."""
    text = _unquoted(pasted)
    return list(dict.fromkeys(_AFTER_PATH.findall(_BREAKS.sub("", text)) + _TOKEN.findall(text)))


def _unquoted(pasted: str) -> str:
    """Unquoted twice: mail services wrap a link in a redirect, and again on forwarding."""
    return unquote(unquote(pasted)).lower()


class PastedLinkForm(Form):
    link = StringField(phrase("Link zur Liste oder zum Turnier"))
    # Each token costs three database queries. A message with all the links of a table has fewer.
    most_tokens = 12

    @property
    def tokens(self) -> list[str]:
        return tokens_in(self.link.data or "")[: self.most_tokens]

    def refuse(self, own_host: str) -> None:
        """Sets the field's error to the likely reason why none of the tokens was valid."""
        self.link.errors = [joined(": ", [phrase("Link"), self._cause(own_host)])]

    def _cause(self, own_host: str) -> str:
        unbroken = _BREAKS.sub("", _unquoted(self.link.data or ""))
        if not unbroken:
            return phrase("Bitte erst den Link in das Feld einfügen.")
        if "/geraet" in unbroken:
            return phrase(
                "Diese Liste liegt nur in dem Browser, in dem sie begonnen wurde. "
                "Dort lässt sie sich unter „Teilen“ teilen oder als Datei speichern."
            )
        if not _AFTER_PATH.search(unbroken) and _BEGUN.search(unbroken):
            return phrase("Sein Ende fehlt. Bitte den ganzen Link kopieren.")
        if not self.tokens:
            return phrase("Darin steht kein Link zu einer Liste oder einem Turnier.")
        if "://" in unbroken and own_host.lower() not in unbroken:
            return phrase(
                "Er gehört nicht zu %(host)s. Bitte direkt im Browser öffnen.", host=own_host
            )
        return phrase("Er gilt nicht mehr. Er wurde ersetzt, oder sein Ziel wurde gelöscht.")
