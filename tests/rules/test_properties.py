"""What holds for every list, tried on seeded random ones."""

import random
from dataclasses import replace

import pytest

from app.documents import read_deal, read_list
from app.rules import score
from app.rules.lists import SCORING_NAMES
from app.rules.result import rescore
from tests.strategies import random_deal, random_list, random_paper_list, random_rules, unstamped


@pytest.fixture(scope="module")
def results():
    documents = [*map(random_list, range(100)), *map(unstamped, range(20))]
    return [score(read_list(document)) for document in documents]


def test_money_sums_to_zero_and_few_payments_settle_it(results):
    on_paper = [score(read_list(random_paper_list(seed))) for seed in range(30)]
    assert sum(bool(result.payments) for result in results) > 30
    for result in results + on_paper:
        cents = [player.money_cents for player in result.players]
        assert sum(cents) == 0
        assert len(result.payments) < len(cents)
        for payment in result.payments:
            assert payment.cents > 0
            cents[payment.payer] += payment.cents
            cents[payment.payee] -= payment.cents
        assert not any(cents)


def test_scoring_a_stored_list_again_changes_nothing(results):
    for result in results:
        assert score(result.list) == result


def test_deleting_or_correcting_a_row_leaves_all_others_as_they_were(results):
    rng = random.Random(0)
    for result in results:
        deals = result.list.deals
        for index in rng.sample(range(len(deals)), min(3, len(deals))):
            row = result.rows[index]
            before, after = deals[:index], deals[index + 1 :]
            others = [other.outcome for other in result.rows if other is not row]
            deleted = score(replace(result.list, deals=before + after))
            assert [other.outcome for other in deleted.rows] == others
            correction = read_deal(random_deal(rng, row.table, row.dealer))
            corrected = score(replace(result.list, deals=(*before, correction, *after)))
            assert corrected.list.deals[index + 1 :] == after


def test_scoring_from_a_changed_row_on_equals_scoring_it_all(results):
    rng = random.Random(0)
    for result in results:
        deals = result.list.deals
        added = read_deal(random_deal(rng, result.list.seated, result.next.dealer))
        index = rng.randint(0, len(deals))
        for start, rest in ((len(deals), (added,)), (index, deals[index + 1 :])):
            whole = replace(result.list, deals=deals[:start] + rest)
            assert rescore(result, start, rest) == score(whole)


def test_no_change_of_house_rules_makes_a_list_unreadable(results):
    rng = random.Random(0)
    for result in results:
        rules = read_list({"players": [], "rules": random_rules(rng)}).rules
        assert score(replace(result.list, rules=rules)).list.deals == result.list.deals


def test_entries_are_the_same_in_every_scoring(results):
    for result in results[:40]:
        for scoring in SCORING_NAMES:
            assert score(replace(result.list, scoring=scoring)).rows == result.rows


def test_the_running_column_ends_at_the_footer(results):
    for result in filter(lambda result: result.rows, results):
        footer = "total" if result.list.scoring == "bierlachs" else "game_points"
        assert [(last.points, last.won, last.lost) for last in result.running[-1]] == [
            (getattr(player, footer), player.won, player.lost) for player in result.players
        ]
