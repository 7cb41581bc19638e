import os
import runpy
import sys
from unittest.mock import Mock

import kombu
import pytest
import redis
from django.db import OperationalError

from gradeloop import cli
from scoring.errors import GradeloopError


@pytest.fixture
def settings_with(monkeypatch):
    def read(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path("gradeloop/settings.py")

    return read


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("GRADELOOP_PROXIES", "one"),
        ("GRADELOOP_PROXIES", "-1"),
        ("GRADELOOP_SUBMISSIONS_PER_MINUTE", "1.5"),
        ("GRADELOOP_JOB_LEASE_SECONDS", "0"),
        ("GRADELOOP_REFIT_DELAY_SECONDS", "10s"),
        ("GRADELOOP_AUDIT_DELAY_SECONDS", "nan"),
        ("GRADELOOP_RECONCILE_SECONDS", "1e99"),
        ("GRADELOOP_WORKERS_GIVE_WAY", "perhaps"),
        ("GRADELOOP_TIME_ZONE", "Madrid"),
        ("GRADELOOP_TIME_ZONE", "Europe"),
        ("GRADELOOP_TIME_ZONE", "/etc/localtime"),
    ],
)
def test_bad_setting_is_named_with_its_value(settings_with, name, value):
    with pytest.raises(GradeloopError, match=f"^{name} is “{value}”, and must be "):
        settings_with(**{name: value})


def test_empty_setting_has_its_default(settings_with):
    read = settings_with(GRADELOOP_JOB_LEASE_SECONDS="", GRADELOOP_TIME_ZONE="", GRADELOOP_URL="")
    assert (read["JOB_LEASE_SECONDS"], read["TIME_ZONE"]) == (20, "UTC")
    assert read["SITE_URL"] == "http://127.0.0.1:8000"


@pytest.mark.parametrize("name", ["a%20b", "what?", "a b#c;d+é@e"])
def test_embedded_broker_lies_in_the_home_whatever_its_name(settings_with, tmp_path, name):
    read = settings_with(GRADELOOP_HOME=str(tmp_path / name), BROKER_URL="")
    with kombu.Connection(read["BROKER_URL"]) as connection:
        connection.default_channel.queue_declare("live")
    assert [path.name for path in tmp_path.iterdir()] == [name]
    assert (tmp_path / name / "broker.sqlite3").is_file()


def test_redis_on_a_socket_is_the_cache_too(settings_with):
    read = settings_with(BROKER_URL="redis+socket://:secret@/run/redis.sock?virtual_host=3")
    assert read["ON_REDIS"]
    place = redis.connection.parse_url(read["CACHES"]["default"]["LOCATION"])
    assert (place["path"], place["db"], place["password"]) == ("/run/redis.sock", 3, "secret")


def test_another_programs_celery_variables_are_ignored(settings, monkeypatch):
    for name in ("BROKER_URL", "BROKER_READ_URL", "BROKER_WRITE_URL", "RESULT_BACKEND"):
        monkeypatch.setenv(f"CELERY_{name}", "memory://another")
    monkeypatch.setattr("celery.Celery.set_current", Mock())
    chosen = runpy.run_path("workers/celery.py")["app"].conf
    assert {chosen.broker_read_url, chosen.broker_write_url} == {settings.BROKER_URL}
    assert not chosen.result_backend


@pytest.fixture
def django_command(monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr("django.core.management.execute_from_command_line", command := Mock())
    return command


def test_database_that_cannot_be_opened_is_one_line(django_command, monkeypatch):
    django_command.side_effect = OperationalError("password authentication failed\nand more")
    monkeypatch.setattr(sys, "argv", ["gradeloop", "migrate"])
    with pytest.raises(SystemExit, match=r"cannot be used \(password authentication failed\)"):
        cli.main()


def test_read_only_home_stops_a_worker_but_no_backup(django_command, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    monkeypatch.setattr(sys, "argv", ["gradeloop", "worker", "live"])
    with pytest.raises(SystemExit, match="may not write there"):
        cli.main()
    monkeypatch.setattr(sys, "argv", ["gradeloop", "backup", "site.zip"])
    cli.main()
    django_command.assert_called_once_with(sys.argv)
