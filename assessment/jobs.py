"""The life of a job: queued, claimed under a lease, then done, tried again or failed."""

import uuid
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet, Value
from django.db.models.functions import Least
from django.utils import timezone

from assessment.models import Job, Question, Queue, Tryout
from assessment.nudges import nudge

BATCH = 32
MAX_ATTEMPTS = 3
RETRY_AFTER = timedelta(seconds=5)
ASKED = ("trigger", "forced")  # the parts of a job's state that came with the request
OPEN = (Job.Status.QUEUED, Job.Status.RUNNING)
DIED = "The worker stopped before it finished."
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
    def rows(self) -> QuerySet[Job]:
        return Job.objects.filter(claim=self.token, status=Job.Status.RUNNING)


def queue_grading(*, question: Question, submission_ids: Iterable[int], queue: Queue) -> None:
    _add(
        Job(kind=Job.Kind.GRADE, queue=queue, question=question, submission_id=submission_id)
        for submission_id in submission_ids
    )


def queue_refit(*, question: Question, soon: bool = False) -> None:
    """Marks that arrive before the refit starts share it."""
    if soon:
        _add_merged(Job.Kind.REFIT, question, 0, {})
        return
    # It touches no other job: a marker holds the question's lock, and an erasure takes that last.
    due = timezone.now() + timedelta(seconds=settings.REFIT_DELAY_SECONDS)
    _add([Job(kind=Job.Kind.REFIT, queue=Queue.BACKGROUND, question=question, run_after=due)])


def queue_audit(*, question: Question, trigger: str, soon: bool = True) -> None:
    """One that can wait does, as more requests tend to follow."""
    wait = 0 if soon else settings.AUDIT_DELAY_SECONDS
    _add_merged(Job.Kind.AUDIT, question, wait, {"trigger": trigger})


def queue_hint_training(*, question: Question, forced: bool = False) -> None:
    """Unless it is forced, the worker drops it if the last policy is still up to date."""
    wait = 0 if forced else settings.HINT_TRAINING_DELAY_SECONDS
    _add_merged(Job.Kind.TRAIN_HINTS, question, wait, {"forced": forced})


def queue_tryouts(*, question: Question, live: bool) -> None:
    queue = Queue.LIVE if live else Queue.BACKGROUND
    _add([Job(kind=Job.Kind.TRY_OUT, queue=queue, question=question)])


def queue_step_through(*, question: Question, submission_id: int) -> None:
    kind = Job.Kind.STEP_THROUGH
    Job.objects.filter(kind=kind, submission=submission_id, status=Job.Status.FAILED).delete()
    _add([Job(kind=kind, queue=Queue.BACKGROUND, question=question, submission_id=submission_id)])


def _add_merged(kind: Job.Kind, question: Question, wait: float, state: dict[str, object]) -> None:
    """Requests merge until the work begins, and the most urgent one sets its time."""
    due = timezone.now() + timedelta(seconds=wait)
    own = {"kind": kind, "queue": Queue.BACKGROUND, "question": question}
    Job.objects.filter(**own, status=Job.Status.FAILED).delete()
    if not wait:
        new = Job.objects.filter(**own, status=Job.Status.QUEUED, attempts=0)
        new.update(run_after=Least("run_after", Value(due)), state=state)
    _add([Job(**own, run_after=due, state=state)])


def unfinished(question: Question) -> QuerySet[Job]:
    return question.jobs.filter(status__in=OPEN)


def ahead_of(member_id: int, assignment_id: int) -> int | None:
    """How many answers wait in front of the member's newest. None unless that one waits too."""
    live = Job.objects.filter(queue=Queue.LIVE, status__in=OPEN)
    own = live.filter(submission__assignment=assignment_id, submission__member=member_id)
    ungraded = own.filter(submission__grades=None)
    if job := ungraded.values_list("pk", flat=True).last():
        return live.filter(status=Job.Status.QUEUED, pk__lt=job).count()
    return None


def crashing() -> QuerySet[Job, int]:
    """The ids of the answers on which workers keep dying. Training and regrades leave them out."""
    dead = Job.objects.filter(kind=Job.Kind.GRADE, status=Job.Status.FAILED, error=DIED)
    return dead.values_list("submission", flat=True)


@transaction.atomic
def retry(*, jobs: QuerySet[Job]) -> int:
    failed = list(jobs.filter(status=Job.Status.FAILED))
    _add(
        Job(
            kind=job.kind,
            queue=job.queue,
            question=job.question,
            submission=job.submission,
            state={name: job.state[name] for name in ASKED if name in job.state},
        )
        for job in failed
    )
    Job.objects.filter(pk__in=[job.pk for job in failed]).delete()
    return len(failed)


def _add(jobs: Iterable[Job]) -> None:
    added = Job.objects.bulk_create(jobs, ignore_conflicts=True)
    for queue in {job.queue for job in added}:
        nudge(Queue(queue))


def claim(queue: Queue) -> Claim | None:
    """The job that has waited longest, with others that can be done in the same batch."""
    due = Job.objects.filter(queue=queue, status=Job.Status.QUEUED, run_after__lte=timezone.now())
    if not due.exists():  # most looks find nothing, and SQLite has one write lock
        return None
    with transaction.atomic():
        # Workers that look at once take different jobs, and none waits for another.
        free = due.select_for_update(skip_locked=True, no_key=True).order_by("run_after", "pk")
        if not (first := free.first()):
            return None
        ids = [first.pk]
        # A job that failed runs alone, so that one bad answer cannot fail its neighbours again.
        if not first.attempts:
            alike = free.filter(kind=first.kind, question=first.question_id, attempts=0)
            ids = list(alike.values_list("pk", flat=True)[:BATCH])
        token, claimed = uuid.uuid4(), Job.objects.filter(pk__in=ids).order_by("pk")
        claimed.update(
            status=Job.Status.RUNNING,
            claim=token,
            started_at=timezone.now(),
            lease_until=timezone.now() + _lease(),
            attempts=F("attempts") + 1,
        )
        return Claim(token, queue, tuple(claimed))


def renew(claim: Claim) -> None:
    claim.rows.update(lease_until=timezone.now() + _lease())


def finish(claim: Claim) -> None:
    """Call this in the transaction that stores the result, which then is stored only once."""
    done = claim.rows.update(status=Job.Status.DONE, finished_at=timezone.now(), error="")
    if done != len(claim.jobs):
        raise ClaimLost


def pause(
    claim: Claim, *, state: dict[str, object] | None = None, wait: timedelta = timedelta(0)
) -> None:
    """Put unfinished work at the back of its queue. Failures before this point are forgiven."""
    again = {"status": Job.Status.QUEUED, "claim": None, "run_after": timezone.now() + wait}
    progress = F("progress") if state else None
    if not claim.rows.update(**again, state=state or {}, progress=progress, attempts=1):
        raise ClaimLost


def fail(jobs: QuerySet[Job], error: str) -> None:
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
            fail(Job.objects.filter(pk__in=list(free.values_list("pk", flat=True))), DIED)
            regrades = Job.objects.filter(kind=Job.Kind.GRADE, status=Job.Status.QUEUED)
            regrades.filter(submission__in=crashing()).delete()


def prune() -> None:
    Job.objects.filter(status=Job.Status.DONE, run_after__lt=timezone.now() - KEEP_DONE).delete()
    Tryout.objects.filter(created_at__lt=timezone.now() - KEEP_TRYOUTS).delete()


def _lease() -> timedelta:
    return timedelta(seconds=settings.JOB_LEASE_SECONDS)
