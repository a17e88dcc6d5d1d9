"""What the benchmarks share: a server, games to play, and the way a figure is reported."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from urllib.request import Request, urlopen

import psutil


@dataclass(frozen=True)
class Figure:
    """One measurement. `most` or `least` is its target."""

    name: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None

    @property
    def missed(self) -> bool:
        return (self.most is not None and self.value > self.most) or self.value < (self.least or 0)


def report(figures: Sequence[Figure]) -> int:
    """Prints the figures. Returns 1 if a target is missed."""
    for figure in figures:
        target = f"at most {figure.most}" if figure.least is None else f"at least {figure.least}"
        aimed = figure.most is not None or figure.least is not None
        verdict = f"{target}: {'MISSED' if figure.missed else 'met'}" if aimed else ""
        print(f"{figure.name:52}{figure.value:9.2f} {figure.unit:4}{verdict}".rstrip(), flush=True)
    return int(any(figure.missed for figure in figures))


def played_deals(count: int, seed: int = 1) -> list[dict[str, object]]:
    """Games for a table of four, the same for the same seed."""
    rng = random.Random(seed)
    return [
        {
            "declarer": (row + rng.randint(1, 3)) % 4,
            "game": rng.choice(["karo", "herz", "pik", "kreuz", "grand"]),
            "spitzen": rng.randint(1, 4),
            "ohne": rng.random() < 0.3,
            "hand": rng.random() < 0.2,
            "schneider": rng.random() < 0.2,
            "won": rng.random() < 0.82,
        }
        for row in range(count)
    ]


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def megabytes(pid: int) -> float:
    """The resident memory of a process and its children."""
    process = psutil.Process(pid)
    return sum(one.memory_info().rss for one in [process, *process.children()]) / 1e6


@dataclass(frozen=True)
class Server:
    url: str
    pid: int


@contextmanager
def server(
    module: Sequence[str] = ("app", "serve", "--port", "0"), **more: str
) -> Iterator[Server]:
    """`skatliste serve` on a free loopback port, with an empty database or `more` settings."""
    with tempfile.TemporaryDirectory() as folder:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("SKATLISTE_")}
        settings = {"SKATLISTE_INSTANCE": folder, "SKATLISTE_RATE_LIMIT": "false"}
        command = [sys.executable, "-m", *module]
        with subprocess.Popen(
            command, env=inherited | settings | more, stdout=subprocess.PIPE, text=True
        ) as process:
            try:
                greeting = process.stdout.readline() if process.stdout else ""
                yield Server(re.findall(r"http://\S+", greeting)[0], process.pid)
            finally:
                process.terminate()


def fetch(request: str | Request) -> bytes:
    with urlopen(request) as response:
        return bytes(response.read())


def post_json(url: str, body: object) -> Any:
    request = Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    return json.loads(fetch(request))


def chromium_options() -> dict[str, Any]:
    """The system's Chromium, which reaches loopback only: also under any name in .test."""
    hosts = "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return {
        "executable_path": os.environ.get("CHROMIUM") or shutil.which("chromium"),
        "args": [
            "--disable-background-networking",
            "--no-proxy-server",
            "--disable-gpu",
            f"--host-resolver-rules={hosts}",
        ],
    }
