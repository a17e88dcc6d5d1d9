"""Worked examples, model-written from the rules: a request, and what to expect or to refuse."""

import json
from pathlib import Path


def worked_cases(route):
    files = sorted(Path(__file__).parent.glob("*.jsonl"))
    lines = (line for file in files for line in file.read_text(encoding="utf-8").splitlines())
    return [case for case in map(json.loads, lines) if case.get("route", "score") == route]
