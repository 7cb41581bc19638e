"""Machine grades that an earlier judge gave: which of them stay, and which are to be replaced."""

import itertools
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from assessment import jobs, overview
from assessment.models import Grade, Question, ReleasedGrade, Role, Submission
from assessment.models.judge import judge_in_use

FINISHED_AFTER = timedelta(days=120)

# A release settles the student's earlier attempts too: graded again, one might come to count.
_RELEASED = Q(
    Exists(
        ReleasedGrade.objects.filter(
            release__assignment=OuterRef("assignment"),
            member=OuterRef("member"),
            created_at__gte=OuterRef("created_at"),
        )
    )
)


def outdated(submissions: QuerySet[Submission]) -> QuerySet[Submission]:
    """Those that the judge in use has yet to grade again."""
    unsettled = of_earlier_judge(submissions).filter(
        ~_RELEASED, member__course__in=_recent_answers().values("member__course")
    )
    return unsettled.filter(answer__isnull=False).exclude(pk__in=jobs.crashing())


def kept(question: Question) -> QuerySet[Submission]:
    """Those whose earlier grade stays, since it is released or its course has finished.

    Only a teacher's edit of the rubric has them graded again.
    """
    answers = of_earlier_judge(Submission.objects.filter(assignment__question=question))
    if _recent_answers().filter(member__course=question.course_id).exists():
        answers = answers.filter(_RELEASED)
    return answers.alias(rubric_used=_standing("rubric")).filter(
        rubric_used__in=_since_last_edit(question)
    )


def of_earlier_judge(submissions: QuerySet[Submission]) -> QuerySet[Submission]:
    """Those whose standing grade is a machine's, and not from the judge in use."""
    by_machine = submissions.filter(overview.GRADED, ~overview.MARKED)
    return by_machine.alias(judge=_standing("judge_revision")).exclude(judge=judge_in_use())


def _standing(field: str) -> Subquery:
    return Subquery(Grade.objects.filter(submission=OuterRef("pk")).values(field)[:1])


def _recent_answers() -> QuerySet[Submission]:
    """A course that has none has finished."""
    return Submission.objects.filter(
        member__role=Role.STUDENT, created_at__gt=timezone.now() - FINISHED_AFTER
    )


def _since_last_edit(question: Question) -> list[int]:
    """The ids of the rubric in force, and of those since the last edit that bears on scores."""
    rubrics = list(question.rubrics.order_by("-number"))
    alike = [rubrics[0].pk]
    for newer, older in itertools.pairwise(rubrics):
        if not (newer.keeps_scores or newer.written.grades_like(older.written)):
            break
        alike.append(older.pk)
    return alike
