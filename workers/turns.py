"""A worker's turn: the chores that are due, then one batch of jobs.

A message starts each turn. When none comes, the worker takes its turns unasked, so that no fault of
the broker, the schedule or Celery's own connection can stop the work.
"""

import logging
import threading
import time

from django.conf import settings
from django.db import close_old_connections

from assessment.models import Queue
from workers import chores, runner
from workers.celery import TICK_SECONDS

logger = logging.getLogger(__name__)

_one_at_a_time = threading.Lock()
_asked_at = time.monotonic()


def take(queue: Queue) -> bool:
    """Whether there was a job to do."""
    global _asked_at
    _asked_at = float("inf")
    try:
        return _take(queue)
    finally:
        _asked_at = time.monotonic()


def keep_going(queue: Queue) -> None:
    threading.Thread(target=_unasked, args=[queue], daemon=True).start()


def _take(queue: Queue) -> bool:
    with _one_at_a_time:
        close_old_connections()  # Celery does so only in children that it forks
        chores.do_due(queue)
        return runner.run_next(queue)


def _unasked(queue: Queue) -> None:
    warned_for = None
    while True:
        time.sleep(TICK_SECONDS)
        try:
            while time.monotonic() > _asked_at + settings.JOB_LEASE_SECONDS and _take(queue):
                if warned_for != _asked_at:
                    warned_for = _asked_at
                    logger.warning("No message reaches this %s worker. It works on.", queue.value)
        except Exception as error:  # as when the database is away too
            logger.error("A turn failed: %s", error)
