"""A roster pasted from a mail: no contact gets into the standings, and no name is lost unasked."""

import pytest

from app.web.competitions.forms.pasted_names import readings, sorted_out
from tests.web.competitions.organiser.conftest import NAMES, Fields

MAIL = """Hallo Peter,

hier die Anmeldungen für Samstag:
1. Eva Lang eva@example.org
2. Tom Kurz, Tel. 0171/123 45 67

Viele Grüße
Klaus Berg
Von meinem iPhone gesendet
"""


def names(text):
    [reading] = readings(text).values()
    return reading.names


@pytest.mark.parametrize(
    "line",
    [
        "Eva Lang eva@example.org",
        "eva@example.org Eva Lang",
        "3. eva@example.org: Eva Lang",
        "Eva Lang (eva.lang+skat@mail.example.org)",
        '"Eva Lang" <eva@example.org>',
        "Eva Lang [mailto:eva@example.org]",
        "Eva Lang eva@example.org<mailto:eva@example.org>",
        "Eva Lang - E-Mail: eva(at)example.org",
        "Eva Lang eva @ example.org",
        "Eva Lang 0171 1234567",
        "Eva Lang01711234567",
        "0171-1234567 Eva Lang",
        "Eva Lang +49 (0) 171 / 123 45 67",
        "Eva Lang (030) 12 34 56",
        "Eva Lang (Tel.: 48213)",
        "Eva Lang, Handy-Nr. 0171\u00a0123\u20114567.",
        "Eva Lang \u202a+49 171 1234567\u202c",
        "Eva Lang (0171 1234567, eva@example.org)",
        "Eva Lang | Tel. 030 123456 oder 0171 1234567 | eva@example.org",
        "Eva Lang\tMobil 0171.1234567\teva@example.org",
    ],
)
def test_a_contact_anywhere_in_a_line_is_dropped(line):
    assert names(f"Tom\n{line}") == ("Tom", "Eva Lang")
    assert sorted_out(line).left_out == []


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Karl 2 0171 1234567", "Karl 2"),
        ("Hans jun. 030 123456", "Hans jun."),
        ("Eva (Kiel) eva@example.org", "Eva (Kiel)"),
        ("Eva (Kiel 0431 12345)", "Eva (Kiel)"),
        ("Axel Mantel 0171 1234567", "Axel Mantel"),
        ("Ismail ismail@example.org", "Ismail"),
    ],
)
def test_what_tells_a_name_apart_stays(line, name):
    assert names(line) == (name,)


def test_real_names_that_resemble_chatter_stay():
    roster = ("Hilde Liebe", "Halloran", "Hinrich", "Grußendorf", "Dankert", "Bisping", "Lieber")
    roster += ("Hans 1958", "Ute von der Heide", "Spieler 1000", "Moina", "Lgor", "Verein")
    assert names("\n".join(roster)) == roster


def test_addresses_between_names_part_them():
    assert names("Anna a@example.org Bernd b@example.org Carla") == ("Anna", "Bernd", "Carla")


@pytest.mark.parametrize(
    "greeting",
    ["Hallo Peter,", "Moin!", "Liebe Skatfreunde,", "Sehr geehrter Herr Alt", "Betreff: Skat"],
)
@pytest.mark.parametrize(
    "closing",
    ["Mit freundlichen Grüßen\nKlaus", "LG Klaus", "Gut Blatt!\n\nKlaus\nSC Kiel", "Gruß, Klaus"],
)
def test_greeting_and_closing_are_left_out_and_told(greeting, closing):
    text = f"{greeting}\nAnna\nBernd\n{closing}"
    assert names(text) == ("Anna", "Bernd")
    assert sorted_out(text).left_out == [greeting, *filter(None, closing.splitlines())]


def test_a_heading_below_the_greeting_is_no_player():
    assert names("Hallo Peter,\nTeilnehmer\nAnna") == ("Anna",)
    assert names("Teilnehmer: Anna, Bernd und Carla") == ("Anna", "Bernd", "Carla")


def test_a_closing_far_from_the_end_takes_only_its_signer():
    roster = [f"Spieler {number}" for number in range(12)]
    assert names("\n".join(["Anna", "Gruß", "Klaus", *roster])) == ("Anna", *roster)


def test_an_address_without_a_name_is_told():
    assert sorted_out("Anna\nbernd@example.org\n0171 1234567").left_out == ["bernd@example.org"]


def test_the_organiser_sees_what_is_left_out_and_can_keep_a_name(organiser):
    asked = organiser.post("/teilnehmer", players=MAIL)
    assert (asked.status_code, len(organiser.stored.roster)) == (422, len(NAMES))
    for line in ["Hallo Peter,", "hier die Anmeldungen für Samstag:", "Viele Grüße", "Klaus Berg"]:
        assert f"„{line}“" in asked.text
    form = Fields(asked.text).sent
    [signer] = [field for field in form if field.endswith("Klaus Berg")]
    assert (
        "gibt es zweimal"
        in organiser.post("/teilnehmer", form, players=MAIL, **{signer: "Anna"}).text
    )
    organiser.led_to(organiser.post("/teilnehmer", form, players=MAIL, **{signer: "Klaus Berg"}))
    added = organiser.stored.roster[len(NAMES) :]
    assert [player.name for player in added] == ["Eva Lang", "Tom Kurz", "Klaus Berg"]
