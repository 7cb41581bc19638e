import os
import shutil
from types import SimpleNamespace

import environ
import pytest
from django.core.files.storage import default_storage
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.utils import ConnectionHandler

from assessment import model_files
from assessment.models import GraderVersion, Heartbeat, Job, Person
from feedback.models import PolicyVersion
from lms import keys as lti_keys
from lms.models import Delivery, Platform, ToolKey
from operations.backup.resuming import NEVER
from operations.monitoring import addresses
from operations.monitoring.checks import (
    broker,
    database,
    deliveries,
    encoders,
    keys,
    machine,
    mail,
    processes,
    storage,
)
from robustness import outbox, schedule
from robustness.models import AuditSchedule, Notice
from scoring.encoders import hub, pretrained
from scoring.errors import GradeloopError
from tests import factories
from tests.operations.monitoring.staging import ago, beat, release_a_grade
from tests.scoring.encoders.tiny_models import write_model, write_onnx

pytestmark = pytest.mark.django_db


def troubles(findings):
    findings = list(findings)
    assert all(bool(finding.fix) == (finding.level != "ok") for finding in findings)
    return "\n".join(
        f"{finding.level}: {finding.text}" for finding in findings if finding.level != "ok"
    )


@pytest.fixture
def running():
    for role in ("live", "background", "schedule"):
        beat(role)


def test_a_database_that_is_behind_or_ahead_of_the_code_is_a_fault():
    assert not troubles([*database.reachable(), *database.migrations()])
    recorder = MigrationRecorder(connection)
    recorder.record_applied("removed_app", "0001_initial")
    recorder.record_unapplied("sessions", "0001_initial")
    assert troubles(database.migrations()) == "fault: The database lacks 1 migration."
    recorder.record_applied("lms", "9999_future")
    assert "newer than this code: it has lms.9999_future" in troubles(database.migrations())


def test_a_read_only_postgresql_is_a_fault():
    if not (url := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("TEST_POSTGRES_URL is not set")
    options = {"OPTIONS": {"options": "-c default_transaction_read_only=on"}}
    config = environ.Env.db_url_config(url) | options | {"NAME": "postgres"}
    replica = ConnectionHandler({"default": config})["default"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, "connection", replica)
        assert troubles(database.reachable()) == "fault: PostgreSQL is read-only."
    replica.close()


def test_the_embedded_broker_is_read_and_never_created(settings, tmp_path):
    file = tmp_path / "a%20b?.sqlite3"
    settings.BROKER_URL = addresses.embedded_broker(file)
    assert not troubles(broker.check())
    assert not file.exists()
    file.write_text("Not a database. " * 20)
    assert "SQLITE_NOTADB" in troubles(broker.check())


def test_redis_passes_until_the_password_is_wrong(settings):
    if not (url := os.environ.get("TEST_REDIS_URL")):
        pytest.skip("TEST_REDIS_URL is not set")
    settings.BROKER_URL = url
    assert not troubles(broker.check())
    settings.BROKER_URL = (
        f"redis://nobody:hunter2@{url.rpartition('@')[2].removeprefix('redis://')}"
    )
    found = troubles(broker.check())
    assert "password" in found
    assert "hunter2" not in found


def test_each_queue_needs_a_worker_of_this_version():
    beat("live")
    assert troubles(processes.workers()).startswith("fault: No worker is on the background queue")
    beat("background")
    assert not troubles(processes.workers())
    beat("live", "old:7", version="0.0.1")
    assert "unlike old:7 (version 0.0.1)" in troubles(processes.workers())
    Heartbeat.objects.update(seen_at=ago(minutes=1))
    assert troubles(processes.workers()).count("fault: No worker") == 2


def test_a_hung_worker_shows_through_its_queue(running, assignment):
    job = Job.objects.filter(submission=factories.submission(assignment))
    assert not troubles(processes.workers())
    job.update(run_after=ago(minutes=2))
    assert troubles(processes.workers()).startswith("warning: The live queue has 1 job due")
    job.update(run_after=ago(minutes=6))
    assert troubles(processes.workers()).startswith("fault: The live queue")
    job.update(status="running", started_at=ago(minutes=6))
    assert troubles(processes.workers()).endswith("has been running for 6 minutes.")
    job.update(status="failed")
    assert troubles(processes.workers()) == "warning: 1 job failed on the live queue."


def test_one_schedule_is_right_and_its_audits_must_run():
    assert troubles(processes.schedules()).startswith("fault: No schedule")
    beat("schedule")
    schedule.current()
    assert not troubles(processes.schedules())
    beat("schedule", "other:2")
    assert troubles(processes.schedules()).startswith("warning: 2 schedules run")
    AuditSchedule.objects.update(next_run=ago(hours=3))
    assert "fault: A scheduled round of audits is overdue" in troubles(processes.schedules())


def test_an_encoder_is_missed_where_a_question_needs_it(assignment):
    def report(host, english=True, other=False, name="en", **more):
        found = {"English": (name, english), "multilingual": ("many", other)} | more
        beat("live", host, encoders={k: {"name": n, "ready": r} for k, (n, r) in found.items()})
        return troubles(encoders.check())

    assert not report("a:1")
    assert report("b:1", english=False) == "fault: The English encoder (en) is not ready on b."
    assert report("b:1", name="odd").startswith("warning: Workers differ in their English")
    assert report("b:1", **{"fine-tuning": ("bert", False)}).startswith("warning: The fine-tuning")
    lacking = {"English writing": ("small", False)}
    assert not report("b:1", **lacking)
    factories.assignment(kind="essay")
    assert report("b:1", **lacking).startswith("fault: The English writing encoder (small)")
    factories.assignment(language="es-MX")
    assert report("b:1", other=True) == "fault: The multilingual encoder (many) is not ready on a."


def test_an_encoder_is_ready_once_converted_and_is_never_fetched_to_see(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(hub, "download", lambda *a, **k: pytest.fail("fetched"))
    for name in ("nobody/no-such-model", "not a name", str(tmp_path)):
        monkeypatch.setenv("GRADELOOP_ENGLISH_ENCODER", name)
        assert troubles(encoders.check()).endswith("is not ready on this machine.")
    write_model(tmp_path)
    assert pretrained.is_ready(str(tmp_path), converted=False)
    assert troubles(encoders.check()).startswith("warning: The English encoder")
    write_onnx(pretrained._converted(tmp_path, str(pretrained._EXPORT)))
    judge = pretrained.fetch(pretrained.judge_name())
    write_onnx(pretrained._converted(judge, pretrained.judge_revision()))
    assert not troubles(encoders.check())


def test_a_worker_must_write_to_the_storage_that_the_web_reads(settings, tmp_path, running):
    assert not troubles(storage.shared())
    shared, settings.MEDIA_ROOT = settings.MEDIA_ROOT, tmp_path / "elsewhere"
    beat("live", "apart:1")
    (tmp_path / "a-file").touch()
    settings.MEDIA_ROOT = tmp_path / "a-file"
    beat("live", "barred:1")
    settings.MEDIA_ROOT = shared
    assert troubles(storage.shared()).splitlines() == [
        "fault: The models folder cannot be written to by barred:1.",
        "fault: The models folder here is not shared with apart:1.",
    ]


def test_model_files_in_use_are_read_and_the_page_reads_only_so_much(question, monkeypatch):
    grader, policy = model_files.save("graders", b"x" * 100), model_files.save("policies", b"y")
    question.grader = GraderVersion.objects.create(
        course=question.course, mark_count=1, last_mark=1, report={}, file=grader
    )
    question.save()
    for file in ("policies/replaced", policy):
        PolicyVersion.objects.create(
            question=question, rubric=question.rubric, answer_count=0, report={}, file=file
        )
    assert not troubles(storage.files(quick=True))

    with default_storage.open(grader, "wb") as file:
        file.write(b"z" * 100)
    monkeypatch.setattr(storage, "QUICK_BYTES", 50)
    assert "1 larger file" in list(storage.files(quick=True))[-1].text
    damaged = "fault: The grader’s file is missing or damaged for “Membranes”."
    assert troubles(storage.files(quick=False)) == damaged
    default_storage.delete(policy)
    assert troubles(storage.files(quick=True)).startswith("warning: The hint policy’s file")


def test_the_secret_key_is_strong_private_and_the_same_everywhere(settings, tmp_path, running):
    settings.HOME, file = tmp_path, tmp_path / "secret_key"
    file.write_text(settings.SECRET_KEY)
    file.chmod(0o600)
    assert not troubles([*keys.secret(), *keys.agreement()])
    file.chmod(0o644)
    assert troubles(keys.secret()) == "fault: Other users have access to the secret key’s file."
    for settings.SECRET_KEY in ("short", "ab" * 40):
        assert troubles(keys.secret()) == "fault: The secret key is too short or too simple."
    assert "not the one used by background-host:1" in troubles(keys.agreement())


def test_the_lti_key_must_sign_and_is_not_made_by_the_check():
    assert not troubles(keys.signing())
    assert not ToolKey.objects.exists()
    other = lti_keys.signing_key().public_pem
    for damage in ({"private_pem": "lost"}, {"public_pem": other}, {"signs_from": ago(days=-1)}):
        lti_keys.rotate(at_once=True)
        assert not troubles(keys.signing())
        ToolKey.objects.update(**damage)
        assert troubles(keys.signing()).startswith("fault: No LTI key can sign")


def test_the_mail_server_is_reached_without_sending(settings, inbox, closed_port):
    assert not troubles(mail.server())
    assert not inbox
    assert "SMTP reply 550" in troubles([mail.send_test("nobody@example.edu")])
    assert "no address" in troubles([mail.send_test("")])
    settings.EMAIL_HOST_PASSWORD = "wrong"
    assert "SMTP reply 535" in troubles(mail.server())
    settings.EMAIL_PORT = closed_port
    assert "refused the connection" in troubles(mail.server())
    settings.EMAIL_HOST = ""
    assert troubles(mail.server()).startswith("warning: No mail server is set")


def test_mail_is_not_fine_while_nobody_has_an_address():
    administrator = Person.objects.create_superuser("root")
    assert troubles(mail.recipients()).startswith("warning: No administrator has an email")
    administrator.email = "root@example.edu"
    administrator.save()
    assert not troubles(mail.recipients())


def test_a_notice_that_could_not_be_sent_is_a_warning(settings):
    settings.EMAIL_HOST = "127.0.0.1"
    Notice.objects.create(subject="Digest", body="")
    assert not troubles(mail.unsent())
    outbox.send_due()  # nobody has an address
    assert troubles(mail.unsent()).startswith("warning: 1 notice")


def test_a_delivery_is_stuck_after_many_failures_or_a_long_wait(lms):
    def after(**state):
        Delivery.objects.update(**{"failures": 0, "run_after": ago(seconds=1)} | state)
        return troubles(deliveries.check())

    release_a_grade(lms)
    assert not after()
    assert after(failures=1) == "warning: 1 grade could not be sent at the first try."
    stuck = "fault: 1 grade could not be sent for half an hour or more."
    assert after(failures=7) == after(run_after=ago(hours=1)) == stuck
    assert after(run_after=NEVER) == "warning: The restore from a backup held back 1 grade."
    assert not after(status="edited")
    assert after(status="rejected") == "warning: The LMS rejected 1 grade."
    Platform.objects.update(active=False)
    assert not after(status="waiting", failures=9)


@pytest.mark.parametrize(("gigabytes", "level"), [(9, "ok"), (1, "warning"), (0.1, "fault")])
def test_disk_space(monkeypatch, gigabytes, level):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=gigabytes * 1e9))
    assert {finding.level for finding in machine.disk()} == {level}


@pytest.mark.parametrize(
    ("url", "level"),
    [("https://a.edu", "ok"), ("http://127.0.0.1:8000", "warning"), ("http://a.edu", "fault")],
)
def test_the_public_address(settings, url, level):
    settings.SITE_URL = url
    assert [finding.level for finding in machine.address()] == [level]


@pytest.mark.parametrize(
    ("name", "sound", "malformed"),
    [
        ("DATABASE_URL", "postgres://u:hunter%2F2@db/n", "postgres://u:hunter/2@db/n"),
        ("DATABASE_URL", "postgres://u:hunter@a:1,b:2/n", "postgres://u:12/hunter@db/n"),
        ("DATABASE_URL", "postgres:///n?user=a@b", "postgres://u:12?hunter@db/n"),
        ("DATABASE_URL", "sqlite:////srv/a@b/site.db", "u:hunter@db/n"),
        ("BROKER_URL", "rediss://:hunter@[::1]:6379/0", "redis://:hunter@[::1/0"),
        ("BROKER_URL", "redis://:hunter@host/12", "redis://:hunter@host/first"),
        ("GRADELOOP_URL", "https://example.edu", "https://"),
        ("BROKER_URL", "", "reddis://:hunter@host/0"),
        ("EMAIL_URL", "smtp+tls://me@a.edu:hunter@host:587", "smtp://u:hunter@host:port"),
    ],
)
def test_a_malformed_url_is_named_and_never_quoted(name, sound, malformed):
    addresses.validate({name: sound})
    with pytest.raises(GradeloopError, match=f"^{name} is malformed") as raised:
        addresses.validate({name: malformed})
    assert "hunter" not in str(raised.value)
