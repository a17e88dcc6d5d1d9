"""A Preisskat whose results a test states outright, and the forms of its pages on prizes."""

import re
from functools import partial
from html import unescape

from app.documents.competition import SeriesPlan
from app.rules import HouseRules, Totals
from app.rules.competition import Terms
from app.store.competitions import desk
from tests.web.competitions.organiser.conftest import Fields, Organiser
from tests.web.visiting import words

EIGHT = ["Anna", "Bernd", "Carla", "Dieter", "Emil", "Frieda", "Gustav", "Heike"]


class PrizeDesk(Organiser):
    """In plain game points. A lost game costs 50 cents."""

    def __init__(self, client, store, names=EIGHT, **terms):
        self.client, self.store = client, store
        usual = {"title": "Herbstskat", "scoring": "plain", "rounds": 1}
        terms = Terms(rules=HouseRules(loss_fee_cents=(50,)), **usual | terms)
        self.token = store.competitions.create(terms, names).edit_token

    def note(self, names, **details):
        ids = self.ids
        changes = {ids[name]: details for name in names}
        self.store.competitions.change(self.token, "note", lambda it: desk.note(it, changes))
        return self

    def pay(self, names=None):
        return self.note(names or self.ids, paid=True)

    def play(self, *points):
        """A series in the roster's order, with one game each. Tables without points stay empty."""
        names = list(self.ids)
        tables = tuple(tuple(names[at : at + 4]) for at in range(0, len(names), 4))
        plan = SeriesPlan(seating="hand", tables=tables)
        number = self.store.competitions.add_series(self.token, plan).number
        for table in range(len(points) // 4):
            self.correct(number, table + 1, *points[4 * table : 4 * table + 4])
        return self

    def correct(self, series, table, *points):
        totals = [Totals(game_points=one, won=int(one > 0), lost=int(one < 0)) for one in points]
        self.store.competitions.set_totals(self.token, series, table, totals)

    def words(self, path):
        return words(self.get(path))

    def link(self, path, label):
        """The address of the first link whose words begin so, below the organiser's."""
        for address, inner in re.findall(
            r'(?s)<a [^>]*href="([^"]+)"[^>]*>(.*?)</a>', self.get(path).text
        ):
            if _text(inner).startswith(label):
                return unescape(address).removeprefix(f"/turnier/{self.token}")
        raise AssertionError(f"No link {label} on {path}")

    def opened(self, page, label="Speichern"):
        """A function that sends the first form with such a button, of a path or a response."""
        html = self.get(page).text if isinstance(page, str) else page.text
        for action, form in re.findall(r'(?s)<form [^>]*action="([^"]+)"(.*?)</form>', html):
            for attributes, inner in re.findall(r"(?s)<button([^>]*)>(.*?)</button>", form):
                if _text(inner).startswith(label):
                    fields = Fields(f"<form {form}<input {attributes}>").sent
                    if chosen := re.search(r'<option selected value="([^"]*)"', form):
                        fields["contest"] = unescape(chosen[1])
                    return partial(self._post, unescape(action), fields.to_dict())
        raise AssertionError(f"No button {label}")

    def _post(self, action, fields, **typed):
        return self.client.post(action, data=fields | typed)

    def send(self, page, label="Speichern", **typed):
        return self.opened(page, label)(**typed)

    def then(self, response):
        """The words of the page that a post leads to."""
        return self.words(self.led_to(response))


def _text(markup):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())
