"""Held requests in WebKit and Firefox."""

import pytest

from tests.engines.browser import eventually

KREUZ = {"declarer": 1, "game": "kreuz", "spitzen": 2, "won": True}
ASKED = "() => performance.getEntriesByType('resource').map((it) => it.name)"
# Frames tell each other when they hold a request. An empty one listens, and counts them.
COUNTING = """<iframe name="counting"></iframe><script>
  const holding = new Map();
  frames.counting.onmessage = ({ data }) => {
    if (data?.skatliste === "holding") holding.set(data.opened, data.holds);
    document.body.dataset.holding = [...holding.values()].filter(Boolean).length;
  };
</script>"""


@pytest.mark.parametrize("link", ["edit", "view"])
def test_deals_arrive_by_held_requests(engine, server, new_list, link):
    links = new_list(scoring="plain")["links"]
    engine.goto(links[link])

    def held_requests_after_a_deal():
        state = server.json("POST", f"{links['api']}/deals", {"kind": "passed"})
        engine.page.expect_text(f"Spiel {state['result']['played'] + 1}")
        return [name for name in engine.page.evaluate(ASKED) if "wait=10" in name]

    eventually(held_requests_after_a_deal, lambda held: len(held) >= 3)


@pytest.mark.parametrize("sandbox", ["", "sandbox=allow-scripts"])
def test_eight_frames_leave_a_connection_for_a_save(engine, publish, server, new_list, sandbox):
    links = new_list(scoring="plain")["links"]
    app = f'<iframe src="{links["edit"]}?rahmen=1" width="350" height="520"></iframe>'
    embeds = (f'<iframe src="{new_list()["links"]["embed"]}" {sandbox}></iframe>' for _ in range(8))
    engine.goto(publish(app + "".join(embeds) + COUNTING))
    engine.frame.expect_totals(0, 0, 0)
    # Four is as many as may.
    engine.page.wait_for("() => document.body.dataset.holding >= 4")
    engine.frame.tap("Tom", "Kreuz", "mit 2", "Gewonnen")
    engine.frame.expect_saved()
    [save] = engine.frame.wait_for(
        """() => performance.getEntriesByType("resource")
          .filter((it) => it.name.includes("/deals")).map((it) => it.duration)"""
    )
    # Behind a held request, it would have waited for the rest of its ten seconds.
    assert save < 3000
