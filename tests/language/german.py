"""Finds German in a text that should be English."""

import re
from functools import cache
from html.parser import HTMLParser

from app.language import languages
from app.web.assets.translating import forms_of

ENGLISH = languages()["en"]
_WORD = re.compile(r"[^\W\d_]{2,}")
_NOT_WORDS = re.compile(r"%\(\w+\)s|<[^>]*>")
_ADDRESSES = re.compile(r"https?://\S+|[\w.-]+\.(?:html|js|zip|test)\b|\b[0-9a-f]{8,}\b")
# Quotation marks, dates and amounts as only German writes them.
_SIGNS = re.compile(r"[„‚]|\b[0-3]\d\.(?:0[1-9]|1[0-2])\.|\b\d\d?\.\d\d?\.\d{4}|\d,\d\d?\s?[€%]")
_CALENDAR = [
    name
    for names in (languages()["de"].locale.months, languages()["de"].locale.days)
    for name in names["format"]["wide"].values()
]
_SPOKEN_ATTRIBUTES = ("aria-label", "title", "placeholder", "alt", "label")


def _words(text):
    return {word.lower() for word in _WORD.findall(_NOT_WORDS.sub(" ", text))}


@cache
def _only_german():
    """The words that the source has, and no translation."""
    messages = [message for message in ENGLISH.catalogue if message.id]
    german = _words(
        " ".join([*_CALENDAR, *(form for one in messages for form in forms_of(one.id))])
    )
    english = _words(" ".join(form for one in messages for form in forms_of(one.string)))
    calendar = (ENGLISH.locale.months["format"]["wide"], ENGLISH.locale.days["format"]["wide"])
    return german - english - _words(" ".join(name for one in calendar for name in one.values()))


def german_in(text, typed=()):
    """Each find with the words around it. `typed` is what users wrote, which is not translated."""
    text = " ".join(_ADDRESSES.sub(" ", text).split())
    allowed = _words(" ".join(typed)) | {"deutsch"}
    finds = [
        found
        for found in _WORD.finditer(text)
        if (word := found[0].lower()) not in allowed
        and (word in _only_german() or re.search("[äöüß]", word))
    ]
    return sorted(
        {
            f"{found[0]}: {text[max(found.start() - 25, 0) : found.end() + 25]}"
            for found in [*finds, *_SIGNS.finditer(text)]
        }
    )


class Markup(HTMLParser):
    """All that a page can show or say, hidden parts too, and where it leads."""

    def __init__(self, html):
        super().__init__()
        self.parts, self.links, self.switches, self.language = [], [], [], None
        self._in_code = False
        self.feed(html)

    @property
    def text(self):
        return " ".join(self.parts)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        self._in_code = tag in ("script", "style", "textarea")
        self.parts += [given[name] for name in _SPOKEN_ATTRIBUTES if given.get(name)]
        if tag == "html":
            self.language = given["lang"]
        elif tag == "meta" and given.get("property") in ("og:title", "og:description"):
            self.parts.append(given["content"])
        elif tag == "a" and given.get("href"):
            (self.switches if "hreflang" in given else self.links).append(given["href"])

    def handle_endtag(self, tag):
        self._in_code = False

    def handle_data(self, data):
        if not self._in_code:
            self.parts.append(data)
