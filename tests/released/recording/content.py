"""Fills a release's server through its API, and names the requests whose answers are recorded."""

from urllib.parse import urlsplit

FOUR = ["Jürgen", "Käthe", "Özlem", "Weiß"]
PUB_RULES = {
    "kontra": True,
    "ramsch": True,
    "ramsch_skat": "subtracted",
    "ramsch_cap": 250,
    "bock_triggers": ["sixty", "grand_hand"],
    "bock_pattern": "alternating",
    "grand_base": 20,
    "stake_cents": 0.25,
    "loss_fee_cents": [50, 100],
    "pass_fee_cents": 10,
}


def game(declarer, name, spitzen=None, **more):
    return {"declarer": declarer, "game": name, "spitzen": spitzen, **more}


def request(method, url, body=None, key=None):
    parts = urlsplit(url)
    path = f"{parts.path}?{parts.query}".rstrip("?")
    return {"method": method, "path": path, "body": body, "key": key}


def headers(asked):
    return {"Idempotency-Key": asked["key"]} if asked["key"] else {}


class Content:
    def __init__(self, server):
        self._server = server
        self.lists = {}
        """The API addresses of the lists to export, by the name of their files."""
        self.reads = {}
        """Requests that change nothing, by what they show."""
        self.writes = {}
        """Requests to make in this order, once the database has been copied."""
        self._pub_list()
        self._tournament_list()
        self._bierlachs_list()
        self._deleted_list()
        self._competition_just_begun()
        self.competition = self._competition()

    def _send(self, method, url, body=None, key=None, *, repeated_as=None):
        asked = request(method, url, body, key)
        if repeated_as:
            self.writes[repeated_as] = asked
        return self._server.json(method, asked["path"], body, headers(asked))

    def _keep(self, name, api):
        self.lists[name] = api
        self.reads[name] = request("GET", api)

    def _pub_list(self):
        head = {"title": "Stammtisch „Zur Mühle“", "date": "2026-12-26", "rules": PUB_RULES}
        api = self._send(
            "POST",
            "/api/v1/lists",
            {"players": FOUR, **head},
            "the-key-of-a-new-list",
            repeated_as="a repeated creation",
        )["links"]["api"]
        for number, deal in enumerate(
            [
                game(1, "herz", 2, augen=75, note="Schöner Stich; „knapp“"),
                {"kind": "ramsch", "players": [3], "augen": 70, "skat_augen": 4, "pushes": 1},
                game(0, "grand", 1, hand=True, won=True),
                game(2, "kreuz", 3, ohne=True, won=False, doublings=1),
                {"kind": "ramsch", "players": [1], "durchmarsch": True},
                {"kind": "passed"},
            ],
            1,
        ):
            self._send("POST", f"{api}/deals", {"id": f"d{number}", **deal}, f"add-{number}")
        null = {"id": "d7", **game(0, "null", ouvert=True, won=True)}
        self._send("POST", f"{api}/deals?after=d6", null, "add-7", repeated_as="a repeated deal")
        corrected = game(1, "herz", 2, augen=91, note="Schöner Stich; „Schneider“")
        self._send("PUT", f"{api}/deals/d1", corrected, "fix", repeated_as="a repeated correction")
        self._send("DELETE", f"{api}/deals/d4", key="slip")
        self._send("POST", f"{api}/changes/slip/undo", key="undo")
        self._send("DELETE", f"{api}/deals/d6", key="strike")
        self._send("PATCH", api, {"rules": {"stake_cents": 0.5}}, "stake")
        self._keep("plain", api)
        self.reads["the log"] = request("GET", f"{api}/changes")
        self.writes |= {
            "a used key on another route": request("PATCH", api, {"title": "Neu"}, "fix"),
            "a deleted deal's id": request("POST", f"{api}/deals", {"id": "d6", "kind": "passed"}),
            "an outdated version": request("DELETE", f"{api}/deals/d1?version=1"),
            "an undone setting": request("POST", f"{api}/changes/stake/undo"),
            "an undone correction": request("POST", f"{api}/changes/fix/undo"),
            "an undone deletion": request("POST", f"{api}/changes/strike/undo"),
        }

    def _tournament_list(self):
        """Five names, of whom one takes another's seat. Both links are replaced."""
        document = {
            "players": [*FOUR, "René"],
            "table": [0, 1, 2, 3],
            "scoring": "seeger_fabian",
            "length": 8,
            "deals": [
                game(1, "karo", 2, ohne=True, bid=30, won=True),
                game(2, "pik", 1, hand=True, schneider_announced=True, augen=95),
                {"kind": "value", "declarer": 0, "value": 48, "won": True},
            ],
        }
        old = self._send("POST", "/api/v1/lists", document)["links"]
        self._send("PATCH", old["api"], {"table": [0, 4, 2, 3]})
        self._send("POST", f"{old['api']}/deals", game(4, "grand", 4, augen=120, schwarz=True))
        self._send("POST", f"{old['api']}/links", {"replace": "view"})
        links = self._send(
            "POST",
            f"{old['api']}/links",
            {"replace": "edit"},
            "new-link",
            repeated_as="a link's repeated replacement",
        )["links"]
        self._keep("seeger_fabian", links["api"])
        self.reads |= {
            "a reading link": request("GET", links["view_api"]),
            "a replaced writing link": request("GET", old["api"]),
            "a replaced reading link": request("GET", old["view_api"]),
        }
        deal = {"id": "new", **game(2, "herz", 1, won=False)}
        self.writes["a reader's deal"] = request("POST", f"{links['view_api']}/deals", deal)
        self.writes["a new deal"] = request("POST", f"{links['api']}/deals", deal)

    def _bierlachs_list(self):
        document = {
            "title": "Bierlachs",
            "players": FOUR[:3],
            "scoring": "bierlachs",
            "rules": {"bierlachs_limit": 101, "bierlachs_double_loss": False},
            "deals": [game(0, "grand", 2, won=True), game(1, "kreuz", 2, won=False)],
        }
        self._keep("bierlachs", self._send("POST", "/api/v1/lists", document)["links"]["api"])

    def _deleted_list(self):
        created = self._send(
            "POST",
            "/api/v1/lists",
            {"players": FOUR[1:]},
            "the-key-of-a-deleted-list",
            repeated_as="a deleted list's repeated creation",
        )
        assert self._server.request("DELETE", created["links"]["api"]).status == 204
        self.reads["a deleted list"] = request("GET", created["links"]["api"])

    def _competition_just_begun(self):
        """Of its two tables, one has no deal yet."""
        tables = [FOUR[:3], ["Weiß", "René", "Søren"]]
        terms = {"title": "Übungsabend", "players": [*tables[0], *tables[1]]}
        links = self._send("POST", "/api/v1/competitions", terms)["links"]
        seating = {"seating": "hand", "tables": tables, "date": "2026-12-28"}
        table = self._send("POST", f"{links['api']}/series", seating)["tables"][0]["links"]
        self._send("POST", f"{table['api']}/deals", game(1, "pik", 1, won=True))
        self.reads["a table without a deal"] = request("GET", links["view_api"])

    def _competition(self):
        """A closed series with a paper footer, and an open one with a change of seats."""
        first, second = FOUR[:3], ["Weiß", "René", "Søren"]
        terms = {"title": "Preisskat Lüneburg", "rounds": 1, "rules": {"loss_fee_cents": [50]}}
        links = self._send("POST", "/api/v1/competitions", {"players": first + second, **terms})
        links = links["links"]
        api = links["api"]
        seating = {"seating": "hand", "tables": [first, second], "date": "2026-12-27"}
        closed = self._send("POST", f"{api}/series", seating)["tables"][0]["links"]
        for deal in (game(1, "pik", 2, won=True), game(2, "null", won=False), {"kind": "passed"}):
            self._send("POST", f"{closed['api']}/deals", deal)
        totals = [(72, 1, 0), (-36, 0, 1), (20, 1, 0)]
        footer = [dict(zip(("game_points", "won", "lost"), one, strict=True)) for one in totals]
        paper = self._send("PUT", f"{api}/series/1/tables/2/totals", {"totals": footer})["links"]
        self._send("PATCH", f"{api}/series/1", {"closed": True})

        seating = {"seating": "standing", "date": "2027-01-03"}
        table, other = (
            one["links"] for one in self._send("POST", f"{api}/series", seating)["tables"]
        )
        self._send("POST", f"{other['api']}/deals", game(2, "herz", 3, won=False))
        leaves = self._send("POST", f"{table['api']}/deals", game(0, "karo", 1, won=True))
        guest = {"players": ["Björn"], "guest": True}
        self._send("POST", f"{api}/players", guest, "guest", repeated_as="a repeated guest")
        seats = {"leaves": leaves["list"]["players"][0], "joins": "Björn"}
        self._send("POST", f"{api}/series/2/tables/1/seats", seats)
        self._send("POST", f"{table['api']}/deals", game(3, "grand", 2, won=True))

        self._keep("paper", paper["api"])
        self._keep("table", table["api"])
        self.reads |= {
            "the competition": request("GET", api),
            "the standings": request("GET", links["view_api"]),
            "a closed table": request("GET", closed["api"]),
            "the organiser's link to a table": request("GET", closed["organiser_api"]),
        }
        deal = {"id": "last", **game(1, "kreuz", 1, won=True)}
        self.writes |= {
            "a closed table's deal": request("POST", f"{closed['api']}/deals", deal),
            "an open table's deal": request("POST", f"{table['api']}/deals", deal),
            "a reopened series": request("PATCH", f"{api}/series/1", {"closed": False}),
            "another scoring": request("PATCH", api, {"scoring": "plain"}),
        }
        return links
