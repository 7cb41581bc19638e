"""How much work waits in each queue, and how long answers have waited."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, Min, Q
from django.utils import timezone

from assessment.models import Job, Queue


@dataclass(frozen=True)
class Backlog:
    due: int
    running: int
    failed: int
    longest_wait: timedelta  # since a job came due, so that a planned delay does not count
    longest_run: timedelta


@dataclass(frozen=True)
class GradingTimes:
    answers: list[float]  # seconds from each submission to its grade
    batches: list[float]  # seconds that a worker spent on each batch


def backlog(queue: str) -> Backlog:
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


def grading_times(since: datetime) -> GradingTimes:
    """Of the live queue alone: nobody waits for a regrade."""
    recent = Job.objects.filter(kind=Job.Kind.GRADE, queue=Queue.LIVE, finished_at__gt=since)
    answers, batches = [], {}
    for claim, created, started, finished in recent.values_list(
        "claim", "created_at", "started_at", "finished_at"
    ):
        if started and finished:
            answers.append((finished - created).total_seconds())
            batches[claim] = (finished - started).total_seconds()
    return GradingTimes(answers, list(batches.values()))
