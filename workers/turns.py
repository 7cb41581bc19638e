"""A worker's turn: the chores that are due, then one batch of jobs.

A message starts each turn. When none comes, the worker takes its turns unasked, so that no fault of
the broker, the schedule or Celery's own connection can stop the work.
"""

import logging
import threading
import time
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import close_old_connections

from assessment.models import Queue
from workers import chores, runner
from workers.celery import TICK_SECONDS

if TYPE_CHECKING:  # only the process that does the work loads models, and not its parent
    from workers.worker import Worker

logger = logging.getLogger(__name__)


class Turns:
    def __init__(self, worker: "Worker") -> None:
        self.worker = worker
        self._timetable = chores.Timetable()
        self._one_at_a_time = threading.Lock()
        self._asked_at = time.monotonic()

    def take(self, queue: Queue) -> bool:
        """Whether there was a job to do."""
        self._asked_at = float("inf")
        try:
            return self._take(queue)
        finally:
            self._asked_at = time.monotonic()

    def keep_going(self, queue: Queue) -> None:
        threading.Thread(target=self._unasked, args=[queue], daemon=True).start()

    def _take(self, queue: Queue) -> bool:
        with self._one_at_a_time:
            close_old_connections()  # Celery does so only in children that it forks
            self._timetable.do_due(queue)
            return runner.run_next(self.worker, queue)

    def _unasked(self, queue: Queue) -> None:
        warned_for = None
        while True:
            time.sleep(TICK_SECONDS)
            try:
                while self._is_left_alone() and self._take(queue):
                    if warned_for != self._asked_at:
                        warned_for = self._asked_at
                        logger.warning(
                            "No message reaches this %s worker. It works on.", queue.value
                        )
            except Exception as error:  # as when the database is away too
                logger.error("A turn failed: %s", error)

    def _is_left_alone(self) -> bool:
        return time.monotonic() > self._asked_at + settings.JOB_LEASE_SECONDS
