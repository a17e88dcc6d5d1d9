"""What each release offered and stored, and tests that today's code still honours it.

A release is a folder here, named after its commit and written by `record.py`. Its files are
evidence: when a test fails, mend the code and leave them as they are. A result that the
release got wrong is put right in `corrections.py`.
"""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent
RELEASES = sorted(file.parent for file in FOLDER.glob("*/names.json"))
ORIGIN = "http://localhost"
"""Stands for the server in recorded links. It is also the address of Flask's test client."""


def recorded(release, name, origin=ORIGIN):
    return json.loads((release / name).read_text(encoding="utf-8").replace(ORIGIN, origin))


def refuse(breaks):
    """Fails with all the lines, if there are any."""
    if lines := list(breaks):
        pytest.fail("\n".join([f"{len(lines)} broken:", *lines]), pytrace=False)
