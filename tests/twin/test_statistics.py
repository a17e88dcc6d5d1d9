"""A list's statistics are the same, with scripts and without."""

from app.documents import list_json, read_list
from app.rules import score
from app.web.lists.views.statistics import statistics_view
from tests.node import run_js
from tests.strategies import random_list

PAPER = {
    "players": ["Lena", "Tom", "Mia"],
    "length": 6,
    "totals": [{"game_points": 36 * won, "won": won, "lost": 0} for won in (2, 1, 0)],
}
ALL_PASSED = {"players": PAPER["players"], "deals": [{"kind": "passed"}] * 2}


def test_the_statistics_are_the_same():
    documents = [random_list(seed, deals=seed % 50) for seed in range(150)]
    results = [score(read_list(document)) for document in [*documents, PAPER, ALL_PASSED]]
    views = [statistics_view(result) for result in results]
    assert any(
        line["away"] for view in views for chart in view["charts"] for line in chart["lines"]
    )
    assert any("Ramsch" in record["others"] for view in views for record in view["records"])
    calls = [[list_json(result.list)] for result in results]
    twins = run_js("tests/twin/statistics.js", "statistics", calls)
    for call, twin, view in zip(calls, twins, views, strict=True):
        assert twin == view, call
