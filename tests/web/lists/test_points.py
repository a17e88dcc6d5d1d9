"""Points rows and the kitty's further fees: by plain form posts, in the API, and in files."""

import pytest

from app.documents import read_list
from app.rules import score
from app.rules.additions import uses_additions
from app.rules.house import ADDED_RULES
from app.sheets.lines import sheet_lines
from app.sheets.reckoning import sums
from app.web.lists.views.end import end_view
from tests.spreadsheets.test_round_trip import assert_survives, with_odd_words
from tests.strategies import random_list, with_additions
from tests.tiers import draws
from tests.web.competitions.organiser.conftest import Fields
from tests.web.visiting import words

THREE = {"players": ["Lena", "Tom", "Mia"]}
WON = {"kind": "value", "declarer": 0, "value": 48, "won": True}
PENALTY = {"kind": "points", "points": [0, -45, -45], "extra": True}
NEW = "?ansicht=punkte"


@pytest.fixture
def links(client):
    deals = [WON | {"id": "a", "starts_bock": True}]
    return client.post("/api/v1/lists", json=THREE | {"deals": deals}).json["links"]


@pytest.fixture
def state(client, links):
    return lambda: client.get(links["api"]).json


@pytest.fixture
def post(client, links):
    """Sends a screen's form twice, as a double tap does. `meanwhile` runs while it is filled in."""

    def send(query, meanwhile=lambda: None, **typed):
        form = fields(client.get(links["edit"] + query)) | typed
        meanwhile()
        client.post(links["edit"] + query, data=form)
        return client.post(links["edit"] + query, data=form)

    return send


def fields(response):
    """What the screen's form would send. The entry screen's comes before it in every page."""
    return Fields(response.text.rpartition('<section class="screen-')[2]).sent.to_dict()


def totals(state):
    return [player["total"] for player in state()["result"]["players"]]


def test_a_row_is_entered_once_corrected_and_deleted(client, links, post, state):
    assert post(NEW, points2="− 45", points3="+20", note="vergeben").status_code == 303
    assert (totals(state), state()["result"]["next"]["queued"]) == ([48, -45, 20], 2)
    row = f"{NEW}&spiel={state()['list']['deals'][1]['id']}"
    assert row.replace("&", "&amp;") in client.get(links["edit"]).text
    post(row, points3="", counts="extra")
    saved, coming = state()["list"]["deals"][1], state()["result"]["next"]
    assert (saved["points"], saved["note"], saved["bock"]) == ([0, -45, 0], "vergeben", False)
    assert (coming["dealer"], coming["queued"]) == (1, 3)
    assert "Tom −45 freie Punkte" in words(client.get(links["view"]))
    assert post(row, action="delete").status_code == 303
    assert totals(state) == [48, 0, 0]


@pytest.mark.parametrize(("counts", "recount"), [("deal", True), ("extra", False)])
def test_only_an_inserted_deal_puts_the_dealers_out_of_step(post, state, counts, recount):
    answer = post(f"{NEW}&vor=a", points1="10", counts=counts)
    assert [deal["kind"] for deal in state()["list"]["deals"]] == ["points", "value"]
    assert ("zaehlen" in answer.location) is recount


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "Punkte: Bitte mindestens eine Zahl eingeben."),
        ("4,5", "Punkte für Tom: Bitte eine ganze Zahl eingeben."),
        ("100001", "Punkte für Tom: Möglich sind -100000 bis 100000."),
    ],
)
def test_bad_input_is_named_and_kept(post, state, typed, message):
    answer = post(NEW, points2=typed, note="<b>")
    assert (answer.status_code, state()["revision"]) == (422, 1)
    assert message in words(answer)
    assert (fields(answer)["points2"], fields(answer)["note"]) == (typed, "<b>")


@pytest.mark.parametrize(
    ("counts", "other", "status"),
    [("extra", WON, 303), ("deal", WON, 409), ("extra", PENALTY, 409)],
)
def test_a_row_that_came_meanwhile_matters_if_it_may_be_the_same(
    client, links, post, counts, other, status
):
    def meanwhile():
        client.post(f"{links['api']}/deals", json=other)

    assert post(NEW, meanwhile, points1="10", counts=counts).status_code == status


def test_the_new_rules_are_in_a_document_only_while_they_are_used(client, links, state):
    rules = {
        "stake_mode": "to_kitty",
        "list_fee_cents": 1,
        "rank_fee_cents": [1],
        "fee_cap_cents": 0,
    }
    assert not state()["list"]["rules"].keys() & set(ADDED_RULES)
    change = client.patch(links["api"], json={"rules": rules}).json["changes"][-1]
    assert state()["list"]["rules"].items() >= rules.items()
    client.post(f"{links['api']}/changes/{change['id']}/undo")
    assert not state()["list"]["rules"].keys() & set(ADDED_RULES)


def test_the_settings_name_what_a_fee_does_and_can_turn_it_off(client, links, state):
    client.patch(links["api"], json={"rules": {"list_fee_cents": 200, "fee_cap_cents": 500}})
    address = links["edit"] + "?ansicht=einstellungen"
    form = fields(client.get(address))
    assert form["list_fee_cents"] == "2,00\u00a0€"
    form |= {f"seat{n}": str(n) for n in (1, 2, 3)}
    form |= {"list_fee_cents": "", "rank_fee_cents": "0, 50", "fee_cap_cents": ""}
    assert "Tom, in die Kasse: 2,00 € → 0,50 €" in words(client.post(address, data=form))


@pytest.mark.parametrize(
    ("more", "used"),
    [
        ({"deals": [WON], "rules": {"stake_mode": "pairs", "bock_triggers": ["re"]}}, False),
        ({"deals": [PENALTY]}, True),
        ({"rules": {"bock_triggers": ["schneider"]}}, True),
        ({"rules": {"fee_cap_cents": 0}}, True),
    ],
)
def test_a_list_says_whether_it_uses_an_addition(more, used):
    assert uses_additions(read_list(THREE | more)) is used


def to_the_kitty():
    rules = {"stake_cents": 1, "stake_mode": "to_kitty", "list_fee_cents": 200}
    rules |= {"rank_fee_cents": [0, 50], "fee_cap_cents": 300}
    return score(read_list(THREE | {"rules": rules, "deals": [WON, PENALTY], "length": 1}))


def test_the_reckoning_names_each_fee_and_what_the_cap_takes_off():
    tom = end_view(to_the_kitty())["reckonings"][1]
    assert [(line["words"], line["amount"][:-2]) for line in tom["lines"]] == [
        ("Rückstand auf Lena", "−0,93"),
        ("Listengeld", "−2,00"),
        ("Platzgeld", "−0,50"),
        ("Erlassen", "+0,43"),
    ]
    assert tom["sum"] == "−3,00\u00a0€"


def test_the_sheet_has_the_numbers_and_only_the_kittys_money():
    result = to_the_kitty()
    line = sheet_lines(result)[1]
    assert (line.caption, line.extra) == ("Punkte −45, −45", True)
    assert line.cells == {"number": "2a", "points1": "−45", "points2": "−45"}
    assert [row.label for row in sums(result, by_pen=False)][1:] == ["Platz", "In die Kasse"]


@pytest.mark.parametrize("ending", ["csv", "xlsx", "json"])
def test_exports_come_back_whole(ending):
    for seed in range(draws(40)):
        document = with_additions(random_list(seed, deals=seed % 8), seed)
        assert_survives(with_odd_words(document, seed), ending)
