"""Whether the workers and the schedule run, and keep up."""

from collections.abc import Iterator
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timesince

from assessment import heartbeats, jobs
from assessment.models import Heartbeat, Queue
from operations.monitoring.findings import Finding, Level, counted, fault, listed, ok, warning
from robustness import schedule
from workers import facts

# The waits that make a warning and a fault. A student watches the live queue.
LIMITS: dict[str, tuple[timedelta, timedelta]] = {
    Queue.LIVE: (timedelta(minutes=1), timedelta(minutes=5)),
    Queue.BACKGROUND: (timedelta(minutes=30), timedelta(hours=3)),
    Queue.LLM: (timedelta(minutes=30), timedelta(hours=3)),
}
WITHOUT: dict[str, str] = {
    Queue.LIVE: "answers wait for their grades",
    Queue.BACKGROUND: "nothing learns from marks and no grade goes to the LMS",
    Queue.LLM: "the language model is asked nothing and the built-in judge grades alone",
}


def running(*roles: str) -> list[Heartbeat]:
    alive = heartbeats.alive().order_by("role", "name")
    return list(alive.filter(role__in=roles) if roles else alive)


def workers() -> Iterator[Finding]:
    for queue in Queue.in_use():
        if found := running(queue):
            yield ok(f"The {queue} queue has {counted(len(found), 'worker')}: {_named(found)}.")
        else:
            yield fault(
                f"No worker is on the {queue} queue, so {WITHOUT[queue]}.",
                f"Start `gradeloop worker {queue}`. It shows here once it has loaded its models.",
            )
        yield from _keeping_up(queue)
    if others := [
        process for process in running() if process.facts.get("version") != facts.VERSION
    ]:
        yield warning(
            f"This process runs version {facts.VERSION}, unlike {_named(others)}.",
            "Install the same version on every machine, and restart its processes.",
        )


def schedules() -> Iterator[Finding]:
    found = running(Heartbeat.SCHEDULE)
    if not found:
        yield fault(
            "No schedule runs, so retries and work that has come due are noticed late.",
            "Start `gradeloop schedule` on one machine.",
        )
    elif len(found) > 1:
        yield warning(
            f"{len(found)} schedules run: {_named(found)}.",
            "That does no harm, as no job is done twice. One is enough, so stop the others.",
        )
    else:
        yield ok(f"The schedule runs: {_named(found)}.")
    if schedule.is_overdue():
        yield fault(
            "A scheduled round of audits is overdue.",
            "It begins by itself once the schedule, the broker and a worker run.",
            reverse("admin:robustness_auditschedule_changelist"),
        )


def _keeping_up(queue: str) -> Iterator[Finding]:
    """A heartbeat comes from a thread of its own, so only these times show a worker that hangs."""
    found, (slow, stuck) = jobs.backlog(queue), LIMITS[queue]
    if found.longest_wait > slow:
        yield Finding(
            Level.FAULT if found.longest_wait > stuck else Level.WARNING,
            f"The {queue} queue has {counted(found.due, 'job')} due, "
            f"and has been waiting for {_spoken(found.longest_wait)}.",
            f"If the number falls, add a `gradeloop worker {queue}`. If not, check the broker and "
            "the schedule, and restart the queue’s workers: one that hangs still shows as running.",
        )
    if found.longest_run > stuck:
        yield fault(
            f"A job on the {queue} queue has been running for {_spoken(found.longest_run)}.",
            "Restart the queue’s workers. The job is then tried again.",
        )
    if found.failed:
        yield warning(
            f"{counted(found.failed, 'job')} failed on the {queue} queue.",
            "Read why under Jobs. Once the cause is gone, select them there and try them again.",
            reverse("admin:assessment_job_changelist") + "?status__exact=failed",
        )


def _named(processes: list[Heartbeat]) -> str:
    return listed(
        (f"{process.name} (version {process.facts.get('version')})" for process in processes), 20
    )


def _spoken(span: timedelta) -> str:
    return timesince(timezone.now() - span, depth=1).replace("\xa0", " ")
