"""`gradeloop demo` and `gradeloop serve`: prepares a site and runs all of it until Ctrl-C."""

import contextlib
import os
import signal
import socket
import sys
import time

from django.conf import settings
from django.core.management import call_command
from django.db import OperationalError, connections

from assessment.models import Question
from gradeloop import demo, first_admin, supervisor
from operations import demo_accounts
from scoring.encoders.pretrained import prepare
from scoring.errors import GradeloopError, ModelError
from workers import broker

START_SECONDS = 30
CHILDREN = [("worker", "live"), ("worker", "background"), ("schedule",)]


def run(host: str, port: int) -> None:
    # A shell starts background commands with SIGINT ignored, so it is claimed outright.
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if stop != signal.SIGHUP or signal.getsignal(stop) != signal.SIG_IGN:  # as `nohup` asks
            signal.signal(stop, signal.default_int_handler)
    listen(host, port).close()  # a port in use is reported before the slow steps
    try:
        call_command("migrate", verbosity=0)
    except OperationalError as error:
        cause = str(error).splitlines()[0]
        raise GradeloopError(f"the database cannot be opened ({cause})") from error
    welcome = _prepare_demo() if settings.DEMO else _prepare_site()
    broker.prepare()
    connections.close_all()

    def greet() -> None:
        _wait_until_open(host, port)
        print(
            f"\nGradeloop runs at {settings.SITE_URL}/\n{welcome}Press Ctrl-C to stop.", flush=True
        )

    supervisor.run([("web", "--host", host, "--port", str(port)), *CHILDREN], started=greet)
    print("Stopped.")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host.strip("[]"), port), family=family)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise GradeloopError(f"cannot listen on {host}, port {port} ({cause})") from error


def _wait_until_open(host: str, port: int) -> None:
    for _ in range(START_SECONDS * 10):
        with contextlib.suppress(OSError), socket.create_connection((host.strip("[]"), port), 1):
            return
        time.sleep(0.1)


def _prepare_demo() -> str:
    password = demo.open_demo()
    _fetch_models()
    return f"The accounts demo-teacher and demo-administrator have the password {password}\n"


def _prepare_site() -> str:
    demo_accounts.switch_off()
    try:
        _fetch_models()
    except ModelError as error:
        print(f"gradeloop: {error}. Until then, answers wait for a teacher.", file=sys.stderr)
    if first_admin.is_needed():
        return f"Create the first administrator at {first_admin.link()}\n"
    return ""


def _fetch_models() -> None:
    """Here, where somebody sees the progress bar, and not first in a worker."""
    rubrics = [question.rubric.definition for question in Question.objects.all()]
    prepare(
        languages={"en", *(rubric.base_language for rubric in rubrics)},
        essay_languages={rubric.base_language for rubric in rubrics if rubric.kind == "essay"},
    )
