from html.parser import HTMLParser
from urllib.parse import urlsplit

import pytest
from werkzeug.datastructures import MultiDict

from app.documents.competition import SeriesPlan
from app.rules import HouseRules
from app.rules.competition import Terms

NAMES = ["Anna", "Bernd", "Carla", "Dieter", "Emil", "Frieda", "Gustav"]


class Fields(HTMLParser):
    """What a page's inputs would send as they stand."""

    def __init__(self, html):
        super().__init__()
        self.sent = MultiDict()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        unticked = given.get("type") in ("checkbox", "radio") and "checked" not in given
        if tag == "input" and "name" in given and not unticked:
            self.sent.add(given["name"], given.get("value") or "")


class Organiser:
    """Seven players, and the organiser's pages below his link."""

    def __init__(self, client, store):
        self.client, self.store = client, store
        terms = Terms(title="Herbstskat", rounds=1, rules=HouseRules(loss_fee_cents=(50,)))
        self.token = store.competitions.create(terms, NAMES).edit_token

    @property
    def stored(self):
        return self.store.competitions.open(self.token)

    @property
    def ids(self):
        return {player.name: player.id for player in self.stored.roster}

    def seat(self):
        """Anna to Dieter at table 1, for four deals, and the other three at table 2."""
        plan = SeriesPlan(seating="hand", tables=(tuple(NAMES[:4]), tuple(NAMES[4:])))
        return self.store.competitions.add_series(self.token, plan)

    def table(self, number=1):
        return self.stored.series[0].table(number)

    def result(self, number=1):
        return self.store.open(self.table(number).view_token).result

    def phone(self, deal, number=1):
        return self.client.post(f"/api/v1/lists/{self.table(number).edit_token}/deals", json=deal)

    def set_clock(self, minutes):
        address = f"/api/v1/competitions/{self.token}/series/1"
        assert self.client.patch(address, json={"clock": {"minutes": minutes}}).status_code == 200

    def get(self, path=""):
        return self.client.get(f"/turnier/{self.token}{path}")

    def form(self, path):
        return Fields(self.get(path).text).sent

    def post(self, path, form=None, **changes):
        """The page's form as it stands, or `form`, with `changes`."""
        data = MultiDict(self.form(path) if form is None else form)
        for name, value in changes.items():
            data.setlist(name, value if isinstance(value, list) else [value])
        return self.client.post(f"/turnier/{self.token}{path}", data=data)

    def led_to(self, response):
        assert response.status_code == 303, response.text
        address = urlsplit(response.location)
        return f"{address.path.removeprefix(f'/turnier/{self.token}')}?{address.query}"


@pytest.fixture
def organiser(client, store):
    return Organiser(client, store)
