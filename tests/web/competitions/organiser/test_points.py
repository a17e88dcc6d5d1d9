"""Points rows and the kitty's further fees at a competition's tables."""

import pytest

from tests.web.competitions.organiser.test_paper import FOOTER, ROWS, TOTALS, footer, totals

PASSED = {"kind": "passed"}
PENALTY = {"kind": "points", "points": [0, -45], "extra": True}
FEES = {"list_fee_cents": 211, "rank_fee_cents": [0, 33], "fee_cap_cents": 277}


@pytest.fixture
def api(organiser):
    organiser.seat()
    return f"/api/v1/competitions/{organiser.token}"


def test_an_extra_row_fits_a_full_table_and_a_deal_does_not(organiser, api):
    for _ in range(4):
        organiser.phone(PASSED)
    assert organiser.phone(PENALTY | {"extra": False}).status_code == 422
    assert organiser.phone(PENALTY).status_code == 201
    last = organiser.client.get(api).json["standings"][3]
    assert (last["name"], last["total"], organiser.table().summary.played) == ("Bernd", -45, 4)


def test_a_footer_pays_the_fees_and_the_public_learns_none(organiser, api):
    client = organiser.client
    client.patch(api, json={"rules": FEES, "public": {"hidden": ["fees"]}})
    organiser.led_to(organiser.post(TOTALS, **footer(FOOTER)))
    own = client.get(api).json
    assert [row["fee_cents"] for row in own["standings"][:4]] == [211, 244, 244, 277]
    public = client.get(own["links"]["view_api"]).text
    assert not any(name in public for name in (*FEES, "fee_cents", organiser.table().view_token))
    page = client.get(own["links"]["view"]).text
    assert not any(amount in page for amount in ("2,11", "2,44", "2,77"))


def test_the_terms_form_turns_a_fee_on_and_off(organiser, api):
    for typed, cents in (("2 €", 200), ("", None)):
        organiser.led_to(organiser.post("/einstellungen", list_fee_cents=typed))
        assert organiser.client.get(api).json["rules"].get("list_fee_cents") == cents


def test_the_paper_form_keeps_a_points_row(organiser, api):
    organiser.phone(PASSED)
    organiser.phone(PENALTY)
    assert organiser.form(ROWS)["player-2"] == "P"
    organiser.led_to(organiser.post(ROWS, **{"player-3": "1", "entry-3": "18"}))
    assert (totals(organiser), organiser.result().played) == ([68, -45, 0, 0], 2)


@pytest.mark.parametrize(("after", "expected"), [(1, [0, -45, 0, 0, 0]), (0, [0, -45, 0, 0])])
def test_a_penalty_stays_with_him_who_sat_at_the_deal_before(organiser, api, after, expected):
    for deal in (PASSED, PENALTY, PASSED):
        organiser.phone(deal)
    organiser.client.post(f"{api}/players", json={"players": ["Ole"]})
    move = {"leaves": "Bernd", "joins": "Ole", "after": after}
    answer = organiser.client.post(f"{api}/series/1/tables/1/seats", json=move)
    assert answer.status_code == 200, answer.text
    assert totals(organiser) == expected
    assert organiser.result().players[1].name == ("Bernd" if after else "Ole")
