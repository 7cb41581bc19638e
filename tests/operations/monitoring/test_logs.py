import io
import logging
import secrets
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.db import IntegrityError, transaction
from django.test import Client

from assessment import submissions
from assessment.models import Person, Queue
from gradeloop import first_admin
from lms.errors import Rejected
from operations.monitoring.log_format import Formatter
from scoring.errors import InputError, ModelError
from scoring.question import Question
from tests import factories
from tests.lms.driving import graded_assignment, launch, seated
from tests.operations.monitoring.staging import python
from workers import runner, tasks
from workers.worker import Worker

pytestmark = pytest.mark.django_db


@pytest.fixture
def marker():
    """Made at run time, as input is: a literal in the calling code counts as harmless."""
    return f"marker{secrets.token_hex(4)}"


@pytest.fixture
def log(marker):
    """What the site's own handler writes, which must never hold the marker."""
    handlers = logging.getLogger().handlers
    (handler,) = [handler for handler in handlers if isinstance(handler.formatter, Formatter)]
    stderr = handler.setStream(written := io.StringIO())
    yield written.getvalue
    handler.setStream(stderr)
    assert marker not in written.getvalue()


def by_key(text):
    return {}[text]


def by_pydantic(text):
    Question.model_validate({"max_score": text})


def by_the_database(text):
    with transaction.atomic():
        Person.objects.bulk_create([Person(username=text, password=None)])


def by_a_file(text):
    Path(f"/nowhere/{text}").read_text()


def by_the_lms(text):
    raise Rejected(f"The LMS said {text}")


def by_a_chain(text):
    try:
        int(text)
    except ValueError as error:
        error.add_note(text)
        raise RuntimeError(text) from error


@pytest.mark.parametrize(
    ("fail", "kept"),
    [
        (by_key, "KeyError"),
        (by_pydantic, "ValidationError"),
        (by_the_database, IntegrityError.__name__),
        (by_a_file, "FileNotFoundError: No such file or directory"),
        (by_the_lms, "lms.errors.Rejected"),
        (by_a_chain, "ValueError\n  That led to:"),
    ],
)
def test_a_failing_job_logs_what_failed_but_not_the_answer(
    assignment, log, marker, monkeypatch, fail, kept
):
    grader = SimpleNamespace(grade=lambda answers: fail(answers[0].text))
    monkeypatch.setattr(Worker, "grader_for", lambda *versions: grader)
    job = factories.submission(assignment, marker).jobs.get()
    runner.run_next(Worker(), Queue.LIVE)
    assert f"workers.runner: Job {job.pk} failed" in log()
    assert kept in log()


def test_a_failing_submission_logs_its_route_and_stack(lms, log, marker, monkeypatch):
    graded_assignment(lms)
    student = seated(launch(lms, lms.claims("student-1")))
    student.raise_request_exception = False
    monkeypatch.setattr(submissions, "submit", lambda text, **seat: by_the_database(text))
    student.post(f"/student/submit?token={marker}", {"text": marker})
    assert "django.request: POST /student/submit 500" in log()
    assert "in by_the_database" in log()
    assert student.defaults["HTTP_AUTHORIZATION"].split()[1] not in log()


def test_paths_headers_and_sign_in_names_stay_out(log, marker, monkeypatch):
    browser = Client(enforce_csrf_checks=True, raise_request_exception=False)
    browser.post(f"/setup/{marker}/", headers={"Origin": f"http://{marker}"})
    browser.get(f"/lti/register/{marker}", headers={"Host": marker})
    monkeypatch.setattr(first_admin, "is_needed", lambda: by_key(marker))
    browser.get(f"/setup/{marker}/")
    Client(REMOTE_ADDR="192.0.2.7").post("/admin/login/", {"username": marker, "password": "x"})
    assert "django.security.csrf: Forbidden" in log()
    assert "django.security.DisallowedHost" in log()
    assert "GET /setup/<code>/ 500" in log()
    assert "AXES: New login failure" in log()
    assert "192.0.2.7" not in log()


def test_celery_names_the_task_but_not_its_error(log, marker, monkeypatch):
    monkeypatch.setattr(runner, "run_next", lambda worker, queue: by_key(marker))
    tasks.work.apply(["live"])
    assert "Task workers.work[[withheld]] raised unexpected" in log()
    assert "KeyError" in log()


def test_values_are_withheld_however_they_are_passed(log, marker, monkeypatch):
    # Without the handlers of pytest, which raise on a format that does not fit its values.
    monkeypatch.setattr(logging.root, "handlers", logging.root.handlers[:1])
    library, ours = logging.getLogger("library"), logging.getLogger("workers.any")
    library.error(f"Already formatted: {marker}")
    library.error("%d rows of %r and %s", 3, marker, [marker])
    library.error("Too few places for %s", marker, marker)
    library.error(KeyError(marker))
    library.error("Nothing to hide")
    ours.error("%s: %s", Person(pk=4, username=marker, name=marker), InputError(marker))
    ours.error("%s", ModelError(f"cannot reach redis://:{marker}@host/0"))
    lines = [line.partition(": ")[2] for line in log().splitlines()]
    assert lines[0].startswith("Already formatted: [withheld] (test_logs.py:")
    assert lines[1:] == [
        "3 rows of [withheld] and [withheld]",
        "Too few places for %s",
        "KeyError",
        "Nothing to hide",
        "Person 4: scoring.errors.InputError",
        "scoring.errors.ModelError: cannot reach redis://…host/0",
    ]


def test_input_cannot_start_a_line(log):
    logging.getLogger("lms").error("About %s", "a\n2030-01-01 ERROR b\r\x1b[2K\u2028c")
    (line,) = log().splitlines()
    assert line.endswith(r"About a\n2030-01-01 ERROR b\r\x1b[2K\u2028c")


def test_what_python_and_the_servers_print_by_themselves_is_caught_too(tmp_path, marker):
    script = """
import logging, sys, threading, warnings, django
from gunicorn import config, glogging
from operations.monitoring import logs
text, options = sys.argv[1], config.Config()
options.set("logconfig_dict", logs.CONFIG)
gunicorn = glogging.Logger(options)
django.setup()
gunicorn.error("Error handling request %s", text)
gunicorn.access_log.info(text)
from workers.celery import app
app.log.setup(loglevel="WARNING", redirect_stdouts=True)
for name in ("celery.task", "multiprocessing"):
    logging.getLogger(name).error("Lost %r", text)
print(text)
warnings.warn(text)
thread = threading.Thread(target=int, args=[text])
thread.start()
thread.join()
{}[text]
"""
    done = python("-c", script, marker, home=tmp_path)
    assert marker not in done.stdout + done.stderr
    records = [line.split()[3] for line in done.stderr.splitlines() if not line.startswith(" ")]
    libraries = ["gunicorn.error:", "celery.task:", "multiprocessing:", "celery.redirected:"]
    assert records == [*libraries, "py.warnings:", *["operations.monitoring.logs:"] * 2]
    assert "UserWarning" in done.stderr
