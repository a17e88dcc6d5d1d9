"""The behaviours are written in JavaScript, in the files that behaviours.js imports."""

import subprocess

import pytest

from tests.sync.bridge import FOLDER, node

NAMES = subprocess.check_output(
    ["node", FOLDER / "behaviours.js", "--list"], encoding="utf-8"
).splitlines()
assert NAMES


@pytest.fixture(scope="module")
def run():
    with node("behaviours.js") as runner:
        yield runner


@pytest.mark.parametrize("name", NAMES)
def test_behaviour(run, name):
    run(name)
