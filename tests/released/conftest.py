import pytest

from tests.released import RELEASES

assert RELEASES, "No release is recorded, so nothing would be tested."


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    """The folder of each recorded release in turn."""
    return request.param
