"""What pages, chores and workers may ask about jobs. Nothing here changes one."""

from collections.abc import Collection, Iterable
from typing import Any

from django.db.models import Count, Exists, Max, OuterRef, QuerySet

from assessment.models import Job, Question, Queue, Submission

Kind = Job.Kind
Status = Job.Status
OPEN = (Status.QUEUED, Status.RUNNING)
CAN_WAIT = "can_wait"  # in the state of a job that gives way to all others on its queue
DIED = "The worker stopped before it finished."
# For a query of submissions: whether the grader gave up on this one.
GRADING_FAILED = Exists(
    Job.objects.filter(submission=OuterRef("pk"), kind=Kind.GRADE, status=Status.FAILED)
)


def unfinished(question: Question) -> QuerySet[Job]:
    return question.jobs.filter(status__in=OPEN)


def ahead_of(member_id: int, assignment_id: int) -> int | None:
    """How many answers wait in front of the member's newest. None unless that one waits too."""
    live = Job.objects.filter(queue=Queue.LIVE, status__in=OPEN)
    of_member = live.filter(submission__assignment=assignment_id, submission__member=member_id)
    ungraded = of_member.filter(submission__grades=None)
    if job := ungraded.values_list("pk", flat=True).last():
        return live.filter(status=Status.QUEUED, pk__lt=job).count()
    return None


def crashing() -> QuerySet[Job, int]:
    """The ids of the answers on which workers keep dying. Training and regrades leave them out."""
    dead = Job.objects.filter(kind=Kind.GRADE, status=Status.FAILED, error=DIED)
    return dead.values_list("submission", flat=True)


def newest(kind: Kind, question: Question) -> Job | None:
    return question.jobs.filter(kind=kind).order_by("pk").last()


def not_done(kind: Kind, question: Question) -> Job | None:
    """The oldest that is queued, is running or has failed."""
    return question.jobs.filter(kind=kind).exclude(status=Status.DONE).first()


def progress_of(kind: Kind, question: Question) -> float | None:
    """None until long work of that kind has begun."""
    share: float | None = (
        unfinished(question).filter(kind=kind).aggregate(most=Max("progress"))["most"]
    )
    return share


def any_open(kind: Kind, questions: Iterable[Question]) -> bool:
    return Job.objects.filter(kind=kind, question__in=questions, status__in=OPEN).exists()


def is_regrading(question: Question, submissions: QuerySet[Submission]) -> bool:
    regrades = question.jobs.filter(kind=Kind.GRADE, queue=Queue.BACKGROUND)
    return regrades.exclude(status=Status.DONE).filter(submission__in=submissions).exists()


def questions_learning_or_regrading() -> set[int]:
    """The ids of those with a refit, or with grading in the background, queued or running."""
    left = Job.objects.filter(
        queue=Queue.BACKGROUND, status__in=OPEN, kind__in=[Kind.REFIT, Kind.GRADE]
    )
    return set(left.values_list("question", flat=True).distinct())


def grading_failure(submission: Submission) -> Job | None:
    return submission.jobs.filter(kind=Kind.GRADE, status=Status.FAILED).last()


def step_through_of(submission: Submission) -> Job | None:
    return submission.jobs.filter(kind=Kind.STEP_THROUGH).order_by("pk").last()


def grading_and_learning(question: Question) -> list[Any]:
    """The count of the question's jobs of those two kinds that are not done, by kind and status."""
    left = question.jobs.filter(kind__in=[Kind.GRADE, Kind.REFIT]).exclude(status=Status.DONE)
    return list(
        left.values("kind", "status")
        .annotate(count=Count("pk"), done=Max("progress"))
        .order_by("kind")
    )


def another_runs_ahead(job: Job, among: Collection[Question]) -> bool:
    """Whether a job of the same kind is running, and started earlier."""
    running = Job.objects.filter(question__in=among, kind=job.kind, status=Status.RUNNING)
    return running.filter(started_at__lt=job.started_at).exists()


def another_has_begun(job: Job, among: Collection[Question] | None = None) -> bool:
    """Whether long work of the same kind is under way, for those questions or for any."""
    begun = Job.objects.filter(kind=job.kind, status__in=OPEN, progress__isnull=False)
    if among is not None:
        begun = begun.filter(question__in=among)
    return begun.exclude(pk=job.pk).exists()


def audits_of_others(job: Job) -> set[int]:
    """The ids of the audits that the question's other open jobs are working on."""
    others = unfinished(job.question).exclude(pk=job.pk)
    return {other.state["audit"] for other in others if other.state.get("audit")}


def checkpoints_in_use() -> set[str]:
    refits = Job.objects.filter(kind=Kind.REFIT, status__in=OPEN)
    return {job.state["checkpoint"] for job in refits if "checkpoint" in job.state}


def count_asking_again() -> int:
    """The answers that the language model's server was unavailable for, and will be sent again."""
    return Job.objects.filter(kind=Kind.ASK_LLM, status__in=OPEN, state__has_key="failures").count()
