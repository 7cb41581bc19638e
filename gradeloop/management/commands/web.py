import gc
import os
import socket
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandParser
from django.db import connections
from django.urls import get_resolver
from gunicorn.app.base import BaseApplication

from gradeloop import cli, wsgi
from gradeloop.server import listen
from operations import demo_accounts

THREADS = 4  # each holds a database connection
MAX_DEFAULT_PROCESSES = 8
STALLED_AFTER_SECONDS = 30


class Command(BaseCommand):
    help = "Runs the web server alone, in gunicorn."

    def add_arguments(self, parser: CommandParser) -> None:
        cores = min(_usable_cores(), MAX_DEFAULT_PROCESSES)
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=cli.port, default=cli.DEFAULT_PORT)
        parser.add_argument("--processes", type=cli.count, default=cores, help="default: the cores")

    def handle(self, *, host: str, port: int, processes: int, **options: Any) -> None:
        get_resolver().check()  # imports every view before the processes fork, so they share them
        guard = demo_accounts.Guard()
        guard.switch_off_once()
        connections.close_all()
        gc.freeze()  # or every full collection would walk them, and unshare their pages
        _Gunicorn(listen(host, port), processes, guard).run()


def _usable_cores() -> int:
    """Only Linux says which of the machine's cores a process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Gunicorn(BaseApplication):
    def __init__(self, listener: socket.socket, processes: int, guard: demo_accounts.Guard) -> None:
        self._guard = guard
        self._options = {
            "bind": f"fd://{listener.detach()}",
            "workers": processes,
            "worker_class": "gthread",
            "threads": THREADS,
            "keepalive": 75,  # longer than proxies keep theirs, or they would reuse a closed one
            "limit_request_line": 8190,  # an LMS's login hints are long
            "forwarded_allow_ips": "",  # `gradeloop.proxy` reads those headers
            "control_socket_disable": True,
            "logconfig_dict": settings.LOGGING,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return self._respond

    def _respond(self, environ: dict[str, Any], start_response: Any) -> Any:
        # Gunicorn would let an upload that has stalled keep its thread for ever.
        environ["gunicorn.socket"].settimeout(STALLED_AFTER_SECONDS)
        self._guard.switch_off_once()
        return wsgi.application(environ, start_response)
