import json

import pytest

from app.documents import UnreadableJsonError, read_deal, read_list
from app.documents.hand import hand_json
from app.rules import RuleError
from app.rules.hand import CARDS

THREE = {"players": ["Lena", "Tom", "Mia"]}
GAME = {"declarer": 0, "game": "herz", "spitzen": 1, "won": True}


def refusal(read, source):
    with pytest.raises(RuleError) as refused:
        read(source)
    return refused.value


def test_text_bytes_and_a_file_saved_with_a_bom_read_alike():
    text = json.dumps({"players": ["Özlem", "Łukasz", "Дмитрий"]}, ensure_ascii=False)
    sources = [text, text.encode(), text.encode("utf-8-sig"), f"\ufeff{text}"]
    assert {read_list(source) for source in sources} == {read_list(json.loads(text))}


@pytest.mark.parametrize(
    "source",
    [
        b"",
        b"\xff",
        "[" * 5000,
        '{"title": "\ud800"}',
        {"title": "\ud800"},
        {"players": json.loads("[" * 500 + "]" * 500)},
    ],
    ids=["empty", "no UTF-8", "deep", "half a character", "half in a dict", "deep dict"],
)
def test_what_is_no_json_is_unreadable(source):
    assert isinstance(refusal(read_list, source), UnreadableJsonError)


@pytest.mark.parametrize(
    ("fault", "field", "cause"),
    [
        ({"ramsch": True}, "ramsch", "gibt es nicht"),
        ({"rules": {"bock": True}}, "rules.bock", "gibt es nicht"),
        ({"format": 2}, "format", "nur 1"),
        ({"date": "26.12.2026"}, "date", "Datum"),
        ({"length": "36"}, "length", "ganze Zahl"),
        ({"rules": {"stake_cents": "viel"}}, "rules.stake_cents", "Zahl wie 0.5"),
        ({"totals": [{"won": 1, "lost": 0}]}, "totals.0.game_points", "fehlt"),
        ({"deals": [7]}, "deals.0", "Objekt"),
        ({"deals": [{"kind": "bock"}]}, "deals.0.kind", "passed"),
        ({"deals": [{"kind": "passed", "game": "herz"}]}, "deals.0.game", "gibt es nicht"),
        ({"deals": [GAME, {**GAME, "won": 1}]}, "deals.1.won", "true oder false"),
        ({"deals": [{"declarer": 0, "gmae": "herz"}]}, "deals.0.gmae", "richtig geschrieben"),
        ({"deals": [GAME] * 1001}, "deals", "Höchstens 1000"),
        ({"deals": [{**GAME, "table": [""] * 1001}]}, "deals.0.table", "Höchstens 1000"),
    ],
)
def test_a_refusal_names_the_field_and_the_cause(fault, field, cause):
    error = refusal(read_list, {**THREE, **fault})
    assert error.field == field
    assert cause in error.message


def test_the_fields_of_a_single_deal_have_no_prefix():
    assert refusal(read_deal, {**GAME, "game": "rot"}).field == "game"
    assert refusal(read_deal, {"kind": "value", "declarer": 0, "won": True}).field == "value"
    assert refusal(read_deal, "7").field is None


@pytest.mark.parametrize(
    ("fault", "field"),
    [
        ({"cards": CARDS[:11]}, "cards"),
        ({"cards": ["C10", *CARDS[:9]]}, "cards"),
        ({"bid": 19}, "bid"),
        ({"rules": {"stake_cents": -1}}, "rules.stake_cents"),
        ({"ouvert": True}, "ouvert"),
    ],
)
def test_a_bad_hand_is_refused_at_its_field(fault, field):
    assert refusal(hand_json, {"cards": CARDS[:10], **fault}).field == field
