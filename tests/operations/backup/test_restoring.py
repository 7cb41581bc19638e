from datetime import UTC, datetime
from pathlib import Path

import pytest
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.files.storage import default_storage
from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.models import JSONField, Value

from assessment import grader_versions, heartbeats, model_files
from assessment.models import (
    Course,
    Draft,
    Grade,
    Heartbeat,
    Picture,
    Question,
    Submission,
    SubmissionText,
    Tryout,
)
from gradeloop import demo
from lms import keys
from operations import home
from operations.backup import resuming, saving
from scoring.errors import GradeloopError
from tests import factories
from tests.releases.visit import rows

pytestmark = pytest.mark.django_db(transaction=True)


def add_grader(question, data):
    facts = {"kind": "kernel", "mark_count": 1, "last_mark": 1, "report": {}}
    return grader_versions.add_version(pool=[question], data=data, **facts)


def test_every_value_comes_back_even_after_a_failed_try(
    assignment, question, student, teacher, file, lose_site, settings, monkeypatch, capsys
):
    answer = factories.submission(assignment, by=student)
    factories.mark(answer, 1, teacher)
    Grade.objects.update(raw_score=0.1 + 0.2, confidence=5e-324, risk=float("inf"))
    SubmissionText.objects.update(fingerprint=bytes(range(256)))
    Picture.objects.create(address="pictures/a.webp", data=bytes(range(256)) * 1200)
    Draft.objects.create(assignment=assignment, member=student, text="\\N\t\r\n\u2028🧪 %s")
    Draft.objects.update(saved_at=datetime(2020, 1, 2, 3, 4, 5, 6, tzinfo=UTC))
    for result in (None, Value(None, JSONField()), "1", {"é": [2**70, 1 / 3, "\\"]}):
        Tryout.objects.create(question=question, author=teacher, content={}, result=result)
    LogEntry.objects.log_actions(teacher.pk, Question.objects.all(), CHANGE)
    keys.signing_key()
    version = add_grader(question, b"weights")
    deleted = Course.objects.create(title="Deleted").pk
    Course.objects.filter(pk=deleted).delete()
    before = rows()
    heartbeats.beat(name="old", role="live", facts={})
    call_command("backup", file)
    with pytest.raises(GradeloopError, match="already holds a site"):
        call_command("restore", file)

    lose_site()
    heartbeats.beat(name="new", role="live", facts={})
    keys.signing_key()
    idle, key = rows(), home.secret_key()

    def fail():
        raise OperationalError("disk full\nand more")

    with monkeypatch.context() as patch:
        patch.setattr(resuming, "resume", fail)
        with pytest.raises(GradeloopError, match=r"nothing was changed \(disk full\)"):
            call_command("restore", file)
    assert (rows(), home.secret_key()) == (idle, key)
    assert not default_storage.exists(version.file.name)

    monkeypatch.setenv("GRADELOOP_SECRET_KEY", "another")
    call_command("restore", file, "--moved")
    assert "GRADELOOP_SECRET_KEY is not the backup's key" in capsys.readouterr().err
    assert rows() == before
    assert not Heartbeat.objects.exists()
    assert Tryout.objects.filter(result__isnull=True).count() == 1
    assert Question.objects.filter(assignments__activity__key=assignment.activity.key).exists()
    assert LogEntry.objects.get().get_edited_object() == question
    assert Course.objects.create(title="Next").pk == deleted + 1
    assert model_files.read(version.file.name) == b"weights"
    assert home.secret_key() == settings.SECRET_KEY


def test_students_submit_during_a_backup_and_lost_files_are_named(
    assignment, question, file, lose_site, capsys
):
    whole, damaged, dropped = (add_grader(question, data) for data in (b"a", b"b", b"c"))
    Question.objects.update(grader=damaged)
    Path(damaged.file.path).write_bytes(b"x")
    default_storage.delete(dropped.file.name)
    first, during = factories.submission(assignment), []

    def submit(done, total):
        during.extend(factories.at_once(lambda: factories.submission(assignment)))

    notes = "\n".join(saving.back_up(file, submit))
    assert {type(outcome) for outcome in during} == {Submission}
    assert f"{damaged.file.name}: the file is damaged" in notes
    assert f"{dropped.file.name}: the file cannot be read" in notes

    lose_site()
    call_command("restore", file)
    assert "“Membranes” in Course" in capsys.readouterr().err
    assert list(Submission.objects.all()) == [first]
    assert list(grader_versions.versions_of(question)) == [whole]
    assert model_files.read(whole.file.name) == b"a"
    assert getattr(connection, "transaction_mode", "IMMEDIATE") == "IMMEDIATE"


@pytest.mark.django_db
def test_no_lasting_row_depends_on_one_that_is_left_out():
    lasting = [model for model in apps.get_models() if not saving.is_transient(model)]
    targets = {field.related_model for model in lasting for field in model._meta.fields}
    assert [model for model in targets - {None} if saving.is_transient(model)] == []


def test_demo_accounts_do_not_sign_in_after_a_move(file, lose_site, client, capsys):
    password = demo.open_demo()
    call_command("backup", file)
    lose_site()
    call_command("restore", file, "--moved")
    assert "The demo's accounts are switched off" in capsys.readouterr().err
    account = {"username": "demo-administrator", "password": password}
    assert "correct username and password" in client.post("/admin/login/", account).text
