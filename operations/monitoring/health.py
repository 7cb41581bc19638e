"""Routes for a load balancer or a container's probe."""

import functools
import threading
import time
from concurrent.futures import Future, wait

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
    """200 while answers can be accepted. They wait safely for a worker that is away."""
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
    ready = {"ready": True, "database": True, "migrated": True}
    return JsonResponse(ready | {"broker": _broker_watch().is_up(), "workers": workers})


class _BrokerWatch:
    """One question to the broker at a time, whose answer serves for a few seconds."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._ask()

    def is_up(self) -> bool:
        with self._lock:
            if self._answer.done() and time.monotonic() >= self._asked + BROKER_EVERY_SECONDS:
                self._ask()
            answer, patience = self._answer, self._asked + BROKER_WAIT_SECONDS - time.monotonic()
        wait([answer], timeout=max(patience, 0))
        return answer.done() and not answer.exception()

    def _ask(self) -> None:
        self._asked = time.monotonic()
        self._answer: Future[str] = threads.begin(broker.reach)


_broker_watch = functools.cache(_BrokerWatch)
