import threading
from types import SimpleNamespace

import pytest

from app.sheets import Renderer
from app.sheets.worker import Worker


@pytest.fixture
def printer(app, monkeypatch):
    """A renderer whose worker makes no real PDF. It waits while `go` is clear."""
    state = SimpleNamespace(go=threading.Event(), failure=None, jobs=[])

    def run(_worker, method, argument):
        assert state.go.wait(30)
        if state.failure:
            raise state.failure
        state.jobs.append((method, argument))
        return b"%PDF"

    state.go.set()
    monkeypatch.setattr(Worker, "run", run)
    app.extensions["renderer"] = own = Renderer(most_waiting=0)
    yield state
    state.go.set()
    own.close()
