"""The settings' fields for a championship and for teams."""

from urllib.parse import parse_qsl, urlencode

import pytest
from werkzeug.datastructures import MultiDict

from app.rules.competition import Terms
from app.web.competitions.forms.terms import TermsForm, terms_fields, with_unsent

PATH = "/einstellungen"
TYPED = {
    "minimum_divisor": "24",
    "drop_worst_from": "30, 35, 40",
    "minimum_dates": "5",
    "team_ranking": "places",
}
STORED = (24, (30, 35, 40), 5, "places")


def own(terms):
    return tuple(getattr(terms, name) for name in TYPED)


def test_they_are_saved_kept_and_emptied(organiser):
    organiser.led_to(organiser.post(PATH, **TYPED))
    organiser.led_to(organiser.post(PATH, title="Neu"))
    assert own(organiser.stored.terms) == STORED
    assert {name: organiser.form(PATH)[name] for name in TYPED} == TYPED
    organiser.led_to(organiser.post(PATH, **dict.fromkeys(TYPED, "") | {"team_ranking": "sum"}))
    assert own(organiser.stored.terms) == (None, (), None, "sum")


@pytest.mark.parametrize(
    "typed", ["30 35 40", "30/35/40", "40,30,35", " 30; 35; 40. ", "Ab 30, 35 und 40 Serien"]
)
def test_dropped_results_are_read_as_people_type_them(organiser, typed):
    organiser.led_to(organiser.post(PATH, drop_worst_from=typed))
    assert organiser.stored.terms.drop_worst_from == (30, 35, 40)


@pytest.mark.parametrize(
    ("name", "typed", "message"),
    [
        ("drop_worst_from", "30-40", "Streichergebnisse: Bitte Zahlen eingeben"),
        ("drop_worst_from", "0", "Streichergebnisse, Zahl der Serien: Möglich sind 1 bis 500."),
        ("drop_worst_from", "3 " * 51, "Streichergebnisse: Möglich sind bis zu 50."),
        ("drop_worst_from", "3" * 501, "Streichergebnisse: Höchstens 500 Zeichen"),
        ("minimum_divisor", "0", "Mindestteiler: Möglich sind 1 bis 500."),
        ("minimum_dates", "fünf", "Mindestzahl an Spieltagen: Bitte eine ganze Zahl"),
    ],
    ids=range(6),
)
def test_a_bad_value_is_refused_at_its_field(organiser, name, typed, message):
    before = organiser.stored.terms
    refused = organiser.post(PATH, title="Neu", **{name: typed})
    assert (refused.status_code, organiser.stored.terms) == (422, before)
    assert f'data-error="{name}" role="alert">{message}' in refused.text
    assert f'value="{typed}"' in refused.text
    assert "open>\n  <summary>Gesamtwertung" in refused.text
    assert "open>\n  <summary>Verlustgeld" not in refused.text


def test_a_form_of_an_older_release_wipes_none_of_them(organiser):
    organiser.post(PATH, **TYPED)
    old = MultiDict([x for x in organiser.form(PATH).items(multi=True) if x[0] not in TYPED])
    old["opened"] = urlencode([x for x in parse_qsl(old["opened"]) if x[0] not in TYPED])
    organiser.led_to(organiser.post(PATH, old, title="Neu"))
    assert (organiser.stored.terms.title, own(organiser.stored.terms)) == ("Neu", STORED)


def test_a_field_that_was_not_sent_keeps_its_value_and_an_emptied_one_does_not():
    now = terms_fields(Terms(title="Saison", **dict(zip(TYPED, STORED, strict=True))))
    sent = MultiDict({"title": "Neu", "rounds": "12", "minimum_dates": ""})
    assert own(TermsForm(with_unsent(sent, now)).terms()) == (24, (30, 35, 40), None, "places")


def test_a_new_competition_is_not_asked_about_teams(client, organiser):
    assert "team_ranking" not in client.get("/turnier").text
    assert "<summary>Mannschaften und Tandems" in organiser.get(PATH).text
