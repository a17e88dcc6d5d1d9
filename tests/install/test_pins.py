import json
import re
import tomllib

from packaging.utils import canonicalize_name

from tests.install.environments import needed_by
from tests.servers import ROOT

PINS = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()[1:]


def test_every_python_dependency_is_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [line for extra in project["optional-dependencies"].values() for line in extra]
    pinned = {canonicalize_name(pin.partition("==")[0]) for pin in PINS}
    assert needed_by(project["dependencies"] + extras).keys() - pinned == set(), "run scripts/pin"


def test_pins_name_no_download_address():
    assert [pin for pin in PINS if not re.fullmatch(r"[\w.-]+==[\w.]+", pin)] == []
    lock = json.loads((ROOT / "package-lock.json").read_text(encoding="utf-8"))
    assert [name for name, package in lock["packages"].items() if "resolved" in package] == []
