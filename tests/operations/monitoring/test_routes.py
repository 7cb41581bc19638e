import sqlite3
from types import SimpleNamespace
from unittest.mock import Mock

import psycopg
import pytest
from django.apps import apps
from django.db import OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder
from prometheus_client.parser import text_string_to_metric_families

from assessment import jobs
from assessment.models import Job, Queue
from lms import tokens
from lms.models import Delivery
from operations.monitoring import health, writes
from tests import factories
from tests.operations.monitoring.staging import ago, beat, release_a_grade

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _nothing_seen_yet(monkeypatch):
    config = apps.get_app_config("operations")
    config.broker_watch = health.BrokerWatch()
    monkeypatch.setattr(config.write_watch, "_refused_until", 0)


@pytest.fixture
def scrape(client, settings):
    settings.METRICS_TOKEN = "open-sesame"

    def samples():
        text = client.get("/metrics", headers={"Authorization": "Bearer open-sesame"}).text
        return {
            " ".join(
                [sample.name.removeprefix("gradeloop_"), *sample.labels.values()]
            ): sample.value
            for family in text_string_to_metric_families(text)
            for sample in family.samples
        }

    return samples


def test_ready_needs_the_migrations_but_no_worker(client, monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(health, "BROKER_WAIT_SECONDS", 30)
    beat("live")
    workers = {"live": True, "background": False}
    assert client.get("/healthz").json() == {"database": True, "workers": workers}
    MigrationRecorder(connection).record_applied("lms", "9999_future")
    with django_assert_num_queries(3):
        ready = client.get("/readyz")
    assert ready.status_code == 200
    fields = ["ready", "database", "migrated", "writable", "broker"]
    assert ready.json() == dict.fromkeys(fields, True) | {"workers": workers}
    MigrationRecorder(connection).record_unapplied("sessions", "0001_initial")
    behind = client.get("/readyz")
    assert (behind.status_code, behind.json()["migrated"]) == (503, False)


def test_a_full_disk_under_the_embedded_database_is_not_ready(client, monkeypatch):
    embedded = SimpleNamespace(vendor="sqlite", settings_dict={"NAME": "site.sqlite3"})
    monkeypatch.setattr(writes, "connection", embedded)
    monkeypatch.setattr(writes.shutil, "disk_usage", lambda folder: SimpleNamespace(free=4096))
    ready = client.get("/readyz")
    assert (ready.status_code, ready.json()["writable"]) == (503, False)
    assert client.get("/healthz").status_code == 200


def sqlite_error(name):
    error = sqlite3.OperationalError()
    error.sqlite_errorname = name
    return error


@pytest.mark.parametrize(
    ("cause", "status"),
    [
        (psycopg.errors.DiskFull(), 503),
        (psycopg.errors.ReadOnlySqlTransaction(), 503),
        (sqlite_error("SQLITE_FULL"), 503),
        (sqlite_error("SQLITE_BUSY"), 200),
        (None, 200),
    ],
)
def test_a_refused_write_is_not_ready_for_a_while(
    client, assignment, student, monkeypatch, cause, status
):
    error = OperationalError()
    error.__cause__ = cause
    monkeypatch.setattr("assessment.drafts.submit", Mock(side_effect=error))
    client.raise_request_exception = False
    bearer = {"Authorization": f"Bearer {tokens.issue(tokens.Seat(student, assignment))}"}
    assert client.post("/student/submit", {"text": "Lost"}, headers=bearer).status_code == 500
    assert client.get("/readyz").status_code == status
    later = writes.time.monotonic() + writes.REMEMBERED_SECONDS
    monkeypatch.setattr(writes, "time", SimpleNamespace(monotonic=lambda: later))
    assert client.get("/readyz").status_code == 200


@pytest.mark.parametrize("port", ["closed_port", "silent_port"])
def test_a_missing_broker_is_reported_and_leaves_the_web_ready(client, settings, request, port):
    settings.BROKER_URL = f"redis://127.0.0.1:{request.getfixturevalue(port)}/0"
    ready = client.get("/readyz")
    assert (ready.status_code, ready.json()["broker"]) == (200, False)


def test_the_broker_is_asked_again_only_after_a_while(client, settings, monkeypatch, closed_port):
    monkeypatch.setattr(health, "BROKER_WAIT_SECONDS", 30)
    monkeypatch.setattr(health, "BROKER_EVERY_SECONDS", 3600)
    assert client.get("/readyz").json()["broker"]
    settings.BROKER_URL = f"redis://127.0.0.1:{closed_port}/0"
    assert client.get("/readyz").json()["broker"]
    monkeypatch.setattr(health, "BROKER_EVERY_SECONDS", 0)
    assert not client.get("/readyz").json()["broker"]


def test_each_route_says_that_the_database_is_down(client, scrape):
    def fail(*query):
        raise OperationalError

    with connection.execute_wrapper(fail):
        for route in ("/healthz", "/readyz"):
            response = client.get(route)
            assert (response.status_code, response.json()["database"]) == (503, False)
        assert scrape() == {"database_up": 0}


def test_metrics_need_the_token_and_are_absent_without_one(client, settings):
    def status(header):
        return client.get("/metrics", headers={"Authorization": header}).status_code

    settings.METRICS_TOKEN = ""
    assert status("Bearer ") == 404
    settings.METRICS_TOKEN = "right"
    assert {
        status(header) for header in ("", "Bearer ", "Bearer ríght", "Basic right", "right")
    } == {401}
    assert status("Bearer right") == 200


def test_metrics_count_due_jobs_and_time_a_batch_once(scrape, assignment):
    assert "grading_seconds 95" not in scrape()
    for _ in range(3):
        factories.submission(assignment)
    live = Job.objects.filter(queue="live")
    live.update(run_after=ago(minutes=10))
    found = scrape()
    assert (found["queue_depth live"], found["queue_age_seconds live"] // 60) == (3, 10)
    assert found["queue_depth background"] == found["queue_age_seconds background"] == 0

    for created, started, finished in ((20, 12, 10), (100, 70, 10), (999, 998, 900)):
        claim = jobs.claim(Queue.LIVE)
        assert scrape()["jobs_running live"] == len(claim.jobs)
        times = {"created_at": created, "started_at": started, "finished_at": finished}
        claim.rows.update(status="done", **{name: ago(seconds=n) for name, n in times.items()})
        factories.submission(assignment)
    live.filter(status="queued").update(status="failed")
    found = {name: round(value) for name, value in scrape().items()}
    assert (found["recent_answers"], found["jobs_failed live"]) == (4, 1)
    assert (found["grading_seconds 50"], found["grading_seconds 95"]) == (2, 60)
    assert (found["submit_to_grade_seconds 50"], found["submit_to_grade_seconds 100"]) == (10, 90)


def test_metrics_count_deliveries_and_processes(scrape, lms):
    release_a_grade(lms)
    assert scrape()["deliveries waiting"] == 1
    Delivery.objects.update(status="rejected")
    for role, name in (("live", "a:1"), ("live", "b:1"), ("schedule", "a:2")):
        beat(role, name)
    expected = {"deliveries waiting": 0, "deliveries rejected": 1, "database_up": 1}
    expected |= {"workers live": 2, "workers background": 0, "schedules": 1, "audits_overdue": 0}
    assert expected.items() <= scrape().items()
