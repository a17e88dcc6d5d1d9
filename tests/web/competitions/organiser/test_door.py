"""The door without scripts, and the answers that its script gets."""

import datetime
import re

import pytest

from tests.web.competitions.organiser.conftest import NAMES


def tick(organiser, name, what, **fields):
    return organiser.post("/einlass/haken", {}, tick=f"{organiser.ids[name]} {what}", **fields)


def figures(organiser):
    return organiser.get("/einlass/stand").json["figures"]


def test_ticks_are_set_and_counted_and_lead_to_the_seating(organiser):
    assert "Startgeld festlegen" in organiser.get("/einlass").text
    organiser.store.competitions.change_terms(organiser.token, {"entry_fee_cents": 750})
    for name in ("Anna", "Anna", "Bernd", "Carla", "Dieter"):
        organiser.led_to(tick(organiser, name, "present 1"))
    for name in ("Anna", "Emil", "Emil", "Bernd"):
        tick(organiser, name, "paid 1")
    tick(organiser, "Dieter", "present 0")
    tick(organiser, "Bernd", "paid 0")
    assert figures(organiser) == {
        "present": "3 von 7",
        "paid": "2",
        "owing": "2",
        "cash": "15,00\xa0€",
    }
    assert "15,00\xa0€" in organiser.get("/einlass").text
    ticked = organiser.form("/serie/neu").getlist("present")
    assert ticked == [organiser.ids[name] for name in NAMES[:3]]


def test_a_tick_that_is_sent_again_does_not_undo_a_later_one(organiser):
    tick(organiser, "Anna", "paid 1", once="a" * 32)
    tick(organiser, "Anna", "paid 0", once="b" * 32)
    tick(organiser, "Anna", "paid 1", once="a" * 32)
    assert figures(organiser)["paid"] == "0"


def test_another_evenings_presence_does_not_count(organiser):
    details = {"present_on": datetime.date(2020, 1, 1)}
    organiser.store.competitions.change_player(
        organiser.token, organiser.ids["Anna"], details=details
    )
    assert figures(organiser)["present"] == "0 von 7"


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("7", ["Jörg Müller"]),
        ("017", ["Eva Weiß"]),
        ("MUELLER, jorg", ["Jörg Müller"]),
        ("weiss", ["Eva Weiß"]),
        ("kie", ["Eva Weiß", "Jörg Müller"]),
        ("Zeus", []),
    ],
)
def test_the_search_takes_name_number_and_club(organiser, search, found):
    organiser.post("/teilnehmer", players="Nr;Name;Verein\n7;Jörg Müller;Kiel\n17;Eva Weiß;SC Kiel")
    shown = organiser.get(f"/einlass?suche={search}").text
    assert re.findall(r'data-words="[^"]*"><p><b>([^<]*)', shown) == found


def test_a_tick_leads_back_to_its_search(organiser):
    address = tick(organiser, "Anna", "paid 1", suche="ann").location
    assert address.endswith(f"/einlass?suche=ann#p{organiser.ids['Anna']}")


def test_a_walk_in_is_added_once_as_present_with_a_number(organiser):
    organiser.post("/teilnehmer/nummern", {})
    form = organiser.form("/einlass")
    for _ in range(2):
        address = organiser.led_to(organiser.post("/einlass", form, name=" Hilde ", paid="y"))
    [hilde] = organiser.stored.roster[len(NAMES) :]
    assert (hilde.name, hilde.number, hilde.paid) == ("Hilde", 8, True)
    assert figures(organiser)["present"] == "1 von 8"
    assert "mit der Startnummer 8." in organiser.get(address).text


@pytest.mark.parametrize(
    ("name", "message"),
    [("", "Bitte einen Namen"), ("\u2060", "Der Name besteht")],
)
def test_a_walk_in_needs_a_name_of_his_own(organiser, name, message):
    refused = organiser.post("/einlass", name=name)
    assert refused.status_code == 422
    assert re.search(f'id="name-error"[^>]*>Name: {message}', refused.text)
    assert len(organiser.stored.roster) == len(NAMES)


@pytest.mark.parametrize("name", ["Hans Müller", "müller, hans", "Hans Müler"])
def test_a_walk_in_who_is_registered_is_ticked_off(organiser, name):
    organiser.post("/teilnehmer", players="Nr;Name;bezahlt\n4;Hans Müller;x")
    asked = organiser.post("/einlass", name=name)
    assert "Ja, Hans Müller abhaken" in asked.text
    assert figures(organiser)["present"] == "0 von 8"
    answer = {f"same {name}": organiser.ids["Hans Müller"]}
    form = organiser.form("/einlass")
    for _ in range(2):
        address = organiser.led_to(organiser.post("/einlass", form, name=name, **answer))
    assert "Nr. 4, ist als anwesend abgehakt und hat bezahlt." in organiser.get(address).text
    assert figures(organiser)["present"] == "1 von 8"


def test_a_walk_in_may_be_another_under_a_name_of_his_own(organiser):
    refused = organiser.post("/einlass", name="anna", **{"same anna": "neu"})
    assert "„anna“ gibt es schon" in refused.text
    assert "gewinnt keinen eigenen Preis" in refused.text
    organiser.led_to(organiser.post("/einlass", name="Anne", **{"same Anne": "neu"}))
    assert list(organiser.ids) == [*NAMES, "Anne"]


def test_a_payment_that_is_taken_back_is_told(organiser):
    address = organiser.led_to(tick(organiser, "Anna", "paid 0"))
    assert 'role="alert">Zahlung zurückgenommen: Anna.' in organiser.get(address).text


def test_bad_ticks_and_the_reading_link_are_refused(organiser):
    assert tick(organiser, "Anna", "paid 2").status_code == 400
    assert organiser.post("/einlass/haken", {}, tick="nobody paid 1").status_code == 404
    reading = f"/turnier/{organiser.stored.view_token}/einlass"
    assert [organiser.client.get(reading + end).status_code for end in ("", "/stand")] == [403] * 2
    sent = {"tick": f"{organiser.ids['Anna']} paid 1"}
    assert organiser.client.post(f"{reading}/haken", data=sent).status_code == 403
