"""Submissions as a teacher goes through them: with the grade that stands, and what is left."""

from collections.abc import Iterable
from typing import Any

from django.db.models import (
    Case,
    Count,
    Exists,
    F,
    FloatField,
    OuterRef,
    Q,
    QuerySet,
    Subquery,
    When,
)
from django.db.models.functions import Coalesce

from assessment import jobs
from assessment.models import (
    Appeal,
    Assignment,
    Course,
    Grade,
    IdeaCheck,
    Member,
    Question,
    Role,
    Submission,
)

GRADED = Exists(Grade.objects.filter(submission=OuterRef("pk")))
MARKED = Q(Exists(Grade.objects.filter(submission=OuterRef("pk"), is_mark=True)))
CHECKED = Q(Exists(IdeaCheck.objects.filter(answer=OuterRef("pk"), is_undone=False)))  # by idea
APPEALED = Q(Exists(Appeal.objects.filter(submission=OuterRef("pk"), answered_by=None)))

# An attempt with no usable grade may yet be the best, so only full marks outrank it.
_UNKNOWN_SHARE = 0.999999
_SHARE = Grade.objects.filter(submission=OuterRef("pk")).annotate(
    usable=Case(When(held=False, then=(F("score") + F("extra_credit")) / F("max_score")))
)
_RANK = Case(
    When(assignment__counts=Assignment.Counts.LAST, then="attempt"),
    When(assignment__counts=Assignment.Counts.FIRST, then=-F("attempt")),
    default=Coalesce(Subquery(_SHARE.values("usable")[:1]), _UNKNOWN_SHARE),
    output_field=FloatField(),
)
_RIVALS = Submission.objects.filter(assignment=OuterRef("assignment"), member=OuterRef("member"))
# Whether the submission is the attempt that counts for its student.
COUNTS = Q(pk=Subquery(_RIVALS.order_by(_RANK.desc(), "attempt").values("pk")[:1]))
# What a teacher is shown: that attempt, and any that the grader gave up on, since its student was
# promised a teacher.
FOR_TEACHERS = COUNTS | Q(jobs.GRADING_FAILED, ~GRADED, answer__isnull=False)


def with_standing(submissions: QuerySet[Submission]) -> QuerySet[Submission]:
    """Adds `held`, `confidence` and `needs_teacher`, for filtering and sorting."""
    standing = Grade.objects.filter(submission=OuterRef("pk"))
    return submissions.annotate(
        held=Subquery(standing.values("held")[:1]),
        confidence=Subquery(standing.values("confidence")[:1]),
    ).annotate(
        needs_teacher=Q(held__isnull=False, held=True) | Q(jobs.GRADING_FAILED, held__isnull=True)
    )


def tallies(
    assignments: Iterable[Assignment], among: QuerySet[Member] | None = None
) -> dict[int, Any]:
    """By assignment id: how many students answered, were marked, need a teacher, appealed."""
    answers = Submission.objects.filter(assignment__in=assignments)
    if among is not None:
        answers = answers.filter(member__in=among)
    counted = answers.filter(FOR_TEACHERS, member__role=Role.STUDENT)
    counts = (
        with_standing(counted)
        .values("assignment")
        .annotate(
            answered=Count("member", distinct=True),
            marked=Count("pk", filter=MARKED),
            waiting=Count("pk", filter=Q(needs_teacher=True, answer__isnull=False)),
        )
    )
    appeals = Appeal.objects.filter(submission__in=answers, answered_by=None)
    appealed = dict(appeals.values_list("submission__assignment").annotate(Count("pk")))
    return {
        row["assignment"]: {**row, "appealed": appealed.get(row["assignment"], 0)} for row in counts
    }


def unmarked(question: Question) -> QuerySet[Submission]:
    """Students' attempts that count, have their text, and have no teacher's mark."""
    return Submission.objects.filter(
        COUNTS,
        ~MARKED,
        assignment__question=question,
        member__role=Role.STUDENT,
        answer__isnull=False,
    )


def not_answered(assignment: Assignment) -> QuerySet[Member]:
    return expected_to_answer(assignment.question.course).exclude(
        submissions__assignment=assignment
    )


def expected_to_answer(course: Course) -> QuerySet[Member]:
    """By name. One who is kept as an assistant is a teacher whom the roster calls a learner."""
    students = course.members.filter(role=Role.STUDENT, active=True, marks_only=False)
    return students.select_related("person").order_by("person__name")
