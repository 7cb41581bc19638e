from typing import Any

from django.core.management.base import BaseCommand

from assessment.models import Heartbeat
from workers import heartbeat_thread
from workers.celery import app


class Command(BaseCommand):
    help = "Runs Celery beat. A site needs one."
    requires_system_checks = ()  # they load every page, and the schedule serves none

    def handle(self, **options: Any) -> None:
        heartbeat_thread.start(Heartbeat.SCHEDULE)
        # What is due is in the database, so the schedule needs no file of its own.
        app.Beat(scheduler="celery.beat:Scheduler", quiet=True).run()
