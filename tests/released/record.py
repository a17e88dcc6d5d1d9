"""Records a release into a folder of its own, where the tests find it.

    .venv/bin/python -m tests.released.record COMMIT

The commit is unpacked into a temporary folder and run with the packages of this environment, so
record a release when it is made. That needs git and Chromium. The modules in `recording` say what
is recorded: first add to them whatever the release has learnt to store.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.released import FOLDER
from tests.servers import ROOT, clean_environment

PARTS = ["interface", "data"]


def _git(*arguments):
    return subprocess.run(["git", *arguments], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout


def record(commit):
    name = _git("rev-parse", "--short=7", f"{commit}^{{commit}}").decode().strip()
    if (FOLDER / name).exists():
        sys.exit(f"{name} is recorded already. To record it anew, delete its folder.")
    with tempfile.TemporaryDirectory() as scratch:
        checkout, release = Path(scratch, "checkout"), Path(scratch, name)
        checkout.mkdir()
        release.mkdir()
        subprocess.run(["tar", "-x"], input=_git("archive", name), cwd=checkout, check=True)
        # So `app` is the release's, from the working directory, and `tests` is today's.
        shutil.rmtree(checkout / "tests")
        for part in PARTS:
            command = [sys.executable, "-m", f"tests.released.recording.{part}", release]
            environment = clean_environment(PYTHONPATH=ROOT)
            subprocess.run(command, cwd=checkout, env=environment, check=True)
        scripts = _git("archive", "--format=zip", f"{name}:static/js", "rules", "sync")
        (release / "scripts.zip").write_bytes(scripts)
        shutil.move(release, FOLDER)
    print(f"Recorded {(FOLDER / name).relative_to(ROOT)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Records a release for tests/released.")
    parser.add_argument("commit")
    record(parser.parse_args().commit)
