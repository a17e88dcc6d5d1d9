"""Every test gets an application of its own, on a temporary database."""

import pytest

from app import create_app
from app.settings import Settings


@pytest.fixture
def app(tmp_path):
    app = create_app(Settings(instance=tmp_path / "instance"))
    app.testing = True
    yield app
    app.extensions["store"].close()


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def store(app):
    return app.extensions["store"]
