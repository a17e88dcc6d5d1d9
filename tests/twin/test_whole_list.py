"""The whole list looks the same with scripts and without, also on paper and with Bock ahead."""

import pytest

from app.documents import list_json, read_list
from app.rules import score
from app.web.lists.views.whole_list import table_view
from tests.node import run_js
from tests.strategies import random_list, random_paper_list


@pytest.mark.parametrize("linked", [True, False])
def test_whole_lists_look_the_same(linked):
    documents = [*map(random_paper_list, range(5)), *(random_list(seed) for seed in range(30))]
    results = [score(read_list(document)) for document in documents]
    expected = [table_view(result, linked=linked) for result in results]
    assert any(view["ahead"] for view in expected)
    assert any(view["others"] for view in expected)
    calls = [[list_json(result.list), linked] for result in results]
    assert run_js("tests/twin/views.js", "wholeList", calls) == expected
