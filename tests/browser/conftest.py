import pytest

from benchmarks.site import running_site


@pytest.fixture(scope="package")
def demo(browser):
    with running_site("demo") as site:
        site.wait_until_idle()
        yield site
