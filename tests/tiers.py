"""Tells the tests that need a browser, a server program or an install from those of `--quick`.

Such a test has the marker `programs`. It gets it by using one of the fixtures below, and carries it
itself if it starts the program in another way. A test without the marker cannot start one.

`--quick` runs every other test, and gives the long random ones fewer cases: see `draws`.
"""

import os
import re
import subprocess
from contextlib import contextmanager
from pathlib import PurePath
from types import SimpleNamespace
from unittest.mock import patch

import pytest

# A fixture may choose among these by a parameter of the same name.
_CHOICES = {"firefox", "postgresql", "webkit"}
_FIXTURES = {*_CHOICES, "own_server", "playwright", "server"}
# Words of a command, each without its folder. `run-driver` starts Playwright.
_PROGRAMS = re.compile(
    "run-driver|chromium|(google-)?chrome|firefox(-esr)?|Xvfb"
    "|serve|uvicorn|nginx|initdb|pg_ctl|postgres"
    "|pip3?|build|npm|soffice"
)
_run = SimpleNamespace(quick=False)


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="leave out the tests that need a browser, a server program or an install",
    )


def pytest_configure(config):
    _run.quick = config.getoption("quick")


def draws(count):
    """How many random cases to try: `count` in the whole run, a twentieth with `--quick`."""
    return min(count, max(3, count // 20)) if _run.quick else count


def _uses_a_program(item):
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    named = {value for value in parameters if isinstance(value, str)}
    return bool(_FIXTURES.intersection(item.fixturenames) or _CHOICES & named)


def _is_quick(item):
    return not item.get_closest_marker("programs")


def pytest_itemcollected(item):
    if _uses_a_program(item):
        item.add_marker(pytest.mark.programs)


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if not _is_quick(item)])
        items[:] = filter(_is_quick, items)


@contextmanager
def _without_programs():
    start = subprocess.Popen.__init__

    def checked(process, args, *more, **options):
        words = args.split() if isinstance(args, str) else args
        for word in [words] if isinstance(words, bytes | os.PathLike) else words:
            if _PROGRAMS.fullmatch(PurePath(os.fsdecode(word)).name):
                pytest.fail(f"Only a test with @pytest.mark.programs may run {word}: {args}")
        start(process, args, *more, **options)

    with patch.object(subprocess.Popen, "__init__", checked):
        yield


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    with _without_programs():
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    if not _is_quick(item):
        return (yield)
    with _without_programs():
        return (yield)


# Not the teardown: the last test, of whichever tier, stops the programs that all have shared.
pytest_runtest_setup = pytest_runtest_call
