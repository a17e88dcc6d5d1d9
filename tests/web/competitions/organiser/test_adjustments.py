"""One player's adjustments, and the carry-overs of all."""

import pytest

from app.rules.competition import MAX_ROSTER, Terms
from tests.web.competitions.organiser.conftest import Fields
from tests.web.visiting import words

ALL = "/uebertrag"
PENALTY = {"kind": "minus", "points": "50", "reason": "Zu spät"}


@pytest.fixture
def path(organiser):
    return f"/teilnehmer/{organiser.ids['Anna']}/korrekturen"


def adjustments(organiser):
    return {
        player.name: [(x.points, x.series, x.dates, x.reason) for x in player.adjustments]
        for player in organiser.stored.roster
        if player.adjustments
    }


def penalised(organiser, path):
    """The address of Anna's new penalty."""
    organiser.led_to(organiser.post(path, **PENALTY))
    return f"{path}/{organiser.stored.roster[0].adjustments[-1].id}"


def carried(organiser, form=None, **rows):
    """Posts each named player's points, series and dates, as far as they are given."""
    typed = {
        f"{figure}-{organiser.ids[name]}": text
        for name, row in rows.items()
        for figure, text in zip(("points", "series", "dates"), row, strict=False)
    }
    return organiser.post(ALL, form, **typed)


@pytest.mark.parametrize(
    ("typed", "points", "series"),
    [
        ({"kind": "minus", "points": "50"}, -50, 0),
        ({"kind": "minus", "points": "−50"}, -50, 0),
        ({"points": "-50"}, -50, 0),
        ({"kind": "plus", "points": "50"}, 50, 0),
        ({"points": "12.345", "series": " 12 "}, 12345, 12),
        ({"points": "0", "series": "1"}, 0, 1),
    ],
)
def test_an_adjustment_sent_twice_is_added_once(organiser, path, typed, points, series):
    form = organiser.form(path)
    for _ in range(2):
        organiser.led_to(organiser.post(path, form, reason="Grund", **typed))
    assert adjustments(organiser) == {"Anna": [(points, series, None, "Grund")]}


@pytest.mark.parametrize(
    ("name", "typed", "message"),
    [
        ("kind", "", "Art: Bitte wählen"),
        ("kind", "beides", "Art: Möglich sind"),
        ("points", "", "Punkte: Bitte eine Zahl"),
        ("points", "0", "Punkte: Bitte eine Zahl"),
        ("points", "5,5", "Punkte: Bitte eine ganze Zahl"),
        ("points", "2000000", "Punkte: Möglich sind"),
        ("series", "-1", "Serien: Möglich sind 0 bis 500."),
        ("dates", "1", "Spieltage: Möglich sind höchstens so viele wie Serien."),
        ("reason", " ", "Grund: Bitte angeben"),
    ],
)
def test_a_bad_adjustment_is_refused_at_its_field(organiser, path, name, typed, message):
    organiser.post("/einstellungen", minimum_dates="3")
    refused = organiser.post(path, **PENALTY | {name: typed})
    assert (refused.status_code, adjustments(organiser)) == (422, {})
    assert f'data-error="{name}" role="alert">{message}' in refused.text


def test_the_page_shows_the_effect(organiser, path):
    carried(organiser, Anna=("1000", "1"), Bernd=("980", "1"))
    penalised(organiser, path)
    page = words(organiser.get(path))
    assert "Gesamtwertung: Platz 2, 950 Punkte. Ohne Korrekturen: kein Platz, 0 Punkte." in page
    assert "Zu spät −50 Punkte zusammen 950" in page
    assert "Den Grund sieht jeder" in page
    assert 'name="dates"' not in organiser.get(path).text


def test_an_adjustment_is_changed_and_removed(organiser, path):
    own = penalised(organiser, path)
    form = organiser.form(own)
    assert {name: form[name] for name in PENALTY} == PENALTY
    organiser.led_to(organiser.post(own, form, kind="plus", points="60"))
    assert adjustments(organiser) == {"Anna": [(60, 0, None, "Zu spät")]}
    for _ in range(2):
        organiser.led_to(organiser.post(f"{own}/entfernen", form))
    assert organiser.led_to(organiser.post(own, form)) == f"{path}?erledigt=fehlt"
    assert adjustments(organiser) == {}


def test_an_adjustment_that_was_changed_meanwhile_is_not_overwritten(organiser, path):
    own = penalised(organiser, path)
    stale = organiser.form(own)
    organiser.post(own, points="70")
    organiser.led_to(organiser.post(own, stale, reason="Handy"))
    assert "Punkte (jetzt „70“)" in organiser.post(own, stale, points="80").text
    assert adjustments(organiser) == {"Anna": [(-70, 0, None, "Handy")]}


def test_carry_overs_are_entered_corrected_and_emptied_without_doubling(organiser, path):
    penalised(organiser, path)
    form = organiser.form(ALL)
    for _ in range(2):
        organiser.led_to(carried(organiser, form, Anna=("12.345", "12"), Bernd=("-40", "")))
    penalty = (-50, 0, None, "Zu spät")
    assert adjustments(organiser) == {
        "Anna": [penalty, (12345, 12, None, "Übertrag")],
        "Bernd": [(-40, 0, None, "Übertrag")],
    }
    assert "Anna Außerdem: Zu spät −50" in words(organiser.get(ALL))
    organiser.led_to(carried(organiser, Anna=("12000",), Bernd=("", "")))
    assert adjustments(organiser) == {"Anna": [penalty, (12000, 12, None, "Übertrag")]}


def test_a_carry_over_from_the_players_page_is_the_same_one(organiser, path):
    organiser.post(path, points="900", series="1", reason="Übertrag vom Papier")
    assert organiser.form(ALL)[f"points-{organiser.ids['Anna']}"] == "900"
    organiser.led_to(carried(organiser, Anna=("950",)))
    assert adjustments(organiser) == {"Anna": [(950, 1, None, "Übertrag vom Papier")]}


def test_two_phones_enter_carry_overs_at_once(organiser):
    stale = organiser.form(ALL)
    carried(organiser, Anna=("900", "1"))
    organiser.post("/teilnehmer", players="Hanna")
    carried(organiser, Hanna=("700", "1"))
    organiser.led_to(carried(organiser, stale, Bernd=("800", "1")))
    asked = carried(organiser, stale, Anna=("950", "1"))
    assert (asked.status_code, "Anna, Punkte (jetzt „900“)" in asked.text) == (409, True)
    organiser.led_to(organiser.post(ALL, Fields(asked.text).sent))
    points = {name: own[0][0] for name, own in adjustments(organiser).items()}
    assert points == {"Anna": 950, "Bernd": 800, "Hanna": 700}


def test_every_faulty_row_is_marked_and_nothing_is_saved(organiser):
    organiser.post("/einstellungen", ranking="average", minimum_dates="3")
    rows = {"Anna": ("900", "1"), "Bernd": ("viel", "1"), "Carla": ("", "2"), "Dieter": ("900",)}
    refused = carried(organiser, **rows, Emil=("900", "1", "2"))
    assert (refused.status_code, adjustments(organiser)) == (422, {})
    for message in [
        "Bernd, Punkte: Bitte eine ganze Zahl eingeben.",
        "Carla, Punkte: Bitte eine Zahl eingeben, auch wenn es 0 sind.",
        "Dieter, Serien: Bitte angeben, aus wie vielen die Punkte stammen.",
        "Emil, Spieltage: Möglich sind höchstens so viele wie Serien.",
    ]:
        assert f'-error">{message}</p>' in refused.text
    assert Fields(refused.text).sent[f"points-{organiser.ids['Bernd']}"] == "viel"


def test_dates_outlast_a_form_without_their_field(organiser):
    organiser.post("/einstellungen", minimum_dates="3")
    carried(organiser, Anna=("900", "8", "4"), Bernd=("900", "8", "4"))
    organiser.post("/einstellungen", minimum_dates="")
    organiser.led_to(carried(organiser, Anna=("950",), Bernd=("300", "3")))
    assert adjustments(organiser) == {
        "Anna": [(950, 8, 4, "Übertrag")],
        "Bernd": [(300, 3, 3, "Übertrag")],
    }


def test_a_full_roster_carries_over_in_one_post(organiser, store):
    names = [f"Spieler {number}" for number in range(MAX_ROSTER)]
    made = store.competitions.create(Terms(title="Saison", minimum_dates=2), names)
    organiser.token = made.edit_token
    form = organiser.form(ALL)
    typed = {name: "7" for name in form if "-" in name}
    organiser.led_to(organiser.post(ALL, form, **typed))
    assert adjustments(organiser) == {name: [(7, 7, 7, "Übertrag")] for name in names}


def test_the_settings_and_a_players_adjustments_lead_to_the_carry_overs(organiser, path):
    assert all(f'{ALL}"' in organiser.get(page).text for page in ("/einstellungen", path))


def test_an_average_needs_the_series_of_a_carry_over_however_it_was_entered(organiser, path):
    organiser.led_to(carried(organiser, Bernd=("3000",)))
    warning = "von Bernd fehlt die Zahl der Serien"
    assert warning not in words(organiser.get())
    organiser.post("/einstellungen", ranking="average")
    assert all(warning in words(organiser.get(page)) for page in ("", ALL))
    refused = organiser.post(path, kind="plus", points="3000", reason="Übertrag 2026")
    assert (refused.status_code, list(adjustments(organiser))) == (422, ["Bernd"])
    assert "Serien: Bitte angeben, aus wie vielen" in refused.text


def test_a_second_carry_over_is_refused_and_a_repeated_post_is_not(organiser, path):
    form, typed = organiser.form(path), {"points": "3000", "series": "3", "reason": "Übertrag"}
    for _ in range(2):
        organiser.led_to(organiser.post(path, form, **typed))
    assert "Anna hat schon einen Übertrag" in organiser.post(path, **typed).text
    assert adjustments(organiser) == {"Anna": [(3000, 3, None, "Übertrag")]}
