import pytest

from app.store import Store
from tests.store.samples import new_list


@pytest.fixture(params=["sqlite", "postgresql"])
def configuration(request):
    """Every test of the store runs on both databases."""
    if request.param == "sqlite":
        return {}
    return {"database_url": request.getfixturevalue("postgresql").new_database()}


@pytest.fixture
def token(store):
    return store.create(new_list()).edit_token


@pytest.fixture
def other_process(store):
    """A second store on the same database, which shares no cache and no lock with the first."""
    other = Store(store.database.engine.url)
    yield other
    other.close()
