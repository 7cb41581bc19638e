import os
import warnings
from typing import Any

from celery.exceptions import SecurityWarning
from django.core.management.base import BaseCommand, CommandParser

from assessment.models import Queue
from workers.celery import QUEUE_VARIABLE, app


class Command(BaseCommand):
    help = "Runs a Celery worker for one queue."
    requires_system_checks = ()  # they load every page, and a worker serves none

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("queue", choices=Queue.values)

    def handle(self, *, queue: str, **options: Any) -> None:
        os.environ[QUEUE_VARIABLE] = queue
        if queue == Queue.BACKGROUND:
            os.environ.setdefault("OMP_NUM_THREADS", "1")
        # Its warning to root is about pickled messages, and these workers accept only JSON.
        warnings.simplefilter("ignore", SecurityWarning)
        app.Worker(
            hostname=f"{queue}-{os.getpid()}",
            queues=[queue],
            concurrency=1,
            quiet=True,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
        ).start()
