"""The one module that talks to Celery. It does so by task name."""

import logging
import time

from celery import current_app
from django.db import transaction
from kombu.exceptions import OperationalError

from assessment.models import Queue

logger = logging.getLogger(__name__)

REST_SECONDS = 10  # after a failure, so that not every request waits for a broker that hangs
_rest_until = 0.0


def nudge(queue: Queue) -> None:
    """Wake a worker after the commit. If the broker is down, the schedule does it later."""

    def send() -> None:
        global _rest_until
        if time.monotonic() < _rest_until:
            return
        try:
            current_app.send_task("workers.work", [queue.value], queue=queue.value, retry=False)
        except OperationalError:
            _rest_until = time.monotonic() + REST_SECONDS
            logger.warning("The broker cannot be reached. Jobs wait in the database.")

    transaction.on_commit(send, robust=True)
