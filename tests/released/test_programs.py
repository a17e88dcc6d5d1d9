"""A program that was written for a release keeps working."""

import subprocess
import sys

import pytest

from tests.released import entrances, names, recorded, refuse
from tests.servers import ROOT, clean_environment


@pytest.mark.parametrize("first", ["import", "from"])
def test_every_module_imports_by_its_released_path(release, first):
    paths = recorded(release, "names.json")
    command = [sys.executable, "-m", "tests.released.importing", first, *paths]
    run = subprocess.run(
        command, cwd=ROOT, env=clean_environment(), capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stderr
    refuse(run.stdout.splitlines())


def test_every_name_is_there_and_takes_the_released_calls(release):
    refuse(names.breaks(recorded(release, "names.json")))


def test_every_route_is_there(release, app):
    today = entrances.routes(app)
    refuse(route for route in recorded(release, "entrances.json")["routes"] if route not in today)


def test_every_command_takes_its_released_arguments(release):
    today = entrances.commands(entrances.command_line())
    refuse(entrances.command_breaks(recorded(release, "entrances.json")["commands"], today))


def test_every_setting_means_the_same(release):
    refuse(entrances.setting_breaks(recorded(release, "entrances.json")["settings"]))
