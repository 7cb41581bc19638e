import shutil

import pytest
from django.conf import settings as site
from django.core.management import call_command

from operations import home


@pytest.fixture(autouse=True)
def _own_home(tmp_path, settings, monkeypatch):
    """A restore replaces the secret key and writes model files."""
    monkeypatch.setenv("GRADELOOP_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("GRADELOOP_SECRET_KEY", raising=False)
    settings.MEDIA_ROOT = home.folder() / "models"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "site.zip"


@pytest.fixture
def lose_site(transactional_db):
    """Leaves what `migrate` would."""

    def lose():
        call_command("flush", interactive=False)
        shutil.rmtree(site.MEDIA_ROOT, ignore_errors=True)

    return lose
