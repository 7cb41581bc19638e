import json
from types import SimpleNamespace

import pytest
from django.core.management import call_command

from assessment.models import Person
from operations.monitoring import examination
from operations.monitoring.checks import database, machine
from tests.operations.monitoring.staging import beat, python

# The doctor as the command line runs it, with less patience.
HASTY = """
import sys, django
django.setup()
from gradeloop import cli
from operations.monitoring import examination
examination.PATIENCE_SECONDS = 1
cli.main()
"""


def levels(output):
    return {name: check["level"] for name, check in json.loads(output)["checks"].items()}


def servers_at(port):
    return {
        "DATABASE_URL": f"postgres://user:hunter2@127.0.0.1:{port}/site",
        "BROKER_URL": f"redis://:hunter2@127.0.0.1:{port}/0",
        "EMAIL_URL": f"smtp://user:hunter2@127.0.0.1:{port}",
    }


def test_warnings_pass_and_a_fault_does_not(transactional_db, settings, inbox, capsys):
    settings.SITE_URL = "http://localhost"
    Person.objects.create_superuser("root", email="root@example.edu")
    for role in ("live", "background", "schedule"):
        beat(role, encoders={"English": {"name": "en", "ready": True}})
    call_command("doctor", "--json", "--mail-to", "it@example.edu")
    found = levels(capsys.readouterr().out)
    del found["disk"]  # this machine's own
    assert {name for name, level in found.items() if level != "ok"} == {"address"}
    assert [mail.rcpt_tos for mail in inbox] == [["it@example.edu"]]

    beat("live", key="another")
    with pytest.raises(SystemExit, match="1"):
        call_command("doctor")
    assert "Fix: Set the same `GRADELOOP_SECRET_KEY`" in capsys.readouterr().out


def test_a_check_that_crashes_is_a_fault_and_the_others_go_on(transactional_db, monkeypatch):
    monkeypatch.setattr(machine, "disk", lambda: {}["hunter2"])
    results = {result.name: result for result in examination.run().results}
    assert results["disk"].findings[0].text == "The check could not be made (KeyError)."
    assert results["migrations"].level == "ok"


def test_servers_that_are_down_are_named_without_their_passwords(tmp_path, closed_port):
    done = python("-m", "gradeloop", "doctor", home=tmp_path, **servers_at(closed_port))
    assert (done.returncode, done.stderr) == (1, "")
    assert " ".join(done.stdout.split()).count("refused") == 3
    assert "hunter2" not in done.stdout


def test_servers_that_hang_do_not_hang_the_doctor(tmp_path, silent_port):
    done = python("-c", HASTY, "doctor", "--json", home=tmp_path, **servers_at(silent_port))
    assert (done.returncode, done.stderr) == (1, "")
    found = levels(done.stdout)
    assert [found[name] for name in ("database", "broker", "mail")] == ["fault"] * 3
    assert found["workers"] == "skipped"


def test_an_empty_database_is_left_empty_and_no_model_library_is_loaded(tmp_path):
    (tmp_path / "gradeloop.sqlite3").touch()
    script = """
import sys, gradeloop.wsgi, gradeloop.urls
from django.db import connection
from operations.monitoring import examination
database, migrations, *_ = examination.run().results
heavy = {"torch", "onnxruntime", "gensim"} & set(sys.modules)
print(database.level, migrations.level, connection.introspection.table_names(), list(heavy))
"""
    assert python("-c", script, home=tmp_path).stdout == "ok fault [] []\n"


def test_a_missing_embedded_database_is_a_fault(monkeypatch, tmp_path):
    missing = {"NAME": tmp_path / "gone.sqlite3"}
    embedded = SimpleNamespace(vendor="sqlite", settings_dict=missing)
    monkeypatch.setattr(database, "connection", embedded)
    report = examination.run()
    assert report.results[0].findings[0].text.startswith("There is no database at")
    assert not report.has_database
