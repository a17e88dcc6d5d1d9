"""Three phones, a bad network and the real application: see evening.js and busy-evening.js."""

from tests.sync.bridge import node
from tests.tiers import draws

RUNS = draws(1000)
BUSY_RUNS = draws(400)
# Evenings in which an equal deal arrived in another row, under an id that the phone had seen.
RARE_SEEDS = [1076, 1187, 2493]
# One tab enters a deal while another hears of its double; an entry that became one with another
# phone's is taken back.
RARE_BUSY_SEEDS = [688, 744]
FAULTS = {"dropped", "hanging", "login", "busy", "unanswered", "repeated", "late"}
DOINGS = {"equal entries", "insert", "correct", "remove", "undo", "title", "reload", "walk"}
CHOICES = {"mine", "theirs", "both"}


def test_all_phones_end_equal_to_the_server_with_no_deal_missing_or_doubled():
    with node("simulation.js") as run:
        tally = run({"seeds": [*range(RUNS), *RARE_SEEDS]})
    rare = {event for event in FAULTS | DOINGS | CHOICES if tally.get(event, 0) < RUNS / 10}
    assert not rare


def test_a_deal_that_two_people_enter_counts_once_and_moving_on_loses_none():
    with node("simulation.js") as run:
        tally = run({"busy": True, "seeds": [*range(BUSY_RUNS), *RARE_BUSY_SEEDS]})
    events = {"echo", "recount", "end", "move on", "left unsent", "successor", "second successor"}
    rare = {event for event in events if tally.get(event, 0) < BUSY_RUNS / 20}
    assert not rare
