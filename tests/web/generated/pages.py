"""The requests that a page offers: its links, and its forms with each of their buttons."""

from collections import defaultdict
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urlencode, urljoin

from tests.web.generated.request import Request
from tests.web.visiting import HOME


@dataclass
class _Form:
    tag: dict = field(default_factory=dict)
    sent: list = field(default_factory=list)
    offered: list = field(default_factory=list)
    buttons: list = field(default_factory=list)


class Page(HTMLParser):
    def __init__(self, request, response):
        super().__init__()
        self._address = (
            f"{urljoin(HOME, request.path)}?{urlencode(request.query, errors='replace')}"
        )
        self._links, self._forms = [], defaultdict(_Form)
        self._open = self._select = self._textarea = None
        if response.mimetype == "text/html" and not response.content_encoding:
            self.feed(response.text)

    def links(self):
        addresses = (urljoin(self._address, link) for link in self._links)
        return [Request.to("GET", address) for address in addresses if address.startswith(HOME)]

    def forms(self):
        return [
            self._submitted(form, button)
            for form in self._forms.values()
            for button in form.buttons or [{}]
            if form.tag.get("method") != "dialog"
        ]

    def _submitted(self, form, button):
        address = urljoin(self._address, button.get("formaction") or form.tag.get("action") or "")
        pressed = [(button["name"], button.get("value") or "")] if "name" in button else []
        sent, offered = (*form.sent, *pressed), tuple(form.offered)
        if (button.get("formmethod") or form.tag.get("method") or "").lower() == "post":
            return Request.to("POST", address, form=sent, offered=offered)
        return Request.to("GET", address, query=sent, offered=offered)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if link := given.get("href") or given.get("src"):
            self._links.append(link)
        if tag == "form":
            self._open = given.get("id") or self.getpos()
            self._forms[self._open].tag = given
        elif owner := given.get("form") or self._open:
            self._control(self._forms[owner], tag, given)

    def _control(self, form, tag, given):
        name, value = given.get("name"), given.get("value") or ""
        if tag == "button" and given.get("type", "submit") == "submit":
            form.buttons.append(given)
        elif tag == "select":
            self._select = name
        elif tag == "option" and self._select:
            form.offered.append((self._select, value))
            if "selected" in given or self._select not in dict(form.sent):
                form.sent = [pair for pair in form.sent if pair[0] != self._select]
                form.sent.append((self._select, value))
        elif tag == "textarea" and name:
            self._textarea = form
            form.sent.append((name, ""))
        elif tag == "input" and name:
            unticked = given.get("type") in ("checkbox", "radio") and "checked" not in given
            (form.offered if unticked else form.sent).append((name, value))

    def handle_data(self, data):
        if self._textarea:
            name, text = self._textarea.sent.pop()
            self._textarea.sent.append((name, text + data))

    def handle_endtag(self, tag):
        self._textarea = None
        if tag == "form":
            self._open = None
