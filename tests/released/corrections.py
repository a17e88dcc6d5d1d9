"""Recorded answers that were wrong, with the right ones. A corrected wrong result is no break."""

from tests.released import recorded


def expected_reads(release):
    reads = recorded(release, "reads.json")
    if release.name == "4a4b6ea":
        _seated_only(reads["a table without a deal"]["answer"])
    return reads


def _seated_only(state):
    """Being seated counted as a series of 0 points. Now it takes a deal at one's table."""
    waiting = state["series"][0]["tables"][1]["players"]
    unranked = {"rank": None, "average": None, "series": 0, "counted": 0}
    for whole in (state, *state["dates"]):
        placings = whole["standings"]
        whole["standings"] = [
            *(placing for placing in placings if placing["name"] not in waiting),
            *(placing | unranked for placing in placings if placing["name"] in waiting),
        ]
