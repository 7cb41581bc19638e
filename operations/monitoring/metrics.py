"""Prometheus metrics. They are read from the database, so every web process gives the same."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta

from django.conf import settings
from django.db import Error
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from assessment import heartbeats, jobs
from assessment.models import Heartbeat, Queue
from operations.monitoring.checks import deliveries
from robustness import schedule

WINDOW = timedelta(minutes=5)
PERCENTILES = (50, 95, 100)


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if not (scheme.lower() == "bearer" and constant_time_compare(token, settings.METRICS_TOKEN)):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
    return HttpResponse(generate_latest(SiteCollector()), content_type=CONTENT_TYPE_PLAIN_0_0_4)


class SiteCollector(Collector):
    def collect(self) -> list[GaugeMetricFamily]:
        try:
            found = [*_queues(), *_grading(), *_deliveries(), *_processes()]
        except Error:
            found = []
        return [_gauge("database_up", "Whether the database could be read", bool(found)), *found]


def _queues() -> Iterator[GaugeMetricFamily]:
    queues = {queue: jobs.backlog(queue) for queue in Queue.in_use()}.items()
    due = {queue: backlog.due for queue, backlog in queues}
    yield _by("queue", "queue_depth", "Jobs that are due and have not begun", due)
    ages = {queue: backlog.longest_wait.total_seconds() for queue, backlog in queues}
    yield _by("queue", "queue_age_seconds", "How long the oldest of them has been due", ages)
    running = {queue: backlog.running for queue, backlog in queues}
    yield _by("queue", "jobs_running", "Jobs that a worker holds", running)
    failed = {queue: backlog.failed for queue, backlog in queues}
    yield _by("queue", "jobs_failed", "Jobs that were given up", failed)


def _grading() -> Iterator[GaugeMetricFamily]:
    times = jobs.grading_times(since=timezone.now() - WINDOW)
    lately = f"in the last {WINDOW.seconds // 60} minutes"
    yield _gauge("recent_answers", f"Answers graded {lately}", len(times.answers))
    yield _spread("grading_seconds", f"A worker's time for one batch, {lately}", times.batches)
    yield _spread("submit_to_grade_seconds", f"From submission to grade, {lately}", times.answers)


def _deliveries() -> Iterator[GaugeMetricFamily]:
    counts = {state: rows.count() for state, rows in deliveries.by_state().items()}
    yield _by("state", "deliveries", "Released grades that are not in the LMS", counts)


def _processes() -> Iterator[GaugeMetricFamily]:
    alive = Counter(dict(heartbeats.alive().values_list("role").annotate(Count("pk"))))
    workers = {queue: alive[queue] for queue in Queue.in_use()}
    yield _by("queue", "workers", "Workers with a recent heartbeat", workers)
    yield _gauge("schedules", "Schedules with a recent heartbeat", alive[Heartbeat.SCHEDULE])
    yield _gauge("audits_overdue", "Whether a round of audits is overdue", schedule.is_overdue())


def _spread(name: str, meaning: str, values: Sequence[float]) -> GaugeMetricFamily:
    """By nearest rank. With no values there is no sample, as zero would look fast."""
    ranked = sorted(values)
    at = {str(p): ranked[math.ceil(len(ranked) * p / 100) - 1] for p in PERCENTILES if ranked}
    return _by("percentile", name, meaning, at)


def _gauge(name: str, meaning: str, value: float) -> GaugeMetricFamily:
    return GaugeMetricFamily(f"gradeloop_{name}", meaning, value=value)


def _by(label: str, name: str, meaning: str, values: Mapping[str, float]) -> GaugeMetricFamily:
    family = GaugeMetricFamily(f"gradeloop_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
