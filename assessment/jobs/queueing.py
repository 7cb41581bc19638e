"""Asking for work."""

from collections.abc import Collection, Iterable, Sequence
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet, Value
from django.db.models.functions import Least
from django.utils import timezone

from assessment.jobs.queries import CAN_WAIT, DIED
from assessment.models import Course, Job, Question, Queue, Submission
from assessment.nudges import nudge

ASKED = ("trigger", "forced")  # the parts of a job's state that came with the request
AUDITS_AT_ONCE = 10


def queue_grading(*, question: Question, submission_ids: Iterable[int], queue: Queue) -> None:
    _add(
        Job(kind=Job.Kind.GRADE, queue=queue, question=question, submission_id=submission_id)
        for submission_id in submission_ids
    )


def queue_asking(*, question: Question, submission_ids: Collection[int], can_wait: bool) -> None:
    """Of the language model. A request that waits for its next try is brought forward."""
    ask = {"kind": Job.Kind.ASK_LLM, "queue": Queue.LLM, "question": question}
    state = {CAN_WAIT: True} if can_wait else {}
    queued = Job.objects.filter(**ask, submission__in=submission_ids, status=Job.Status.QUEUED)
    queued.filter(state__has_key="failures").update(run_after=timezone.now(), state=state)
    _add(Job(**ask, submission_id=submission_id, state=state) for submission_id in submission_ids)


def queue_asking_again(
    *, question: Question, submission_id: int, failures: int, wait: timedelta
) -> None:
    ask = {"kind": Job.Kind.ASK_LLM, "queue": Queue.LLM, "question": question}
    state, due = {CAN_WAIT: True, "failures": failures}, timezone.now() + wait
    _add([Job(**ask, submission_id=submission_id, state=state, run_after=due)])


def move_grading_to_background(course: Course) -> None:
    """For a new course whose answers nobody is waiting for, and which has no regrade queued."""
    waiting = Job.objects.filter(kind=Job.Kind.GRADE, status=Job.Status.QUEUED)
    waiting.filter(question__course=course).update(queue=Queue.BACKGROUND)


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


def queue_first_audits(*, questions: Sequence[Question]) -> None:
    """They begin in batches, since other background work takes turns with all that have begun."""
    now, apart = timezone.now(), timedelta(seconds=settings.AUDIT_DELAY_SECONDS)
    _add(
        Job(
            kind=Job.Kind.AUDIT,
            queue=Queue.BACKGROUND,
            question=question,
            run_after=now + place // AUDITS_AT_ONCE * apart,
            state={"trigger": "edit"},
        )
        for place, question in enumerate(questions)
    )


def queue_hint_training(*, question: Question, forced: bool = False) -> None:
    """Unless it is forced, the worker drops it if the last policy is still up to date."""
    wait = 0 if forced else settings.HINT_TRAINING_DELAY_SECONDS
    _add_merged(Job.Kind.TRAIN_HINTS, question, wait, {"forced": forced})


def queue_tryouts(*, question: Question, live: bool, asks_llm: bool = False) -> None:
    queue = Queue.LLM if asks_llm else Queue.LIVE if live else Queue.BACKGROUND
    _add([Job(kind=Job.Kind.TRY_OUT, queue=queue, question=question)])


def queue_step_through(*, question: Question, submission_id: int) -> None:
    kind = Job.Kind.STEP_THROUGH
    Job.objects.filter(kind=kind, submission=submission_id, status=Job.Status.FAILED).delete()
    _add([Job(kind=kind, queue=Queue.BACKGROUND, question=question, submission_id=submission_id)])


def queue_feedback(*, question: Question, submission_id: int) -> None:
    kind = Job.Kind.WRITE_FEEDBACK
    _add([Job(kind=kind, queue=Queue.LLM, question=question, submission_id=submission_id)])


def queue_feedback_check(*, question: Question, submission_id: int) -> None:
    kind = Job.Kind.CHECK_FEEDBACK
    _add([Job(kind=kind, queue=Queue.LIVE, question=question, submission_id=submission_id)])


def queue_drafting(*, question: Question) -> None:
    kind = Job.Kind.DRAFT_RUBRIC
    question.jobs.filter(kind=kind, status=Job.Status.FAILED).delete()
    _add([Job(kind=kind, queue=Queue.LLM, question=question)])


def _add_merged(kind: Job.Kind, question: Question, wait: float, state: dict[str, object]) -> None:
    """Requests merge until the work begins, and the most urgent one sets its time."""
    due = timezone.now() + timedelta(seconds=wait)
    alike = {"kind": kind, "queue": Queue.BACKGROUND, "question": question}
    Job.objects.filter(**alike, status=Job.Status.FAILED).delete()
    if not wait:
        new = Job.objects.filter(**alike, status=Job.Status.QUEUED, attempts=0)
        new.update(run_after=Least("run_after", Value(due)), state=state)
    _add([Job(**alike, run_after=due, state=state)])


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


def retry_grading(*, question: Question) -> None:
    """Of the answers that failed, those that did not take their worker with them."""
    retry(jobs=question.jobs.filter(kind=Job.Kind.GRADE).exclude(error=DIED))


def forget_grading_failures(submissions: Collection[Submission]) -> None:
    failed = Job.objects.filter(kind=Job.Kind.GRADE, status=Job.Status.FAILED)
    failed.filter(submission__in=submissions).delete()


def _add(jobs: Iterable[Job]) -> None:
    added = Job.objects.bulk_create(jobs, ignore_conflicts=True)
    for queue in {job.queue for job in added}:
        nudge(Queue(queue))
