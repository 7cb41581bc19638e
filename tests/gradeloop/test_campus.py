"""The production commands, on a PostgreSQL and a Redis of their own that these tests knock over."""

import json
import os
import signal
import socket

import psycopg
import pytest
import redis
import requests

from benchmarks.campus import programs, running_campus
from benchmarks.site import Student, wait_for
from tests.samples import EQUAL_PRIORITY, OSMOSIS, PUMPS, SALT

SEATS = """
from lms import tokens
from tests import factories
assignment = factories.assignment()
for _ in range(40):
    print(tokens.issue(tokens.Seat(factories.member(assignment.question.course), assignment)))
"""


@pytest.fixture(scope="module")
def hub():
    """Stands where the model hub would, and answers nobody."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield listener


@pytest.fixture(scope="module")
def campus(hub):
    if not programs():
        pytest.skip("PostgreSQL and Redis are not installed")
    settings = EQUAL_PRIORITY | {"GRADELOOP_JOB_LEASE_SECONDS": "4"}
    with running_campus(live_workers=2, settings=settings) as campus:
        assert "is ready" in campus.gradeloop("fetch_models").stdout
        campus.environment["HF_ENDPOINT"] = f"http://127.0.0.1:{hub.getsockname()[1]}"
        campus.start_all()
        tokens = campus.gradeloop("shell", "--no-imports", "-c", SEATS).stdout.split()
        campus.students = [Student(campus.url, token) for token in tokens]
        campus.wait_until_ready()
        yield campus


def test_two_workers_give_each_answer_one_grade(campus):
    students = [campus.students.pop() for _ in range(30)]
    for number, student in enumerate(students):
        student.submit(f"{OSMOSIS} We saw it in week {number}.")
    assert all("Hint" in student.wait_for_grade() for student in students)
    counts = "SELECT count(*), count(DISTINCT submission_id) FROM assessment_grade"
    assert campus.rows(counts) == [(30, 30)]


def test_doctor_finds_no_fault(campus):
    ran = campus.gradeloop("doctor", "--json")
    assert ran.returncode == 0, ran.stdout
    assert "workers" in json.dumps(json.loads(ran.stdout))


def test_answers_are_graded_while_redis_hangs_and_it_may_come_back_empty(campus):
    students = [campus.students.pop() for _ in range(3)]
    os.kill(campus.processes["redis"].pid, signal.SIGSTOP)
    for student in students:
        student.submit(PUMPS)
    assert all("Hint" in student.wait_for_grade() for student in students)
    campus.kill("redis")
    campus.start("redis")
    wait_for(campus.servers_answer)
    with redis.from_url(campus.environment["BROKER_URL"]) as broker:
        wait_for(
            lambda: sum(connected["cmd"] == "brpop" for connected in broker.client_list()) == 3
        )


def test_every_process_outlives_a_restart_of_postgresql(campus):
    running = {
        name: process.pid for name, process in campus.processes.items() if name != "postgres"
    }
    campus.kill("postgres")
    assert requests.get(f"{campus.url}/readyz").status_code == 503
    campus.start("postgres")
    wait_for(campus.servers_answer)
    for _ in range(4):  # so that both workers get one
        student = campus.students.pop()
        student.submit(SALT)
        assert "Provisional" in student.wait_for_grade()
    assert all(campus.processes[name].poll() is None for name in running)


def test_connection_that_stalls_in_a_transaction_holds_up_no_other_job(campus):
    campus.rows(
        "UPDATE assessment_job SET status = 'running', lease_until = now() + interval '1 s' "
        "WHERE id = (SELECT max(id) FROM assessment_job WHERE queue = 'live') RETURNING id"
    )
    with psycopg.connect(campus.environment["DATABASE_URL"]) as frozen:
        frozen.execute("SELECT 1 FROM assessment_job WHERE status = 'running' FOR UPDATE")
        frozen.execute("SELECT pg_sleep(5)")  # by then each worker has come across the old lease
        student = campus.students.pop()
        student.submit(PUMPS)
        assert "Hint" in student.wait_for_grade()


def test_answer_survives_kill_9_of_every_worker(campus):
    student = campus.students.pop()
    student.submit(" ".join(OSMOSIS.replace("Water", f"In cell {n}, water") for n in range(280)))
    newest = "SELECT status, attempts FROM assessment_job WHERE kind = 'grade' ORDER BY id DESC"
    wait_for(lambda: campus.rows(newest)[0] == ("running", 1))
    campus.kill("live 1")
    campus.kill("live 2")
    campus.start("live 1")
    assert "Provisional" in student.wait_for_grade()
    assert campus.rows(newest)[0] == ("done", 2)


def test_hub_was_never_asked_and_the_log_quotes_nobody(campus, hub):
    """It comes last."""
    with pytest.raises(BlockingIOError):
        hub.accept()
    assert not [text for text in (OSMOSIS, PUMPS, SALT, "Bearer") if text in campus.log]
