"""Generated requests to every route. FUZZ_SEED and FUZZ_EXAMPLES make another or a longer run."""

import os
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import get_args
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, given, note, seed, settings
from hypothesis import strategies as st

from app import create_app
from app.settings import Settings
from app.sheets import Renderer
from app.sheets.markup import sheets_html
from app.sheets.worker import Worker
from app.web.common.errors import Code
from tests.shortcuts import never_wait_for_the_disk
from tests.tiers import draws
from tests.web.generated.changes import changed
from tests.web.generated.pages import Page
from tests.web.generated.valid import valid_requests
from tests.web.generated.world import World

SEED = os.environ.get("FUZZ_SEED", "")
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "10"))
# A route gets further rounds until it has answered, refused and stored a changed request. A
# form that asks back twice stores in only one round of eight, and must not fail by chance.
MOST_ROUNDS = 100
STEPS_OF_A_FORM = 3
STORE_NOTHING = [f"POST /api/v1/{name}" for name in ("score", "hand", "import", "sheet.pdf")]
STORE_NOTHING += ["POST /link", "POST /turnier/import", "POST /turnier/<token>/teilnehmer/import"]


def routes():
    with TemporaryDirectory() as folder:
        app = create_app(Settings(instance=Path(folder)))
        app.extensions["store"].close()
    rules = app.url_map.iter_rules()
    return sorted(f"{m} {rule}" for rule in rules for m in rule.methods - {"HEAD", "OPTIONS"})


def markup_only(_worker, method, argument):
    """All of a PDF but WeasyPrint's part."""
    return b"%PDF" + (sheets_html(argument).encode() if method == "sheets" else b"")


class Visitor:
    def __init__(self, app):
        self.client, self.store = app.test_client(), app.extensions["store"]
        self.world = World(self.client, self.store)
        self._names, self.valid = self.world.names, valid_requests(app, self.world)
        self._rows, self._pages = self.world.built, Random(SEED)

    @property
    def has_stored(self):
        return self._rows != self.world.built

    def begin(self, request):
        """The request, for a world as it was built."""
        if self.has_stored:
            self.world = World(self.client, self.store)
            self._rows = self.world.built
        return self.world.adopted(request, self._names)

    def send(self, request):
        note(repr(request)[:3000])
        before, self._rows = self._rows, None
        response = request.send(self.client)
        after = self.world.rows()
        status = response.status_code
        # The oEmbed standard prescribes 501 for a format that is not offered.
        assert status < 500 or (status, request.path) == (501, "/oembed")
        if status >= 400 or request.method == "GET":
            assert after == before
        if status >= 400 and request.path.startswith("/api/"):
            assert_error_shape(response.json)
        self.world.assert_still_shown(before, after, self._pages)
        self._rows = after
        return response


def assert_error_shape(body):
    [(key, error)] = body.items()
    assert (key, set(error)) == ("error", {"message", "field", "code"})
    assert error["message"].strip()
    assert isinstance(error["field"], str | None)
    assert error["code"] in get_args(Code)


@pytest.fixture(scope="module")
def visitor(tmp_path_factory):
    app = create_app(Settings(instance=tmp_path_factory.mktemp("instance"), rate_limit=False))
    app.testing = True
    app.extensions["renderer"] = renderer = Renderer()
    never_wait_for_the_disk(app.extensions["store"])
    with patch.object(Worker, "run", markup_only):
        yield Visitor(app)
        renderer.close()
    app.extensions["store"].close()


@pytest.mark.parametrize("route", routes())
def test_no_request_is_a_server_error(visitor, route):
    assert route in visitor.valid, "No page leads to this route. Add a request to it in valid.py."
    valid, writes, outcomes = visitor.valid[route], not route.startswith("GET"), Counter()

    @settings(
        max_examples=draws(EXAMPLES * min(8, 1 + len(valid) // 8) if writes else EXAMPLES),
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.randoms(use_true_random=True), st.text(st.characters(), max_size=12))
    def visit(rng, noise):
        request = visitor.begin(rng.choice(valid))
        request = changed(request, rng, visitor.world, noise)
        response = visitor.send(request)
        outcomes["refused" if response.status_code >= 400 else "answered"] += 1
        # An answer may ask back: for consent, a reading of the names, or the seats.
        for _ in range(STEPS_OF_A_FORM - 1):
            forms = Page(request, response).forms() if request.method == "POST" else []
            forms = [form for form in forms if form.path == request.path]
            if not forms:
                break
            request = rng.choice(forms)
            request = rng.choice([request, changed(request, rng, visitor.world, noise)])
            response = visitor.send(request)
        outcomes["stored"] += visitor.has_stored

    expected = ["answered"]
    expected += ["refused"] * (writes or "<" in route)
    expected += ["stored"] * (writes and route not in STORE_NOTHING)
    for number in range(MOST_ROUNDS):
        seed(f"{SEED} {route} {number}")(visit)()
        if all(outcomes[outcome] for outcome in expected):
            return
    pytest.fail(f"Expected {expected}, but the outcomes were {dict(outcomes)}.")
