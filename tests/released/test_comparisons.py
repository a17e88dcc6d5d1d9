"""The comparisons with a release find each kind of break, and let harmless changes pass."""

import argparse
import importlib
import inspect
import itertools
import re
import sys

import pytest
from flask import Flask

from tests.released import entrances, importing, names, refuse, signatures
from tests.released.answers import differences
from tests.released.recording.names import describe

SAMPLE = """
import enum
from dataclasses import dataclass, field
from os import sep
from typing import NamedTuple

LIMIT, _HIDDEN = 3, 4
Seats = tuple[int, ...]

class Refusal(ValueError): pass
class Closed(Refusal): pass
Shut = Closed

class Suit(enum.StrEnum):
    HERZ = "herz"

class Pair(NamedTuple):
    left: int

@dataclass(frozen=True)
class Rules:
    stake: int = 1

@dataclass
class Deal:
    declarer: int
    notes: list = field(default_factory=list)

class Pad:
    def __init__(self, rules=Rules()): self.rules = rules
    def __len__(self): return 0
    def add(self, deal): pass
    @property
    def total(self): return 0

async def wait(): pass
def score(deals, bock=False): pass
"""
BREAKS = [
    ("LIMIT,", "MOST,", "LIMIT: is gone"),
    ("Seats =", "_Seats =", "Seats: is gone"),
    ("def score", "def count", "score: is gone"),
    ("bock=False", "bock=True", "score: the default of bock was False and is True"),
    ("bock=False", "bock=False, *, table", "score: table is new and has no default"),
    ("deals, bock", "rows, bock", "score: deals is gone or has moved"),
    ("async def", "def", "wait: is no longer async"),
    ("Closed(Refusal)", "Closed(ValueError)", "Closed: no longer derives from sample.pad:Refusal"),
    ("(ValueError)", "(Exception)", "Refusal: no longer derives from builtins:ValueError"),
    ("Shut = Closed", "class Shut(Closed): pass", "Shut: is no longer sample.pad:Closed"),
    ("class Pad:", "def Pad(): pass\nclass Other:", "Pad: is no longer a class"),
    ('"herz"', '"rot"', "Suit.HERZ: was 'herz' and is 'rot'"),
    ("left: int", "right: int", "Pair.left: is gone"),
    ("declarer: int", "player: int", "Deal.declarer: is gone"),
    ("factory=list", "factory=dict", "Deal: the default of notes was [] and is {}"),
    ("Rules()", "Rules(2)", "Pad: the default of rules was Rules() and is Rules(stake=2)"),
    ("self.rules =", "self._rules =", "Pad.rules: is gone"),
    ("__len__", "size", "Pad.__len__: is gone"),
    ("    def add", "    @property\n    def add", "Pad.add: can no longer be called"),
    ("    @property\n", "", "Pad.total: has become a method"),
]
HARMLESS = [
    ("from os import sep", ""),
    ("_HIDDEN", "_OTHER"),
    ("deals, bock=False", "deals: list, bock: bool = False, table=None, *more, seat=0"),
    ("stake: int = 1", "stake: int = 1\n    kontra: bool = False"),
    ("LIMIT, _HIDDEN = 3, 4", "class _L: LIMIT = 3\ndef __getattr__(n): return getattr(_L, n)"),
]


@pytest.fixture
def package(tmp_path, monkeypatch):
    """Writes the package `sample` anew, from each module's source."""
    numbers = itertools.count()

    def forget():
        for path in [path for path in sys.modules if path.partition(".")[0] == "sample"]:
            del sys.modules[path]

    def write(**sources):
        forget()
        folder = tmp_path / str(next(numbers)) / "sample"
        folder.mkdir(parents=True)
        for name, source in {"__init__": "", **sources}.items():
            (folder / f"{name}.py").write_text(source)
        monkeypatch.syspath_prepend(folder.parent)
        importlib.invalidate_caches()
        return folder

    yield write
    forget()


def test_each_break_of_a_name_is_found(package):
    released = describe(package(pad=SAMPLE))
    for old, new, expected in BREAKS:
        package(pad=SAMPLE.replace(old, new))
        assert f"sample.pad:{expected}" in list(names.breaks(released))


def test_harmless_changes_pass(package):
    released = describe(package(pad=SAMPLE))
    for old, new in HARMLESS:
        assert old in SAMPLE
        package(pad=SAMPLE.replace(old, new))
        assert not list(names.breaks(released))


def test_a_name_that_is_exported_again_counts(package):
    released = describe(
        package(pad=SAMPLE, __init__="from .pad import score, wait\n__all__ = ['score']")
    )
    package(pad=SAMPLE)
    assert list(names.breaks(released)) == ["sample:score: is gone"]


def test_a_moved_module_must_be_served_by_both_statements(package):
    released = describe(package(pad=SAMPLE))
    listed = "import sys\nfrom . import moved\nsys.modules['sample.pad'] = moved\n"
    for first in ("import", "from"):
        for source, expected in [
            ("", f"fails by `{first}`"),
            ("from . import moved as pad", "fails by `import`"),
            (listed, "fails by `import`"),
            (listed + "pad = 1", "something else"),
        ]:
            package(moved=SAMPLE, __init__=source)
            (line,) = importing.breaks(first, released)
            assert expected in line
        package(moved=SAMPLE, __init__=listed + "pad = moved")
        assert not [*importing.breaks(first, released), *names.breaks(released)]
    package(moved=SAMPLE)
    (line,) = names.breaks(released)
    assert line.startswith("sample.pad: cannot be imported")


def test_signatures_are_judged_as_python_would_call_them():
    """Passing means that every old call still binds, each value to the same parameter."""
    functions = [
        eval(f"lambda {parameters}: None")
        for parameters in [
            *["", "a", "b", "a=1", "a=2", "a, /", "a=1, /", "*, a", "*, a=1", "*rest", "**rest"],
            *["a, b", "b, a", "a, b=1", "a, *, b", "a, *, b=1", "a, /, b", "a=1, *rest"],
        ]
    ]
    calls = [
        (range(10, 10 + count), {name: name for name in named})
        for count in range(4)
        for named in ("", "a", "b", "ab", "z")
    ]

    def bound(function, positional, named):
        try:
            call = inspect.signature(function).bind(*positional, **named)
        except TypeError:
            return None
        call.apply_defaults()
        return call.arguments

    passed = 0
    for old, new in itertools.product(functions, repeat=2):
        if list(signatures.breaks(signatures.words(old), signatures.words(new))):
            assert old is not new
            continue
        passed += old is not new
        for call in calls:
            if (before := bound(old, *call)) is not None:
                after = bound(new, *call)
                assert after is not None
                assert all(value in after.values() for value in before.values())
                assert "/" in signatures.words(old) or before.items() <= after.items()
    assert passed > 20


def test_a_route_is_its_method_rule_and_endpoint():
    app = Flask("sample", static_folder=None)
    app.add_url_rule("/l/<key>", "pad", methods=["GET", "POST"])
    assert entrances.routes(app) == ["GET /l/<key> pad", "POST /l/<key> pad"]


def test_each_break_of_a_command_is_found():
    def commands(name="serve", positional=("file",), flag="--port", **options):
        parser = argparse.ArgumentParser()
        command = parser.add_subparsers().add_parser(name)
        for argument in positional:
            command.add_argument(argument)
        command.add_argument(flag, **{"default": 8000, **options})
        return entrances.commands(parser)

    for change in [
        {"name": "run"},
        {"positional": ()},
        {"positional": ("file", "more")},
        {"flag": "--listen"},
        {"default": 80},
        {"required": True},
        {"action": "store_true"},
    ]:
        assert list(entrances.command_breaks(commands(), commands(**change))), change
    assert not list(entrances.command_breaks(commands(), commands(positional=("path",))))


def test_each_break_of_a_setting_is_found():
    released = {"SKATLISTE_PROXIES": {"": "1", "2": "2", "many": "9"}, "SKATLISTE_GONE": {"1": "1"}}
    found = [line.partition(":")[0] for line in entrances.setting_breaks(released)]
    assert found == ["SKATLISTE_PROXIES=", "SKATLISTE_PROXIES=many", "SKATLISTE_GONE=1"]


def test_an_answer_may_gain_keys_and_nothing_else():
    released = {"deals": [{"entry": 18, "won": True}], "next": None}
    more = {"deals": [{"entry": 18, "won": True, "text": ""}], "next": None, "losers": []}
    refuse(differences(released, more))
    for change, expected in [
        ({"deals": [{"entry": 20, "won": True}]}, ".deals.0.entry: was 18 and is 20"),
        ({"deals": [{"entry": 18, "won": 1}]}, ".deals.0.won: was True and is 1"),
        ({"deals": [{"entry": 18}]}, ".deals.0.won: is gone"),
        ({"deals": []}, ".deals: had 1 entries and has 0"),
        ({"deals": released["deals"] * 2}, ".deals: had 1 entries and has 2"),
        ({"next": {}}, ".next: was None and is {}"),
    ]:
        with pytest.raises(pytest.fail.Exception, match=re.escape(expected)):
            refuse(differences(released, released | change))
