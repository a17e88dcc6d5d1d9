"""Every test gets an application of its own, on a temporary database."""

import shutil
from contextlib import closing

import pytest
from flask.testing import FlaskClient

from app import create_app
from app.settings import Settings
from app.store import Store
from tests import shortcuts
from tests.postgresql import PostgreSQL


class ClosingClient(FlaskClient):
    """Werkzeug's client spools a large upload to a file, and leaves it open with the response."""

    def open(self, *args, **options):
        response = super().open(*args, **options)
        response.request.input_stream.close()
        return response


def pytest_configure():
    shortcuts.collect_garbage_seldom()


@pytest.fixture(scope="session", autouse=True)
def shortcuts_taken():
    # Again, for what collecting the tests has loaded.
    shortcuts.collect_garbage_seldom()
    with shortcuts.compiling_once():
        yield


@pytest.fixture
def configuration():
    """Fields of `Settings`, for a file or a test to override."""
    return {}


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as running:
        yield running


@pytest.fixture(scope="session")
def migrated_instance(tmp_path_factory):
    """A folder with an SQLite database that holds no list. A copy is quicker than a migration."""
    settings = Settings(instance=tmp_path_factory.mktemp("migrated"))
    with closing(Store(settings.database)) as store:
        store.migrate(settings.instance)
    return settings.instance


@pytest.fixture
def settings(tmp_path, configuration, migrated_instance):
    settings = Settings(instance=tmp_path / "instance", **configuration)
    if "database_url" not in configuration:
        shutil.copytree(migrated_instance, settings.instance)
    return settings


@pytest.fixture
def app(settings):
    app = create_app(settings)
    app.testing = True
    app.test_client_class = ClosingClient
    shortcuts.never_wait_for_the_disk(app.extensions["store"])
    yield app
    app.extensions["store"].close()


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def store(request, settings):
    """The application's store. A test that uses no application is spared building one."""
    if "app" in request.fixturenames:
        yield request.getfixturevalue("app").extensions["store"]
        return
    settings.prepare_instance()
    with closing(Store(settings.database)) as store:
        store.migrate(settings.instance)
        shortcuts.never_wait_for_the_disk(store)
        yield store
