from concurrent.futures import ThreadPoolExecutor

import pytest

from app.store import Conflict
from tests.store.samples import KEY, herz, new_list


@pytest.fixture
def at_once(store, other_process):
    def run(write, times):
        with ThreadPoolExecutor(8) as threads:
            return list(
                threads.map(lambda n: write((store, other_process)[n % 2], n), range(times))
            )

    return run


def test_200_saves_from_8_threads_all_arrive(store, token, at_once):
    at_once(lambda store, n: store.add_deal(token, herz(str(n))), 200)
    stored = store.open(token)
    assert sorted(map(int, stored.versions)) == list(range(200))
    assert [deal.dealer for deal in stored.result.list.deals] == [n % 3 for n in range(200)]
    assert [change.revision for change in store.log(token)] == list(range(2, 202))


def test_simultaneous_repeats_count_once(store, at_once):
    (token,) = set(at_once(lambda store, _: store.create(new_list(), KEY).edit_token, 8))
    at_once(lambda store, _: store.add_deal(token, herz(), key=KEY), 8)
    (token,) = set(at_once(lambda store, _: store.replace_link(token, "edit", KEY).edit_token, 8))
    assert len(store.open(token).versions) == 1


def test_of_phones_that_enter_the_same_row_one_wins(token, at_once):
    def enter(store, _):
        try:
            return len(store.add_deal(token, herz(), after="").versions)
        except Conflict:
            return 0

    assert sorted(at_once(enter, 8)) == [0] * 7 + [1]


def test_a_reader_never_sees_half_a_write(token, at_once):
    def use(store, n):
        return store.open(token) if n % 2 else store.add_deal(token, herz())

    assert {stored.revision - len(stored.versions) for stored in at_once(use, 60)} == {1}
