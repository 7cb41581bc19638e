"""`gradeloop demo` and `gradeloop serve`: prepares a site and runs all of it until Ctrl-C."""

import signal
import sys
import threading
from urllib.parse import urlsplit

import waitress
from django.conf import settings
from django.core.management import call_command
from django.db import OperationalError, connections

from assessment.models import Question
from gradeloop import demo, first_admin, supervisor
from gradeloop.wsgi import application
from scoring.errors import GradeloopError, ModelError
from scoring.pretrained import encoder_name, runnable
from workers import broker

THREADS = 8
MAX_REQUEST_BYTES = 20_000_000
CHILDREN = [("worker", "live"), ("worker", "background"), ("schedule",)]


def run(host: str, port: int) -> None:
    # A shell starts background commands with SIGINT ignored, so it is claimed outright.
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if stop != signal.SIGHUP or signal.getsignal(stop) != signal.SIG_IGN:  # as `nohup` asks
            signal.signal(stop, signal.default_int_handler)
    try:
        web = waitress.create_server(
            application,
            host=host,
            port=port,
            threads=THREADS,
            connection_limit=1000,
            asyncore_use_poll=True,
            max_request_body_size=MAX_REQUEST_BYTES,
            url_scheme=urlsplit(settings.SITE_URL).scheme,  # a proxy in front holds the certificate
        )
    except (OSError, ValueError) as error:
        raise GradeloopError(f"cannot listen on {host}, port {port} ({error})") from error
    try:
        call_command("migrate", verbosity=0)
    except OperationalError as error:
        cause = str(error).splitlines()[0]
        raise GradeloopError(f"the database cannot be opened ({cause})") from error
    welcome = _prepare_demo() if settings.DEMO else _prepare_site()
    broker.prepare()
    connections.close_all()

    threading.Thread(target=web.run, daemon=True).start()
    print(f"\nGradeloop runs at {settings.SITE_URL}/\n{welcome}Press Ctrl-C to stop.", flush=True)
    supervisor.run(CHILDREN)
    web.task_dispatcher.shutdown()  # lets requests that have begun finish
    print("Stopped.")


def _prepare_demo() -> str:
    password = demo.open_demo()
    _fetch_models()
    return f"The accounts demo-teacher and demo-administrator have the password {password}\n"


def _prepare_site() -> str:
    demo.close_demo()
    try:
        _fetch_models()
    except ModelError as error:
        print(f"gradeloop: {error}. Until then, answers wait for a teacher.", file=sys.stderr)
    if first_admin.is_needed():
        return f"Create the first administrator at {first_admin.link()}\n"
    return ""


def _fetch_models() -> None:
    """Here, where somebody sees the progress bar, and not first in a worker."""
    languages = {question.rubric.definition.base_language for question in Question.objects.all()}
    for name in sorted({encoder_name(language) for language in languages | {"en"}}):
        runnable(name)
