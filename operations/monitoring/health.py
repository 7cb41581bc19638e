"""Routes for a load balancer or a container's probe."""

import threading
import time
from concurrent.futures import Future, wait
from typing import Any

from django.apps import apps
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from assessment import heartbeats
from operations.monitoring import threads
from operations.monitoring.checks import broker, database

BROKER_EVERY_SECONDS = 5
BROKER_WAIT_SECONDS = 0.25  # a hung broker must not make the probe itself time out


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """200 while the database answers. Answers wait safely for a worker that is away."""
    try:
        return JsonResponse({"database": True, "workers": heartbeats.workers_alive()})
    except Error:
        return JsonResponse({"database": False}, status=503)


@never_cache
def readyz(request: HttpRequest) -> JsonResponse:
    """A database that is newer than the code passes, or an upgrade would stop every old server."""
    try:
        if database.pending():
            return JsonResponse({"ready": False, "database": True, "migrated": False}, status=503)
        workers = heartbeats.workers_alive()
    except Error:
        return JsonResponse({"ready": False, "database": False}, status=503)
    config: Any = apps.get_app_config("operations")
    writable = config.write_watch.is_writable()
    ready = {"ready": writable, "database": True, "migrated": True, "writable": writable}
    others = {"broker": config.broker_watch.is_up(), "workers": workers}
    return JsonResponse(ready | others, status=200 if writable else 503)


class BrokerWatch:
    """One question to the broker at a time, whose answer serves for a few seconds.

    The app's config owns it.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._answer: Future[str] | None = None
        self._asked = 0.0

    def is_up(self) -> bool:
        with self._lock:
            is_old = time.monotonic() >= self._asked + BROKER_EVERY_SECONDS
            if self._answer is None or (self._answer.done() and is_old):
                self._asked, self._answer = time.monotonic(), threads.begin(broker.reach)
            answer, patience = self._answer, self._asked + BROKER_WAIT_SECONDS - time.monotonic()
        wait([answer], timeout=max(patience, 0))
        return answer.done() and not answer.exception()
