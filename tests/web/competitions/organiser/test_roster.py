import pytest

from app.web.competitions.forms.pasted_names import readings
from tests.web.competitions.organiser.conftest import NAMES, Fields

THREE = ("Anna Alt", "Bernd Öz", "Karl-Heinz 2")
NEW = {"title": "Preisskat", "rounds": "12", "scoring": "seeger_fabian", "once": "a" * 32}


@pytest.mark.parametrize(
    "text",
    [
        "Anna Alt\nBernd Öz\nKarl-Heinz 2",
        "\ufeff\r\n  Anna  Alt \r\n\r\nBernd\u00a0Öz\r\nKarl-Heinz 2\r\n",
        "1. Anna Alt\n2) Bernd Öz\n10 Karl-Heinz 2",
        "Teilnehmer:\n- Anna Alt,\n• Bernd Öz,\n> 3.) Karl-Heinz 2",
        "Nr.\tName\n1\tAnna Alt\t\n2\tBernd Öz\t10,00 €\n\t\t\n3\tKarl-Heinz 2\tkh@example.org",
        '1;"Anna Alt";\n2;Bernd Öz;\n3;Karl-Heinz 2;',
        "Anna Alt\tBernd Öz\tKarl-Heinz 2",
        "Anna Alt <anna@example.org>; Bernd Öz <b@example.org>; Karl-Heinz 2",
        "Anna Alt, Bernd Öz und Karl-Heinz 2",
    ],
)
def test_a_pasted_roster_reads_like_a_typed_one(text):
    assert [reading.names for reading in readings(text).values()] == [THREE]


@pytest.mark.parametrize(
    ("text", "reading", "names"),
    [
        ("Alt, Anna\nÖz, Bernd", "rows", ("Alt, Anna", "Öz, Bernd")),
        ("Anna, Bernd\nCarla", "each", ("Anna", "Bernd", "Carla")),
        ("Alt, Anna", "rows", ("Alt, Anna",)),
        ("Vorname\tNachname\nAnna\tAlt\nBernd\tÖz", "rows", ("Anna Alt", "Bernd Öz")),
        ("Anna;Alt;Kiel\nBernd;Öz;Ulm", "two", ("Anna Alt", "Bernd Öz")),
        ("Alt, Anna\tKiel\nÖz, Bernd\tUlm", "first", ("Alt, Anna", "Öz, Bernd")),
    ],
)
def test_what_is_ambiguous_has_several_readings(text, reading, names):
    found = readings(text)
    assert len(found) > 1
    assert found[reading].names == names


def created(store, response):
    assert response.status_code == 303, response.text
    return store.competitions.open(response.location.split("/")[-1].split("?")[0])


def test_a_form_sent_twice_makes_one_competition(client, store):
    form = NEW | {"players": "A\nB\nC", "loss_fee_cents": "0,50", "best_series": "3"}
    first, again = (created(store, client.post("/turnier", data=form)) for _ in range(2))
    assert first.edit_token == again.edit_token
    assert (first.terms.rules.loss_fee_cents, first.terms.best_series) == ((50,), 3)
    store.competitions.delete(first.edit_token)
    assert created(store, client.post("/turnier", data=form)).edit_token != first.edit_token


def test_commas_and_namesakes_are_asked_about(client, store):
    form = NEW | {"players": "Alt, Anna\nÖz, Bernd\nalt, anna\nÖz, Bernd"}
    asked = client.post("/turnier", data=form)
    assert asked.status_code == 422
    assert "4 Spieler: Alt, Anna · Öz, Bernd" in asked.text
    form["reading"] = "rows"
    asked = client.post("/turnier", data=form)
    assert "„Alt, Anna“ gibt es zweimal" in asked.text
    fields = [name for name in Fields(asked.text).sent if name.startswith("name ")]
    form |= zip(fields, ["Alt, Anna", "Öz, Bernd", "Alt, Anna jun.", ""], strict=True)
    untitled = client.post("/turnier", data=form | {"title": ""})
    assert 'value="Alt, Anna jun."' in untitled.text
    roster = created(store, client.post("/turnier", data=form)).roster
    assert [player.name for player in roster] == ["Alt, Anna", "Öz, Bernd", "Alt, Anna jun."]


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("title", " ", "Titel: Bitte einen Titel"),
        ("rounds", "", "Runden: Bitte eine Zahl"),
        ("rounds", "201", "Runden: Möglich sind 1 bis 200"),
        ("minimum_series", "drei", "Mindestzahl an Serien: Bitte eine ganze Zahl"),
        ("loss_fee_cents", "1", "1 Cent oder 1 €?"),
        ("players", "x" * 41, "Name: Höchstens 40 Zeichen"),
        ("players", "An\x00na", "unsichtbares Steuerzeichen"),
        ("players", "1\n2\n3", "steht kein Name"),
        pytest.param("players", "a\n" * 1001, "höchstens 1000", id="many"),
        pytest.param("players", "1 " * 900_000, "höchstens 1000", id="long"),
    ],
)
def test_bad_input_is_named_and_kept(client, field, typed, message):
    response = client.post("/turnier", data=NEW | {"players": "<b>Anna", field: typed})
    assert response.status_code == 422
    assert message in response.text
    assert "&lt;b&gt;Anna" in response.text or field == "players"


def test_a_latecomer_joins_once_and_a_namesake_is_asked(organiser):
    form = organiser.form("/teilnehmer")
    for _ in range(2):
        organiser.led_to(organiser.post("/teilnehmer", form, players="Hilde", guest="y"))
    assert [(p.name, p.guest) for p in organiser.stored.roster[7:]] == [("Hilde", True)]
    assert "„anna“ gibt es zweimal" in organiser.post("/teilnehmer", players="anna").text
    assert "Bitte einen Namen" in organiser.post("/teilnehmer", players=" ").text


def test_a_player_is_renamed_leaves_or_is_struck_off(organiser):
    anna, emil = (f"/teilnehmer/{organiser.ids[name]}" for name in ("Anna", "Emil"))
    assert "„Bernd“ gibt es schon" in organiser.post(anna, name="Bernd").text
    organiser.seat()
    organiser.led_to(organiser.post(anna, name="Anne", left="y"))
    assert organiser.result().list.players[0] == "Anne"
    assert organiser.stored.roster[0].left
    assert organiser.post(f"{emil}/streichen", {}).status_code == 409
    organiser.post("/teilnehmer", players="Hilde")
    organiser.led_to(organiser.post(f"/teilnehmer/{organiser.ids['Hilde']}/streichen", {}))
    assert len(organiser.stored.roster) == len(NAMES)
