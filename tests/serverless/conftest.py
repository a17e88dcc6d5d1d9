import pytest

from tests.browser import conftest as chromium
from tests.engines import conftest as engines
from tests.serverless.webspace import WebSpace

# Fixtures reach no sibling folder by themselves.
playwright, launch_options, browser = chromium.playwright, chromium.launch_options, chromium.browser
server, new_list, axe = chromium.server, chromium.new_list, chromium.axe
phone, page, page_faults = chromium.phone, chromium.page, chromium.page_faults
webkit, firefox, engine = engines.webkit, engines.firefox, engines.engine


@pytest.fixture
def space(tmp_path):
    with WebSpace(tmp_path / "www") as running:
        yield running
