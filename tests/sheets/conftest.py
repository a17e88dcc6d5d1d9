import pytest

from app.sheets import Renderer


@pytest.fixture(scope="package")
def renderer():
    renderer = Renderer()
    yield renderer
    renderer.close()


@pytest.fixture(autouse=True)
def no_warnings(caplog):
    """WeasyPrint only logs what it cannot do. A test that expects a record clears it."""
    yield
    assert [record.getMessage() for record in caplog.get_records("call")] == []
