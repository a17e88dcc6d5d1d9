"""A table that is pasted again with corrections, and cells that do not mean what they seem to."""

import pytest

from app.rules import RuleError
from app.rules.competition import Player
from app.web.competitions.forms.lookalikes import Lookalikes
from tests.web.competitions.organiser.conftest import NAMES, Fields
from tests.web.competitions.organiser.test_player_tables import column, player, read
from tests.web.competitions.organiser.test_roster import NEW


def paste(organiser, text, form=None, **answers):
    return organiser.post("/teilnehmer", form, players=text, **answers)


def told(organiser, text, form=None, **answers):
    return organiser.get(organiser.led_to(paste(organiser, text, form, **answers))).text


@pytest.mark.parametrize(
    ("name", "alike"),
    [
        *((x, True) for x in ("Hans Müler", "Müller, Hans", "hans mueller", "Hnas Müller")),
        *((x, False) for x in ("Hans Meier", "Eva Müller", "Hans Müller 2")),
    ],
)
def test_which_names_are_nearly_equal(name, alike):
    assert bool(Lookalikes([Player(id="1", name="Hans Müller")]).of(name)) == alike


@pytest.mark.parametrize("row", [";Hans Müller;x", "4;Johann Müller;x"])
def test_a_corrected_name_is_asked_about_and_pays_once(organiser, row):
    assert "1 neu auf der Liste (Hans Müler)." in told(organiser, "Nr;Name;bezahlt\n4;Hans Müler;x")
    hans, name, before = organiser.ids["Hans Müler"], row.split(";")[1], organiser.stored.roster
    text = f"Nr;Name;bezahlt\n{row}\n;Anna;x"
    asked = paste(organiser, text)
    assert "Ja, Hans Müler umbenennen" in asked.text
    assert organiser.stored.roster == before
    form = Fields(asked.text).sent
    shown, again = (told(organiser, text, form, **{f"same {name}": hans}) for _ in range(2))
    assert "1 Name ist berichtigt. Jetzt als bezahlt abgehakt: Anna." in shown
    assert "niemand neu" in again
    assert (organiser.stored.player(hans).name, organiser.stored.paid) == (name, 2)


def test_a_lookalike_may_be_another_but_not_two_the_same(organiser):
    text, carla = "Name;Verein\nKarla;Ulm\nCarlo;Kiel", organiser.ids["Carla"]
    refused = paste(organiser, text, **{"same Karla": carla, "same Carlo": carla})
    assert "Nur eine Zeile kann Carla sein" in refused.text
    told(organiser, text, **{"same Karla": "neu", "same Carlo": "neu"})
    assert list(organiser.ids) == [*NAMES, "Karla", "Carlo"]


def test_a_lookalike_with_a_row_of_his_own_is_not_asked_about(organiser):
    assert "(Karla)" in told(organiser, "Name;Verein\nKarla;Ulm\nCarla;Kiel")


def test_a_partners_exact_name_wins():
    found = read("Name;Partner\nEva;Hans Mueller\nHans Müller;\nHans Mueller;")
    assert [one.get("tandem") for one in found.values()] == ["Tandem 1", None, "Tandem 1"]


@pytest.mark.parametrize(
    "cell",
    ["sucht noch", "Sucht Partner", "Einzel", "?", "offen", "keiner", "N.N.", "wird zugelost"],
)
def test_a_placeholder_unites_nobody(cell):
    found = read(column("Tandem\tMannschaft", *[f"{cell}\t{cell}"] * 2))
    assert list(found.values()) == [{"tandem": "", "team": ""}] * 2


def test_a_number_is_the_same_team_with_or_without_its_word():
    found = read(column("Tandem\tTeam", "Tandem 2\t3", "2\tMannschaft 3", "Offenbach\tTeamgeist"))
    assert list(found.values()) == [
        *[{"tandem": "Tandem 2", "team": "3"}] * 2,
        {"tandem": "Offenbach", "team": "Teamgeist"},
    ]


def test_a_heading_within_a_table_is_asked_about(organiser):
    text = "Nr;Name;Verein\n1;Eva;Kiel\n;Warteliste;\n;Udo;"
    asked = paste(organiser, text)
    assert "Wer unter einer solchen Überschrift steht" in asked.text
    told(organiser, text, Fields(asked.text).sent)
    assert list(organiser.ids) == [*NAMES, "Eva", "Udo"]


def test_partners_who_come_together_again_have_their_number_again(organiser):
    for cells in (("Bernd", "", "Dieter"), ("Carla", "Dieter"), ("Bernd", "", "Dieter")):
        told(organiser, column("Partner", *cells))
    tandems = [player(organiser, name).tandem for name in NAMES[:4]]
    assert tandems == ["Tandem 1", "Tandem 1", "Tandem 2", "Tandem 2"]


def test_an_amount_must_be_the_entry_fee(organiser):
    organiser.store.competitions.change_terms(organiser.token, {"entry_fee_cents": 1000})
    refused = paste(organiser, column("bezahlt", "10,00 €", "5", "bar 20 €", "1")).text
    assert "(Bernd), Spalte „bezahlt“: „5“ ist nicht das Startgeld von 10,00" in refused
    assert [f"({name})" in refused for name in NAMES[:4]] == [False, True, True, False]
    assert organiser.stored.paid == 0
    assert "Beträge" not in told(organiser, column("bezahlt", "10", "ja"))
    assert "niemand neu" in told(organiser, column("bezahlt", "10", "5"))


def test_without_a_fee_amounts_are_said_to_count_as_paid(organiser, client):
    words, text = "Beträge in der Tabelle zählen nur als „bezahlt“", column("bezahlt", "5")
    assert words in told(organiser, text)
    assert (
        words in client.post("/turnier", data=NEW | {"players": text}, follow_redirects=True).text
    )


def test_unclear_cells_are_reported_together():
    with pytest.raises(RuleError) as refusal:
        read(column("Nr\tbezahlt", *["7a\tmorgen"] * 3))
    lines = refusal.value.message.splitlines()
    assert [line[:7] for line in lines[:5]] == ["Zeile 2"] * 2 + ["Zeile 3"] * 2 + ["Zeile 4"]
    assert lines[5:] == ["Unklar sind insgesamt 6 Zellen."]
