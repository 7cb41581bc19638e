"""Submissions as a teacher goes through them: with the grade that stands, and what is left."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery

from assessment.models import Assignment, Grade, Job, Question, Role, Submission

MARKED = Q(Exists(Grade.objects.filter(submission=OuterRef("pk"), is_mark=True)))
LAST_ATTEMPT = ~Exists(
    Submission.objects.filter(
        assignment=OuterRef("assignment"),
        member=OuterRef("member"),
        attempt__gt=OuterRef("attempt"),
    )
)


def with_standing(submissions: QuerySet[Submission]) -> QuerySet[Submission]:
    """Adds `held`, `confidence` and `needs_teacher`, for filtering and sorting."""
    standing = Grade.objects.filter(submission=OuterRef("pk"))
    failed = Job.objects.filter(submission=OuterRef("pk"), status=Job.Status.FAILED)
    return submissions.annotate(
        held=Subquery(standing.values("held")[:1]),
        confidence=Subquery(standing.values("confidence")[:1]),
    ).annotate(
        needs_teacher=Q(held__isnull=False, held=True) | Q(Exists(failed), held__isnull=True)
    )


def next_to_mark(assignment: Assignment) -> Submission | None:
    """A student's last attempt: one that needs a teacher, else the one most in doubt.

    Ties fall at random, so the first marks of a question without a rubric are a fair sample.
    """
    waiting = assignment.submissions.filter(~MARKED, LAST_ATTEMPT, member__role=Role.STUDENT)
    doubt = F("confidence").asc(nulls_last=True)
    return with_standing(waiting).order_by(F("needs_teacher").desc(), doubt, "?").first()


def tallies(assignments: Iterable[Assignment]) -> dict[int, Any]:
    """By assignment id: how many students answered, were marked, and need a teacher."""
    last = Submission.objects.filter(
        LAST_ATTEMPT, assignment__in=assignments, member__role=Role.STUDENT
    )
    counts = (
        with_standing(last)
        .values("assignment")
        .annotate(
            answered=Count("pk"),
            marked=Count("pk", filter=MARKED),
            waiting=Count("pk", filter=Q(needs_teacher=True)),
        )
    )
    return {row["assignment"]: row for row in counts}


def open_jobs(question: Question) -> list[Any]:
    """The count of the question's unfinished jobs, by kind and status."""
    unfinished = question.jobs.exclude(status=Job.Status.DONE)
    return list(unfinished.values("kind", "status").annotate(count=Count("pk")).order_by("kind"))
