import pytest


@pytest.fixture(autouse=True)
def _whole_audits(settings):
    settings.AUDIT_GRADINGS = 0
