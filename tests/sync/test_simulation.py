"""Three phones, a bad network and the real application: see simulation.js."""

from tests.sync.bridge import node

RUNS = 1000
# Evenings in which an equal deal arrived in another row, under an id that the phone had seen.
RARE_SEEDS = [1076, 1187, 2493]
FAULTS = {"dropped", "hanging", "login", "busy", "unanswered", "repeated", "late"}
DOINGS = {"equal entries", "insert", "correct", "remove", "undo", "title", "reload", "walk"}
CHOICES = {"mine", "theirs", "both"}


def test_all_phones_end_equal_to_the_server_with_no_deal_missing_or_doubled():
    with node("simulation.js") as run:
        tally = run([*range(RUNS), *RARE_SEEDS])
    rare = {event for event in FAULTS | DOINGS | CHOICES if tally.get(event, 0) < RUNS / 10}
    assert not rare
