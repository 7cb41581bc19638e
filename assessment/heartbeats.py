"""Which workers and schedules are running. The embedded broker cannot ping them."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from assessment.models import Heartbeat, Queue

EVERY_SECONDS = 5
SILENT_AFTER = timedelta(seconds=30)
KEEP_SILENT = timedelta(hours=1)


def beat(*, name: str, role: str, facts: dict[str, object]) -> None:
    fields = {"role": role, "facts": facts, "seen_at": timezone.now()}
    Heartbeat.objects.update_or_create(name=name, defaults=fields)


def alive() -> QuerySet[Heartbeat]:
    return Heartbeat.objects.filter(seen_at__gt=timezone.now() - SILENT_AFTER)


def workers_alive() -> dict[str, bool]:
    seen = set(alive().values_list("role", flat=True))
    return {queue: queue in seen for queue in Queue.values}


def prune() -> None:
    Heartbeat.objects.filter(seen_at__lt=timezone.now() - KEEP_SILENT).delete()
