import random
from concurrent.futures import ThreadPoolExecutor

from app.cache import Cache
from tests.tiers import draws


def test_what_was_asked_for_longest_ago_goes():
    cache = Cache(10, len)
    cache.put("a", b"aaaa")
    cache.put("b", b"bbbb")
    cache.get("a")
    cache.put("c", b"cccc")
    assert [cache.get(key) for key in "abc"] == [b"aaaa", None, b"cccc"]


def test_without_a_size_it_counts_values():
    cache = Cache(2)
    assert [cache.put(key, key * 100) for key in "abc"] == ["a" * 100, "b" * 100, "c" * 100]
    assert [key for key in "abc" if cache.get(key)] == ["b", "c"]


def test_a_value_larger_than_the_cache_is_kept_alone():
    cache = Cache(10, len)
    cache.put("small", "x")
    cache.put("large", "x" * 11)
    assert (cache.get("small"), cache.get("large")) == (None, "x" * 11)


def test_a_value_goes_when_its_time_is_up():
    lasting, brief = Cache(10, seconds=3600), Cache(10, seconds=0)
    for cache in (lasting, brief):
        cache.put("key", "value")
    assert (lasting.get("key"), brief.get("key")) == ("value", None)


def test_threads_get_only_what_was_put_and_the_size_holds():
    cache = Cache(50, len)

    def use(seed):
        keys = random.Random(seed).choices(range(1, 30), k=draws(5000))
        return all((cache.get(key) or cache.put(key, "x" * key)) == "x" * key for key in keys)

    with ThreadPoolExecutor(8) as threads:
        assert all(threads.map(use, range(8)))
    assert 0 < sum(len(cache.get(key) or "") for key in range(30)) <= 50
