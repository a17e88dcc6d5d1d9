from pathlib import Path

import pytest

from tests.browser import conftest as shared
from tests.browser import test_embedding
from tests.engines.firefox import Firefox, new_profile
from tests.engines.webkit import WebKit
from tests.servers import Server

# Fixtures reach no sibling folder by themselves.
server, new_list = shared.server, shared.new_list
club = test_embedding.club


@pytest.fixture
def own_server():
    """One that a test may stop."""
    with Server() as running:
        yield running


@pytest.fixture
def publish(club):
    """Puts HTML on another site than the server's, and returns its address."""
    return lambda html: club(f'<body style="margin:0">{html}').replace("verein.test", "localhost")


@pytest.fixture
def webkit(tmp_path):
    with WebKit(tmp_path) as browser:
        yield browser


@pytest.fixture
def firefox():
    with new_profile() as profile, Firefox(Path(profile)) as browser:
        yield browser


@pytest.fixture(params=["webkit", "firefox"])
def engine(request):
    return request.getfixturevalue(request.param)
