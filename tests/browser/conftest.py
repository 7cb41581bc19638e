import pytest

from benchmarks.site import running_site
from tests.samples import QUICK_DEMO


@pytest.fixture(scope="package")
def demo(browser):
    with running_site("demo", QUICK_DEMO) as site:
        site.wait_until_idle()
        yield site
