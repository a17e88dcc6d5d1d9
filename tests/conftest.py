"""Every test gets an application of its own, on a temporary database."""

import pytest

from app import create_app
from app.settings import Settings
from tests.postgresql import PostgreSQL


@pytest.fixture
def configuration():
    """Fields of `Settings`, for a file or a test to override."""
    return {}


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as running:
        yield running


@pytest.fixture
def app(tmp_path, configuration):
    app = create_app(Settings(instance=tmp_path / "instance", **configuration))
    app.testing = True
    yield app
    app.extensions["store"].close()


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def store(app):
    return app.extensions["store"]
