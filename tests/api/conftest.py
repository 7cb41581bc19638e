import pytest

from tests.api.calling import Caller


@pytest.fixture
def api(teacher):
    return Caller(teacher)
