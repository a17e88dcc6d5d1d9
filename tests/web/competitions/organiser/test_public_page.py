from io import BytesIO

import pytest

from app.rules.publicity import Publicity
from tests.pictures import picture
from tests.web.competitions.organiser.conftest import Fields
from tests.web.visiting import words

PAGE = "/oeffentlich"


def upload(file):
    return (BytesIO(file), "Logo.png")


def test_everything_is_saved_at_once(organiser):
    chosen = {"top": " 3 ", "short_names": "y", "fees": [], "club": " Grün-Weiß "}
    response = organiser.post(PAGE, **chosen, logo=upload(picture()))
    assert organiser.led_to(response) == f"{PAGE}?erledigt=gespeichert"
    stored = organiser.stored
    assert stored.terms.public == Publicity(hidden=("fees",), top=3, short_names=True)
    assert (stored.terms.club, stored.logo_name[-4:]) == ("Grün-Weiß", ".png")
    organiser.post(PAGE, logo=(BytesIO(), ""))
    assert (organiser.stored.terms, organiser.stored.logo_name) == (stored.terms, stored.logo_name)
    organiser.post(PAGE, top="", short_names=[], fees="y", club="", remove_logo="y")
    terms = organiser.stored.terms
    assert (terms.public, terms.club, organiser.stored.logo_name) == (Publicity(), "", "")


def test_the_other_settings_leave_these_alone(organiser):
    organiser.post(PAGE, top="3", club="Grün-Weiß")
    organiser.led_to(organiser.post("/einstellungen", title="Winterskat"))
    terms = organiser.stored.terms
    assert (terms.title, terms.public.top, terms.club) == ("Winterskat", 3, "Grün-Weiß")


def test_a_form_left_open_does_not_show_again_what_was_hidden_since(organiser):
    old = organiser.form(PAGE)
    organiser.post(PAGE, games=[], top="3")
    assert organiser.post(PAGE, old, top="5").status_code == 409
    assert organiser.led_to(organiser.post(PAGE, old, kitty=[])).endswith("vereint")
    assert organiser.stored.terms.public == Publicity(hidden=("games", "kitty"), top=3)


@pytest.mark.parametrize(
    ("top", "file", "message"),
    [
        ("0", picture(), "Nur die ersten Plätze: Möglich sind 1 bis 1000."),
        ("zehn", picture(), "Logo: Noch nicht gespeichert. Bitte die Datei noch einmal wählen."),
        ("3", b"%PDF", "Logo: Die Datei ist kein Bild im Format PNG oder JPEG."),
        ("3", b"", "Logo: Die Datei ist kein Bild im Format PNG oder JPEG."),
    ],
    ids=["no places", "no number", "no picture", "empty file"],
)
def test_bad_input_keeps_what_was_typed_and_changes_nothing(organiser, top, file, message):
    before = organiser.stored
    response = organiser.post(PAGE, top=top, club="Grün-Weiß", logo=upload(file))
    assert (response.status_code, organiser.stored) == (422, before)
    assert message in words(response)
    assert [Fields(response.text).sent[name] for name in ("top", "club")] == [top, "Grün-Weiß"]


def test_a_photo_past_the_limit_of_a_request_is_refused_at_its_field(organiser):
    def post(token, path):
        kind = "multipart/form-data; boundary=x"
        address = f"/turnier/{token}{path}"
        return organiser.client.post(address, data=bytes(3_000_000), content_type=kind)

    response = post(organiser.token, PAGE)
    assert response.status_code == 413
    assert "Logo: Die Datei ist zu groß. Möglich sind höchstens 2 MB." in words(response)
    assert "Die Anfrage ist zu groß" in words(post(organiser.token, "/einstellungen"))
    assert "Die Anfrage ist zu groß" in words(post(organiser.stored.view_token, PAGE))
