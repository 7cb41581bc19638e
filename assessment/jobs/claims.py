"""A worker's hold on jobs: claimed under a lease, then done, paused, tried again or failed."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Case, F, PositiveSmallIntegerField, QuerySet, When
from django.utils import timezone

from assessment.jobs.queries import CAN_WAIT, DIED, crashing
from assessment.models import Job, Queue, RubricDraft, Tryout
from scoring.llm.server import configured

BATCH = 8  # about a second of the judge's work, which the first of them has to wait for
MAX_ATTEMPTS = 3
RETRY_AFTER = timedelta(seconds=5)
KEEP_DONE = timedelta(days=1)
KEEP_TRYOUTS = timedelta(hours=1)


class ClaimLost(Exception):
    """The lease ran out, and the jobs now belong to another worker."""


@dataclass(frozen=True)
class Claim:
    """Jobs of one kind and one question that a worker holds."""

    token: uuid.UUID
    queue: Queue
    jobs: tuple[Job, ...]

    @property
    def first(self) -> Job:
        """Only answers come in batches, so for the other kinds this is the job."""
        return self.jobs[0]

    @property
    def rows(self) -> QuerySet[Job]:
        return Job.objects.filter(claim=self.token, status=Job.Status.RUNNING)


def any_due(queue: Queue) -> bool:
    return _due(queue).exists()


def _due(queue: Queue) -> QuerySet[Job]:
    return Job.objects.filter(queue=queue, status=Job.Status.QUEUED, run_after__lte=timezone.now())


def claim(queue: Queue) -> Claim | None:
    """The job that has waited longest, with others that can be done in the same batch."""
    if not any_due(queue):  # most looks find nothing, and SQLite has one write lock
        return None
    with transaction.atomic():
        # Workers that look at once take different jobs, and none waits for another.
        free = (
            _due(queue).select_for_update(skip_locked=True, no_key=True).order_by("run_after", "pk")
        )
        if queue == Queue.LLM and (urgent := free.exclude(state__has_key=CAN_WAIT)).exists():
            free = urgent
        if not (first := free.first()):
            return None
        ids = [first.pk]
        # A job that failed runs alone, so that one bad answer cannot fail its neighbours again.
        if not first.attempts:
            alike = free.filter(kind=first.kind, question=first.question_id, attempts=0)
            ids = list(alike.values_list("pk", flat=True)[: _batch_size(queue)])
        token, claimed = uuid.uuid4(), Job.objects.filter(pk__in=ids).order_by("pk")
        claimed.update(
            status=Job.Status.RUNNING,
            claim=token,
            started_at=timezone.now(),
            lease_until=timezone.now() + _lease(),
            # Only a failure leaves an error, so work that was paused has all its attempts again.
            attempts=Case(
                When(error="", then=1),
                default=F("attempts") + 1,
                output_field=PositiveSmallIntegerField(),
            ),
        )
        return Claim(token, queue, tuple(claimed))


def _batch_size(queue: Queue) -> int:
    """The language model gets as many as it is sent at once, so that no reply waits for another."""
    server = configured() if queue == Queue.LLM else None
    return server.concurrency if server else BATCH


def renew(claim: Claim) -> None:
    claim.rows.update(lease_until=timezone.now() + _lease())


def set_progress(claim: Claim, share: float | None) -> None:
    """A job with any progress, even 0, counts as begun."""
    claim.rows.update(progress=share)


def begin(claim: Claim, *, state: dict[str, object]) -> None:
    """Note the start of long work at once, so that it is known even if the worker dies."""
    claim.rows.update(state=state, progress=0)


def finish(claim: Claim, *, states: Mapping[int, dict[str, object]] | None = None) -> None:
    """Call this in the transaction that stores the result, which then is stored only once.

    `states` are results that stay in the jobs' own rows, by the job's id.
    Raises `ClaimLost` if the jobs are no longer this worker's.
    """
    done = claim.rows.update(status=Job.Status.DONE, finished_at=timezone.now(), error="")
    if done != len(claim.jobs):
        raise ClaimLost
    for pk, state in (states or {}).items():
        Job.objects.filter(pk=pk).update(state=state)


def pause(
    claim: Claim, *, state: dict[str, object] | None = None, wait: timedelta = timedelta(0)
) -> None:
    """Put unfinished work at the back of its queue. Failures before this point are forgiven.

    Raises `ClaimLost` if the jobs are no longer this worker's.
    """
    again = {"status": Job.Status.QUEUED, "claim": None, "run_after": timezone.now() + wait}
    progress = F("progress") if state else None
    if not claim.rows.update(**again, state=state or {}, progress=progress, attempts=1, error=""):
        raise ClaimLost


def fail(claim: Claim, error: str) -> None:
    """The jobs are tried again, unless that was their last attempt."""
    _fail(claim.rows, error)


def _fail(jobs: QuerySet[Job], error: str) -> None:
    jobs.filter(attempts__gte=MAX_ATTEMPTS).update(status=Job.Status.FAILED, error=error)
    jobs.filter(attempts__lt=MAX_ATTEMPTS).update(
        status=Job.Status.QUEUED, claim=None, run_after=timezone.now() + RETRY_AFTER, error=error
    )


def sweep(queue: Queue) -> None:
    """Take back the jobs of workers that died."""
    expired = Job.objects.filter(
        queue=queue, status=Job.Status.RUNNING, lease_until__lt=timezone.now()
    )
    if expired.exists():
        with transaction.atomic():  # a frozen worker may still hold its rows
            free = expired.select_for_update(skip_locked=True, no_key=True)
            _fail(Job.objects.filter(pk__in=list(free.values_list("pk", flat=True))), DIED)
            regrades = Job.objects.filter(kind=Job.Kind.GRADE, status=Job.Status.QUEUED)
            regrades.filter(submission__in=crashing()).delete()


def take_back_all() -> None:
    """For a restored site. As after a pause, the interruption does not count as a failure."""
    running = Job.objects.filter(status=Job.Status.RUNNING)
    running.update(status=Job.Status.QUEUED, claim=None, attempts=1, error="")


def prune() -> None:
    Job.objects.filter(status=Job.Status.DONE, run_after__lt=timezone.now() - KEEP_DONE).delete()
    Tryout.objects.filter(created_at__lt=timezone.now() - KEEP_TRYOUTS).delete()
    RubricDraft.objects.filter(created_at__lt=timezone.now() - KEEP_DONE).delete()


def _lease() -> timedelta:
    return timedelta(seconds=settings.JOB_LEASE_SECONDS)
