import pytest

from assessment.models import Person


@pytest.fixture(autouse=True)
def _storage_of_its_own(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "models"


@pytest.fixture
def administrator(db):
    return Person.objects.create_superuser("root", name="Sample administrator")


@pytest.fixture
def signed_in(client, administrator):
    client.force_login(administrator)
    return client
