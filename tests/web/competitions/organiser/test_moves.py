import pytest

from app.rules import PassedDeal
from tests.web.competitions.organiser.conftest import Fields
from tests.web.competitions.organiser.test_paper import FOOTER, ROWS, TOTALS, footer, rows, totals
from tests.web.visiting import words

TABLE, MOVE = "/serie/1/tisch/1", "/serie/1/tisch/1/wechsel"


@pytest.fixture
def ids(organiser, store):
    organiser.seat()
    store.competitions.add_players(organiser.token, ["Hilde"])
    return organiser.ids


def test_a_footer_leads_to_the_rows_once_someone_has_come(organiser, ids):
    open_footer = organiser.form(TOTALS)
    back = organiser.led_to(organiser.post(f"{MOVE}?papier=summen", joins=ids["Hilde"], after="2"))
    onward = organiser.get(organiser.led_to(organiser.get(back)))
    assert "Hilde kommt nach Spiel 2" in onward.text
    assert "player-5" in Fields(onward.text).sent
    refused = organiser.post(TOTALS, open_footer, **footer(FOOTER))
    assert (refused.status_code, organiser.table().summary.started) == (422, False)
    _, beside_the_refusal = refused.text.split('id="reckoning"')
    assert f'{ROWS}">Spiel für Spiel eintragen' in beside_the_refusal


def test_the_number_after_the_last_leads_to_the_moves(organiser, ids):
    assert "Kam jemand dazu" in organiser.post(ROWS, **rows([("5", "20")])).text
    assert "Kam jemand dazu" not in organiser.post(ROWS, **rows([("9", "20")])).text


def test_rows_that_were_open_during_a_move_take_the_new_length(organiser, ids):
    form = organiser.form(ROWS)
    organiser.led_to(organiser.post(MOVE, joins=ids["Hilde"], after="1"))
    organiser.led_to(organiser.post(ROWS, form, **rows([("2", "36")])))
    assert organiser.result().list.length == 5


@pytest.mark.parametrize(("declarers", "status"), [("234512", 303), ("135241", 422)])
def test_anyone_may_deal_first_at_a_grown_table_but_then_in_turn(organiser, ids, declarers, status):
    organiser.led_to(organiser.post(MOVE, joins=ids["Hilde"], after="1"))
    typed = rows([("0", ""), *((who, "20") for who in declarers)])
    assert organiser.post(ROWS, **typed, length="7").status_code == status


def test_a_substitute_is_typed_by_his_own_number_or_the_leavers(organiser, ids):
    organiser.led_to(organiser.post(MOVE, leaves=ids["Anna"], joins=ids["Hilde"], after="2"))
    for typed, name in [(("5", "Anna"), "Hilde"), (("1", "Anna"), "Anna")]:
        refused = organiser.post(ROWS, **rows([("0", ""), *((who, "20") for who in typed)]))
        assert f"{name} sitzt bei diesem Spiel nicht am Tisch" in refused.text
    typed = [("0", ""), ("1", "18"), ("1", "20"), ("5", "22")]
    organiser.led_to(organiser.post(ROWS, **rows(typed)))
    assert totals(organiser) == [68, 0, 0, 0, 142]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"after": ""}, "Bitte die Nummer eingeben, auch 0"),
        ({"after": "zwei"}, "Nach Spiel Nr.: Bitte eine ganze Zahl"),
        ({"after": "24"}, "Nach Spiel Nr.: Möglich sind 0 bis 4"),
        ({"after": "2", "leaves": ""}, "wer geht oder wer dazukommt"),
        ({"after": "2", "back": "1"}, "Kommt wieder: Das geht nur, nachdem"),
    ],
)
def test_a_fault_is_named_and_all_is_kept(organiser, ids, typed, said):
    refused = organiser.post(MOVE, **{"leaves": ids["Anna"]} | typed)
    assert (refused.status_code, said in refused.text) == (422, True)
    assert Fields(refused.text).sent["after"] == typed["after"]
    assert (f'value="{ids["Anna"]}" selected' in refused.text) == ("leaves" not in typed)
    assert organiser.table().revision == 1


def test_a_move_counts_once_and_a_form_for_a_changed_one_says_so(organiser, ids):
    form, old = organiser.form(MOVE), f"{MOVE}?statt=1-{ids['Anna']}-"
    for _ in range(2):
        organiser.led_to(organiser.post(MOVE, form, leaves=ids["Anna"], after="1"))
    stale = organiser.form(old)
    organiser.led_to(organiser.post(old, leaves=ids["Anna"], after="2"))
    refused = organiser.post(old, stale, remove="").text
    assert ("inzwischen geändert" in refused, "Anna geht nach Spiel 2" in refused) == (True, True)
    assert "Anna geht nach Spiel 2" in organiser.get(organiser.led_to(organiser.get(old))).text


def test_a_move_that_the_table_undoes_is_shown_until_it_is_accepted(organiser, ids, store):
    pages, asked = ("", "/serie/1", TABLE), "Bitte den Wechsel prüfen"
    link = organiser.table().edit_token
    store.add_deal(link, PassedDeal())
    organiser.led_to(organiser.post(MOVE, joins=ids["Hilde"], after="1"))
    assert not any(asked in organiser.get(page).text for page in pages)
    store.change_head(link, {"table": [1, 0, 2, 3]})
    assert all(asked in organiser.get(page).text for page in pages)
    assert "Ihre Angabe war: Hilde kommt nach Spiel 1." in words(organiser.get(TABLE))
    organiser.led_to(organiser.post(f"{MOVE}/lassen", organiser.form(TABLE)))
    assert not any(asked in organiser.get(page).text for page in pages)
    head = organiser.result().list
    assert (len(head.players), head.seated, head.length) == (4, (1, 0, 2, 3), 4)


def test_a_shifted_move_is_accepted_only_as_it_was_seen(organiser, ids, store):
    link = organiser.table().edit_token
    for name in "abcd":
        store.add_deal(link, PassedDeal(id=name))
    organiser.led_to(organiser.post(MOVE, leaves=ids["Anna"], joins=ids["Hilde"], after="3"))
    store.delete_deal(link, "a")
    stale = organiser.form(TABLE)
    store.delete_deal(link, "b")
    page = organiser.get(organiser.led_to(organiser.post(f"{MOVE}/lassen", stale))).text
    assert ("inzwischen geändert" in page, "Bitte den Wechsel prüfen" in page) == (True, True)
    organiser.led_to(organiser.post(f"{MOVE}/lassen", organiser.form(TABLE)))
    assert organiser.table().summary.overruled == ()


def test_a_move_is_not_saved_for_a_table_that_was_seated_anew(organiser, ids):
    form = organiser.form(MOVE)
    organiser.led_to(organiser.post("/serie/1/setzen", seating="draw"))
    assert organiser.post(MOVE, form, joins=ids["Hilde"], after="1").status_code == 409


def test_one_who_never_came_can_be_put_back(organiser, ids):
    organiser.led_to(organiser.post(MOVE, leaves=ids["Bernd"], after="0"))
    assert "Bernd geht vor dem ersten Spiel" in organiser.get(TABLE).text
    old = f"{MOVE}?statt=0-{ids['Bernd']}-"
    assert f'value="{ids["Bernd"]}" selected' in organiser.get(old).text
    organiser.led_to(organiser.post(old, remove=""))
    assert organiser.result().list.players == ("Anna", "Bernd", "Carla", "Dieter")


def test_a_number_that_has_become_free_is_explained_and_its_player_not_shown(
    organiser, ids, client
):
    assert "Jeder behält seine Nummer" not in organiser.get(ROWS).text
    organiser.led_to(organiser.post(MOVE, leaves=ids["Bernd"], after="0"))
    assert '<li value="3">Carla</li>' in organiser.get(TABLE).text
    form = words(organiser.get(ROWS))
    assert "Jeder behält seine Nummer" in form
    assert "1 Anna 3 Carla 4 Dieter 0 eingepasst" in form
    assert "Bernd" not in form.split("Zum Vergleich")[1]
    refused = organiser.post(ROWS, **rows([("2", "20")])).text
    assert "Bernd spielt an diesem Tisch nicht mit. Es gilt: 1 Anna, 3 Carla, 4 Dieter." in refused
    standings = words(client.get(f"/tabelle/{organiser.stored.view_token}"))
    assert ("Carla" in standings, "Bernd" in standings) == (True, False)


def test_what_was_typed_keeps_its_players_when_another_is_struck_off(organiser, ids):
    typed_rows, typed_footer = organiser.form(ROWS), organiser.form(TOTALS)
    organiser.led_to(organiser.post(MOVE, leaves=ids["Bernd"], after="0"))
    lines = [("18", "1", "0"), ("", "", ""), ("48", "1", "0"), ("-36", "0", "1")]
    wrong = organiser.post(TOTALS, typed_footer, **footer(lines) | {"totals.2.game_points": "19"})
    assert 'id="totals.2.game_points-error" role="alert" data-checked>Carla: 19' in wrong.text
    organiser.led_to(organiser.post(ROWS, typed_rows, **rows([("3", "18"), ("1", "20")])))
    assert totals(organiser) == [70, 0, 68, 0]
    consent = str(organiser.table().revision)
    organiser.led_to(organiser.post(TOTALS, typed_footer, **footer(lines), consent=consent))
    assert totals(organiser) == [108, 0, 138, -86]
    assert [player.rank for player in organiser.result().players] == [2, 4, 1, 3]
    assert "Bernd" not in {row.name for row in organiser.stored.standings if row.series}
    organiser.led_to(organiser.post(f"{TOTALS}/zurueck", organiser.form(TABLE)))
    assert totals(organiser) == [70, 0, 68, 0]


def test_the_next_series_expects_the_substitute_of_a_table_that_is_not_typed_yet(organiser, ids):
    organiser.led_to(organiser.post(MOVE, leaves=ids["Anna"], joins=ids["Hilde"], after="2"))
    present = organiser.form("/serie/neu").getlist("present")
    assert (ids["Anna"] in present, ids["Hilde"] in present) == (False, True)


def replaced_in_a_team(organiser, ids, **details):
    """Hilde comes for Anna, who has these details. Returns the page that follows."""
    organiser.store.competitions.change_player(organiser.token, ids["Anna"], details=details)
    moved = organiser.post(MOVE, leaves=ids["Anna"], joins=ids["Hilde"], after="2")
    return organiser.get(organiser.led_to(moved))


@pytest.mark.parametrize(("kind", "word"), [("team", "Mannschaft"), ("tandem", "Tandem")])
def test_a_substitute_is_put_into_the_leavers_team_with_one_tap(organiser, ids, kind, word):
    page, offer = (
        replaced_in_a_team(organiser, ids, **{kind: "Asse"}),
        f"{kind} {ids['Hilde']} Asse",
    )
    assert f"Hilde spielt ohne {word}." in words(page)
    for text in (page.text, organiser.get(ROWS).text):
        assert f'value="{offer}">Hilde in „Asse“ aufnehmen' in text
    for _ in range(2):
        onward = organiser.led_to(organiser.post(f"{MOVE}/mannschaft", {}, offer=offer))
        assert onward == f"{TABLE}?erledigt=aufgenommen"
    assert getattr(organiser.stored.player(ids["Hilde"]), kind) == "Asse"
    assert "spielt ohne" not in words(organiser.get(TABLE))


def test_an_old_offer_does_not_take_a_substitute_from_his_team(organiser, ids, store):
    replaced_in_a_team(organiser, ids, team="Asse")
    store.competitions.change_player(organiser.token, ids["Hilde"], details={"team": "Buben"})
    late = organiser.post(f"{MOVE}/mannschaft", {}, offer=f"team {ids['Hilde']} Asse")
    assert "Nicht aufgenommen" in words(organiser.get(organiser.led_to(late)))
    assert organiser.stored.player(ids["Hilde"]).team == "Buben"
