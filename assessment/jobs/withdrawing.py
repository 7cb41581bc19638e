"""Stopping work whose input is being erased. A worker whose claim is gone stores nothing."""

from collections.abc import Collection
from datetime import datetime

from django.db.models import QuerySet

from assessment.jobs.queries import OPEN, Kind, Status
from assessment.models import Job, Question, Queue, Submission


def lock_refits(question_ids: Collection[int]) -> None:
    """Until the transaction ends, no worker claims or finishes a refit of these questions."""
    refits = Job.objects.filter(kind=Kind.REFIT, status__in=OPEN, question__in=question_ids)
    list(refits.select_for_update(no_key=True).order_by("pk").values_list("pk"))


def stop(kind: Kind, question_ids: Collection[int]) -> list[Job]:
    """Delete the jobs that are not done, and return them. A new job knows of no progress."""
    left = Job.objects.filter(kind=kind, question__in=question_ids).exclude(status=Status.DONE)
    stopped = list(left.select_for_update(no_key=True))
    left.delete()
    return stopped


def restart(kind: Kind, question: Question) -> None:
    running = question.jobs.filter(kind=kind, status=Status.RUNNING)
    running.update(status=Status.QUEUED, claim=None)


def put_off_regrades_and_audits(question: Question, *, until: datetime) -> None:
    """An answer with no grade at all is not kept waiting."""
    early = question.jobs.filter(queue=Queue.BACKGROUND, status=Status.QUEUED, run_after__lt=until)
    early.filter(kind=Kind.GRADE, submission__grades__isnull=False).update(run_after=until)
    early.filter(kind=Kind.AUDIT).update(run_after=until)


def drop_for(submissions: QuerySet[Submission], question_ids: Collection[int]) -> None:
    """The answers' jobs, and their questions' step-throughs, which may quote any classmate."""
    Job.objects.filter(kind=Kind.STEP_THROUGH, question__in=question_ids).delete()
    theirs = Job.objects.filter(submission__in=submissions)
    # The worker now stores nothing of its batch, whose other answers need not wait out the lease.
    running = Job.objects.filter(status=Status.RUNNING)
    batches = list((theirs & running).values_list("claim", flat=True))
    running.filter(claim__in=batches).update(status=Status.QUEUED, claim=None)
    theirs.delete()
