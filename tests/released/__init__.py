"""What each release offered and stored, and tests that today's code still honours it.

A release is a folder here, named after its commit and written by `record.py`. Its files are
evidence: when a test fails, mend the code and leave them as they are.
"""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(file.parent for file in FOLDER.glob("*/names.json"))


def recorded(release, name):
    return json.loads((release / name).read_text(encoding="utf-8"))
