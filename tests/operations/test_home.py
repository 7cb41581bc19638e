import runpy
import ssl

import kombu
import pytest
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.utils import ConnectionHandler

from operations import home


def test_home_that_already_exists_is_closed_to_other_users(tmp_path, monkeypatch):
    monkeypatch.setenv("GRADELOOP_HOME", str(tmp_path))
    tmp_path.chmod(0o755)
    assert home.folder().stat().st_mode & 0o777 == 0o700


def test_database_is_private_even_in_a_folder_for_everybody(
    tmp_path, monkeypatch, django_db_blocker
):
    monkeypatch.setenv("GRADELOOP_HOME", str(tmp_path))
    tmp_path.chmod(0o1777)
    embedded = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": home.folder() / "gradeloop.sqlite3",
        "OPTIONS": {"init_command": "PRAGMA journal_mode=WAL"},
    }
    database = DatabaseWrapper(ConnectionHandler({"default": embedded}).settings["default"], "own")
    with django_db_blocker.unblock():
        database.cursor().execute("CREATE TABLE answers (text)")
        modes = [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()]
        database.close()
    assert modes == [0o600] * 3
    assert tmp_path.stat().st_mode & 0o777 == 0o777


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", {"ssl_cert_reqs": ssl.CERT_REQUIRED}),
        ("?ssl_cert_reqs=yes", {"ssl_cert_reqs": ssl.CERT_REQUIRED}),
        ("?ssl_ca_certs=/ca.pem", {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_ca_certs": "/ca.pem"}),
        ("?ssl_cert_reqs=none", {"ssl_cert_reqs": ssl.CERT_NONE}),
    ],
)
def test_redis_certificate_is_checked_unless_the_url_waives_it(monkeypatch, query, expected):
    monkeypatch.setenv("BROKER_URL", f"rediss://:p%3Fss@redis.invalid:6379/0{query}")
    url = runpy.run_path("gradeloop/settings.py")["BROKER_URL"]
    unopened = kombu.Connection(url)
    assert (unopened.ssl, unopened.password) == (expected, "p?ss")
