"""A list's result reads the same, with scripts and without."""

from itertools import product

from app.documents import list_json, read_list
from app.rules import score
from app.web.lists.views.another_round import another_round
from app.web.lists.views.end import end_view, result_text
from tests.node import run_js
from tests.strategies import random_list, random_paper_list


def test_the_result_is_the_same():
    documents = [random_list(seed, deals=seed % 20) for seed in range(120)]
    documents += [each | {"length": len(each["deals"]) or 1} for each in documents[::2]]
    documents += [random_paper_list(seed) for seed in range(20)]
    calls, expected = [], []
    for index, document in enumerate(documents):
        result = score(read_list(document))
        at_table, link = index % 3 == 0, "https://skat.example/ansehen/x" if index % 2 else None
        view = end_view(result, at_table=at_table)
        calls.append([list_json(result.list), at_table, link])
        expected.append([view, result_text(view, link)])
    for part in ("came_and_went", "reckonings", "kitty", "others", "best_game"):
        assert any(view[part] for view, _ in expected), part
    for words in ("die Runde", "am Tisch", "den Abend", "Zwischenstand", "Noch kein Spiel"):
        assert any(words in view["headline"] for view, _ in expected), words
    assert run_js("tests/twin/end.js", "end", calls) == expected


def test_another_round_is_the_same():
    lost = {"kind": "value", "declarer": 1, "value": 120, "won": False}
    calls, expected = [], []
    for scoring, limit, length, agreed, set_length in product(
        ["plain", "bierlachs"], [101, 380, 480, 501], [None, 1, 2, 9], [None, 0, 2, 6], [None, 2, 6]
    ):
        head = {"scoring": scoring, "length": length, "agreed_length": agreed}
        document = {"players": ["A", "B", "C"], "deals": [lost, lost | {"dealer": 1}], **head}
        result = score(read_list(document | {"rules": {"bierlachs_limit": limit}}))
        calls.append([list_json(result.list), set_length])
        expected.append(another_round(result, set_length))
    assert len({more["words"] for more in expected if more}) > 8
    assert run_js("tests/twin/end.js", "more", calls) == expected
