"""All benchmarks: `python -m benchmarks`. Fails on a missed target."""

import subprocess
import sys

NAMES = (
    "hall",
    "live",
    "answers",
    "sheet",
    "standings",
    "seating",
    "stalls",
    "groups",
    "entry",
    "backup",
    "files",
    "website",
)

failed = False
for name in NAMES:
    print(f"== {name}", flush=True)
    # A process each, so that none inherits another's memory.
    failed |= subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]) != 0
sys.exit(failed)
