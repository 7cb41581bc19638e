"""How much work waits in each queue, and for how long."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Min, Q
from django.utils import timezone

from assessment.models import Job


@dataclass(frozen=True)
class Backlog:
    due: int
    running: int
    failed: int
    longest_wait: timedelta  # since a job came due, so that a planned delay does not count
    longest_run: timedelta


def of(queue: str) -> Backlog:
    now = timezone.now()
    due = Q(status=Job.Status.QUEUED, run_after__lte=now)
    running, failed = Q(status=Job.Status.RUNNING), Q(status=Job.Status.FAILED)
    found = Job.objects.filter(due | running | failed, queue=queue).aggregate(
        due=Count("pk", filter=due),
        running=Count("pk", filter=running),
        failed=Count("pk", filter=failed),
        due_since=Min("run_after", filter=due),
        running_since=Min("started_at", filter=running),
    )
    wait, run = (now - (found.pop(name) or now) for name in ("due_since", "running_since"))
    return Backlog(**found, longest_wait=wait, longest_run=run)
