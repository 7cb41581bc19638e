"""Jobs that wait for the language model, while their worker goes on with other work."""

import dataclasses
from collections.abc import Collection
from datetime import timedelta

from django.utils import timezone

from assessment.jobs.claims import Claim, ClaimLost
from assessment.jobs.queries import OPEN, Kind, Status
from assessment.models import Job, Question, Queue
from assessment.nudges import nudge

AWAITS = "awaits_llm"  # in a job's state


def worth_awaiting(submission_ids: Collection[int]) -> set[int]:
    """Not the answers whose asking has failed as a job, since it may well fail each time."""
    failed = Job.objects.filter(kind=Kind.ASK_LLM, status=Status.FAILED)
    return set(submission_ids).difference(failed.values_list("submission", flat=True))


def put_back(claim: Claim, *, waiting: Collection[Job], at_most: timedelta) -> Claim:
    """The claim without those jobs, which come due when they are woken or the time is up.

    Raises `ClaimLost` if they are no longer this worker's.
    """
    again = {"status": Status.QUEUED, "claim": None, "run_after": timezone.now() + at_most}
    for job in waiting:
        state = job.state | {AWAITS: True}
        if not claim.rows.filter(pk=job.pk).update(**again, state=state, attempts=1, error=""):
            raise ClaimLost
    return dataclasses.replace(claim, jobs=tuple(job for job in claim.jobs if job not in waiting))


def wake(*, question: Question, submission_ids: Collection[int]) -> set[int]:
    """Wake those answers' grading, and return the ids of the ones that were waiting.

    The course's refits are woken with the question's last answer.
    """
    asleep = Job.objects.filter(status=Status.QUEUED, state__has_key=AWAITS)
    woken = list(asleep.filter(kind=Kind.GRADE, submission__in=submission_ids))
    first_tries = question.jobs.filter(kind=Kind.ASK_LLM, status__in=OPEN)
    if not first_tries.exclude(state__has_key="failures").exists():
        woken += asleep.filter(kind=Kind.REFIT, question__course=question.course_id)
    asleep.filter(pk__in=[job.pk for job in woken]).update(run_after=timezone.now())
    for queue in {job.queue for job in woken}:
        nudge(Queue(queue))
    return {job.submission_id for job in woken if job.submission_id}
