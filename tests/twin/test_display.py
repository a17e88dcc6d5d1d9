"""The large view shows the same, with scripts and without."""

from app.documents import list_json, read_list
from app.rules import score
from app.web.lists.views.display import display_view
from tests.node import run_js
from tests.strategies import random_list


def test_the_large_view_is_the_same():
    results = []
    for seed in range(60):
        document = random_list(seed, deals=seed % 20)
        deals = [deal | {"id": f"d{number}"} for number, deal in enumerate(document["deals"])]
        results.append(score(read_list(document | {"deals": deals})))
    views = [display_view(result) for result in results]
    assert any(view["verdict"] for view in views)
    assert any(view["last"] for view in views)
    calls = [[list_json(result.list)] for result in results]
    assert run_js("tests/twin/display.js", "display", calls) == views
