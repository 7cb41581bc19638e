"""The one module that talks to Celery. It does so by task name."""

import logging
import time
from typing import Any

from celery import current_app
from django.apps import apps
from django.db import transaction
from kombu.exceptions import OperationalError

from assessment.models import Queue

logger = logging.getLogger(__name__)

REST_SECONDS = 10  # after a failure, so that not every request waits for a broker that hangs


class Messenger:
    """Sends one process's messages. The app's config owns it."""

    def __init__(self) -> None:
        self._rest_until = 0.0

    def send(self, queue: Queue) -> None:
        if time.monotonic() < self._rest_until:
            return
        try:
            current_app.send_task("workers.work", [queue.value], queue=queue.value, retry=False)
        except OperationalError:
            self._rest_until = time.monotonic() + REST_SECONDS
            logger.warning("The broker cannot be reached. Jobs wait in the database.")


def nudge(queue: Queue) -> None:
    """Wake a worker after the commit. If the broker is down, the schedule does it later."""
    config: Any = apps.get_app_config("assessment")
    transaction.on_commit(lambda: config.messenger.send(queue), robust=True)
