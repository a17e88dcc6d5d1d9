"""Someone with a group's writing link, who fills in its forms as they are served."""

import re

from tests.web.generated.pages import Page
from tests.web.generated.request import Request


class Writer:
    def __init__(self, client, circle):
        self.client, self._home = client, f"/runde/{circle.token}/"

    def get(self, path):
        return self.client.get(self._home + path, follow_redirects=True)

    def send(self, page, button, typed=None, times=1):
        """Presses the button whose words begin so. `page` is a path, or an earlier answer."""
        page = self.get(page) if isinstance(page, str) else page
        for markup in re.findall(r"(?s)<form.*?</form>", page.text):
            buttons = re.findall(r'(?s)<button(?![^>]*type="button").*?</button>', markup)
            for index, own in enumerate(buttons):
                if re.sub(r"<[^>]*>", "", own).strip().startswith(button):
                    form = Page(Request("GET", page.request.path), _Markup(markup)).forms()[index]
                    return self._sent(form, typed or {}, times)
        raise AssertionError(f"No button begins with {button!r}.")

    def _sent(self, form, typed, times):
        fields = {}
        for name, value in (*form.form, *form.query):
            fields.setdefault(name, []).append(value)
        place = "data" if form.method == "POST" else "query_string"
        sending = {"method": form.method, place: fields | typed, "follow_redirects": True}
        return [self.client.open(form.path, **sending) for _ in range(times)][-1]


class _Markup:
    mimetype, content_encoding = "text/html", None

    def __init__(self, text):
        self.text = text
