"""An import's preview, used as in a browser without scripts."""

import re
from html import unescape
from io import BytesIO

from tests.web.generated.pages import Page
from tests.web.generated.request import Request
from tests.web.visiting import words


class Preview:
    def __init__(self, client, path, response):
        self._client, self._path, self.response = client, path, response
        self.status, self.html, self.words = response.status_code, response.text, words(response)

    @classmethod
    def of(cls, client, data, path="/import", name="Skat.csv"):
        return cls(client, path, client.post(path, data={"file": (BytesIO(data), name)}))

    @property
    def totals(self):
        table = re.search(r'(?s)aria-label="Ergebnis".*?</table>', self.html)
        rows = re.findall(r'(?s)scope="row">([^<\n]+).*?<b>(.*?)</b>', table[0] if table else "")
        return {
            unescape(name): int(total.replace("−", "-").replace(".", "")) for name, total in rows
        }

    @property
    def fields(self):
        """What the form would post as it stands."""
        forms = Page(Request("POST", self._path), self.response).forms()
        sent = next(dict(form.form) for form in forms if "sheets" in dict(form.form))
        return {name: value for name, value in sent.items() if name not in ("update", "reset")}

    def confirmed(self, changes=None):
        form = tuple((self.fields | (changes or {})).items())
        request = Request("POST", self._path, form=form)
        return Preview(self._client, self._path, request.send(self._client))

    def updated(self, changes):
        return self.confirmed({"update": "1"} | changes)
