"""Has grading and refits wait for the language model's verdicts, but never for good."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from assessment import heartbeats, jobs, opinion_store, overview
from assessment.models import Question, Queue, Submission
from scoring.llm.server import configured

GRACE = timedelta(seconds=15)  # beyond the time that one reply may take
LOOK_AGAIN = timedelta(minutes=5)  # in the background, where a long queue is no reason to give up


def for_answers(
    claim: jobs.Claim, question: Question, answers: Collection[Submission]
) -> jobs.Claim:
    """The claim, without the grading jobs that have been put back to wait."""
    unasked = opinion_store.unasked(question.rubric.definition, [a.text for a in answers])
    ids = [answer.pk for answer in answers if answer.text in unasked]
    if not ids:
        return claim
    with transaction.atomic():
        jobs.queue_asking(question=question, submission_ids=ids, can_wait=claim.queue != Queue.LIVE)
        awaited = jobs.worth_awaiting(ids)
        for job in claim.jobs:
            if job.submission_id in awaited and (left := _time_left(claim.queue, job.created_at)):
                claim = jobs.put_back(claim, waiting=[job], at_most=left)
    return claim


@transaction.atomic
def for_marks(claim: jobs.Claim, pool: Collection[Question]) -> bool:
    """Whether the refit has been put back to wait. If so, the caller returns."""
    is_missing = False
    for question in pool:
        if question.rubric.definition.judge != "llm":
            continue
        is_taught = overview.MARKED | Q(answer__checks__is_undone=False)
        taught = Submission.objects.filter(
            is_taught, assignment__question=question, answer__isnull=False
        )
        texts = dict(taught.values_list("pk", "answer__text"))
        if unasked := opinion_store.unasked(question.rubric.definition, texts.values()):
            ids = [pk for pk, text in texts.items() if text in unasked]
            jobs.queue_asking(question=question, submission_ids=ids, can_wait=True)
            is_missing |= bool(jobs.worth_awaiting(ids))
    if is_missing and (left := _time_left(claim.queue, claim.first.created_at)):
        jobs.put_back(claim, waiting=claim.jobs, at_most=left)
        return True
    return False


def _time_left(queue: Queue, since: datetime) -> timedelta:
    server = configured()
    if queue == Queue.BACKGROUND and heartbeats.workers_alive().get(Queue.LLM):
        return LOOK_AGAIN
    patience = timedelta(seconds=server.seconds) + GRACE if server else timedelta(0)
    return max(since + patience - timezone.now(), timedelta(0))
