from app.web.lists.views.year_places import year_places_view
from tests.node import run_js


def test_the_places_in_the_year_are_the_same_in_the_browser():
    standings = [
        {"name": f"Nr{n}", "rank": n or None, "total": 400 - 99 * n, "evenings": 3 * (n != 2)}
        | {"average": round((400 - 99 * n) / 7, 2)}
        for n in range(12)
    ]
    calls = [
        [2026, standings[:size], ranking, ["nr1", "Nr9", "Gast"]]
        for size in (0, 10, 11)
        for ranking in ("sum", "average")
    ]
    views = [year_places_view(*call) for call in calls]
    assert run_js("static/js/views/year_places.js", "yearPlacesView", calls) == views
    assert [len(view["places"]) for view in views[::2]] == [0, 8, 2]
    assert views[-1]["year_line"] == "Neuer Stand 2026: 1. Nr1 Ø 43,00 · 9. Nr9 Ø −70,14"
