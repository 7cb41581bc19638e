"""`gradeloop demo` and `gradeloop serve`: prepares a site and runs all of it until Ctrl-C."""

import contextlib
import os
import signal
import socket
import sys

from django.conf import settings
from django.core.management import call_command
from django.db import connections

from assessment import model_files
from assessment.models import Question, Queue
from gradeloop import demo, first_admin, supervisor
from operations import demo_accounts
from scoring.encoders.pretrained import prepare
from scoring.errors import GradeloopError, ModelError
from workers import broker


def run(host: str, port: int) -> None:
    # A shell starts background commands with SIGINT ignored, so it is claimed outright.
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if stop != signal.SIGHUP or signal.getsignal(stop) != signal.SIG_IGN:  # as `nohup` asks
            signal.signal(stop, signal.default_int_handler)
    listen(host, port).close()  # a port in use is reported before the slow steps
    call_command("migrate", verbosity=0)
    welcome = _prepare_demo() if settings.DEMO else _prepare_site()
    model_files.make_folder()
    broker.prepare()
    connections.close_all()

    def greet() -> None:
        print(
            f"\nGradeloop runs at {settings.SITE_URL}/\n{welcome}Press Ctrl-C to stop.", flush=True
        )

    web = ("web", "--host", host, "--port", str(port))
    children = [web, *(("worker", queue) for queue in Queue.in_use()), ("schedule",)]
    supervisor.run(children, is_up=lambda: _is_open(host, port), when_up=greet)
    print("Stopped.")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host.strip("[]"), port), family=family)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise GradeloopError(f"cannot listen on {host}, port {port} ({cause})") from error


def _is_open(host: str, port: int) -> bool:
    with contextlib.suppress(OSError), socket.create_connection((host.strip("[]"), port), 1):
        return True
    return False


def _prepare_demo() -> str:
    password = demo.open_demo()
    # The first hint needs only these. A worker fetches the others when it comes to their questions.
    prepare(languages=["en"], essay_languages=[])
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
