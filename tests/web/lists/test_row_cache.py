import random

from app import create_app
from app.settings import Settings


def test_the_reading_page_is_that_of_a_new_server_after_any_change(app, client):
    rng = random.Random(1)
    head = {"players": ["Lena", "Tom", "Mia"], "rules": {"bock_triggers": ["all_passed"]}}
    state = client.post("/api/v1/lists", json=head).json
    api, view = state["links"]["api"], state["links"]["view"]
    fresh = create_app(Settings(instance=app.extensions["settings"].instance))
    for step in range(40):
        game = {
            "declarer": rng.randrange(3),
            "game": "pik",
            "spitzen": 1,
            "won": rng.random() < 0.7,
        }
        deal = rng.choice([game, game, {"kind": "passed"}])
        ids = [one["id"] for one in state["list"]["deals"]]
        some = rng.choice(ids or [""])
        changes = [("POST", "/deals", deal)] * 4 + [
            ("POST", f"/deals?before={some}", deal),
            ("PUT", f"/deals/{some}", deal),
            ("DELETE", f"/deals/{some}", None),
            ("POST", "/recount", {"from": some}),
            ("PATCH", "", {"players": [f"Lena {step}", "Tom", "Mia"]}),
            ("PATCH", "", {"scoring": rng.choice(["plain", "bierlachs"])}),
        ]
        method, path, body = rng.choice(changes if ids else changes[:1])
        reply = client.open(api + path, method=method, json=body)
        assert reply.status_code < 300, reply.text
        state = reply.json
        # Another look, so that the whole page is not taken from the cache.
        pages = client.get(view).text, fresh.test_client().get(f"{view}?modus=hell").text
        kept, new = (
            page[page.index('<table class="list"') :].split("</table>")[0] for page in pages
        )
        assert kept == new
    fresh.extensions["store"].close()
