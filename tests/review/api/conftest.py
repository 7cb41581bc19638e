import pytest

from tests.review.api.calling import Caller


@pytest.fixture
def api(teacher):
    return Caller(teacher)
