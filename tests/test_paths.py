"""The files that docs and comments name exist, so a move cannot leave them behind."""

import re

from tests.servers import ROOT

NAMED = re.compile(r"(?<![\w/.-])(?:app|benchmarks|docs|static|templates|tests)/[\w/.-]*\w")
WRITTEN = ("README.md", "docs/*.md", "app/**/*.py", "static/**/*.js", "static/**/*.css")


def stale_paths(text):
    return [path for path in NAMED.findall(text) if not (ROOT / path).exists()]


def test_a_stale_path_is_found():
    text = "See `app/rules`, app/cli.py and app/gone.py. Not /static/x.js or my-app/x."
    assert stale_paths(text) == ["app/gone.py"]


def test_every_named_path_exists():
    files = [file for pattern in (*WRITTEN, "templates/**/*.*") for file in ROOT.glob(pattern)]
    stale = {str(file): stale_paths(file.read_text(encoding="utf-8")) for file in files}
    assert {name: paths for name, paths in stale.items() if paths} == {}
