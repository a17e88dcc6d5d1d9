from dataclasses import replace

from app.web.competitions.pages.organiser import blueprint


def test_no_page_opens_to_a_reading_link_or_an_unknown_one(app, organiser, client):
    organiser.seat()
    before, urls = organiser.stored, app.url_map.bind("localhost")
    values = {"series": 1, "table": 1, "player_id": organiser.ids["Anna"]}
    values |= {"which": "edit", "kind": "summen", "action": "abschliessen"}
    values |= dict.fromkeys(("adjustment_id", "lot_id", "handle"), "1")
    rules = [
        rule
        for rule in app.url_map.iter_rules()
        if rule.endpoint.startswith(f"{blueprint.name}.") and "token" in rule.arguments
    ]
    assert len(rules) > 15
    for rule in rules:
        for method in rule.methods & {"GET", "POST"}:
            for token, status in [(before.view_token, 403), ("0" * 32, 404)]:
                given = {name: (values | {"token": token})[name] for name in rule.arguments}
                path = urls.build(rule.endpoint, given, method=method)
                response = client.open(path, method=method)
                if path == f"/turnier/{before.view_token}":
                    assert response.location == f"/tabelle/{before.view_token}"
                else:
                    assert response.status_code == status, path
    assert organiser.stored == before


def test_a_table_is_handed_its_own_link(organiser):
    table = organiser.seat().table(1)
    page = organiser.get("/serie/1/tisch/1").text
    assert f'value="http://localhost/liste/{table.edit_token}"' in page
    assert f'href="http://localhost/liste/{table.organiser_token}"' in page
    assert "nur dieser Computer kennt" in page
    public = organiser.client.get(f"http://skat.example/turnier/{organiser.token}/links")
    assert "nur dieser Computer kennt" not in public.text
    for path in ("/serie/2", "/serie/1/tisch/0", "/serie/1/tisch/3/summen", "/teilnehmer/x"):
        assert organiser.get(path).status_code == 404


def test_links_are_replaced_once(organiser, client):
    old, form = organiser.stored, {"once": "a" * 32}
    organiser.post("/links/view", form)
    assert organiser.stored.view_token != old.view_token
    first, again = (organiser.post("/links/edit", form).location for _ in range(2))
    assert first == again
    assert (organiser.get().status_code, client.get(first).status_code) == (404, 200)


def test_the_terms_change_and_change_back(organiser):
    before = organiser.stored.terms
    organiser.led_to(organiser.post("/einstellungen"))
    assert organiser.stored.terms == before
    changes = {"ranking": "average", "minimum_series": "2", "stake_cents": "0,25", "kontra": "y"}
    form = organiser.form("/einstellungen")
    organiser.led_to(organiser.post("/einstellungen", **changes))
    changed = organiser.stored.terms
    assert replace(changed, rules=before.rules) == replace(
        before, ranking="average", minimum_series=2
    )
    assert (str(changed.rules.stake_cents), changed.rules.kontra) == ("0.25", True)
    form["opened"] = organiser.form("/einstellungen")["opened"]
    organiser.led_to(organiser.post("/einstellungen", form))
    assert organiser.stored.terms == before
    assert organiser.post("/einstellungen", rounds="0").status_code == 422


def test_a_competition_is_deleted(organiser, client):
    for _ in range(2):
        deleted = organiser.post("/loeschen", {"once": "a" * 32, "id": "x"})
        assert "Das Turnier ist gelöscht" in client.get(deleted.location).text
    assert organiser.get().status_code == 404
