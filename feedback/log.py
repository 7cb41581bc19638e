"""What real students made of their hints."""

from typing import Any

from django.db.models import Avg, Count, Exists, OuterRef, Q, QuerySet

from assessment.models import Assignment, Question, ReleasedGrade, Role
from assessment.models.people import IMPORTED
from feedback.models import GivenHint

MOST_GIVEN = 40


def by_hint(question: Question) -> list[Any]:
    return list(_tally(_given(question).values("text", "subject"))[:MOST_GIVEN])


def by_policy(question: Question) -> list[Any]:
    return list(_tally(_given(question).values("policy")))


def with_outcome(question: Question) -> QuerySet[GivenHint]:
    return _given(question).filter(outcome__isnull=False).select_related("outcome")


def _given(question: Question) -> QuerySet[GivenHint]:
    """A hint is chosen for every answer, but counts only where its author could read it."""
    at_once: list[Assignment] = []
    on_release: list[Assignment] = []
    for assignment in question.assignments.exclude(hints_shown=Assignment.Hints.NEVER):
        (at_once if assignment.hints_at_once else on_release).append(assignment)
    with_scores = [assignment for assignment in at_once if assignment.scores_at_once]
    released = ReleasedGrade.objects.filter(grade__submission=OuterRef("submission"))
    is_released = Exists(released.filter(grade__hint=None))
    mark_is_released = Exists(released.filter(grade=OuterRef("mark")))
    return GivenHint.objects.filter(
        Q(submission__assignment__in=with_scores)
        | Q(mark=None, submission__assignment__in=at_once)
        | Q(is_released, mark=None, submission__assignment__in=on_release)
        | Q(mark_is_released, submission__assignment__in=[*at_once, *on_release]),
        submission__member__role=Role.STUDENT,
    ).exclude(submission__member__person__platform__startswith=IMPORTED)


def _tally(groups: Any) -> Any:
    return groups.annotate(
        given=Count("pk"),
        answered=Count("outcome"),
        resolved=Count("pk", filter=Q(outcome__resolved=True)),
        gain=Avg("outcome__gain"),
        complaints=Count("unhelpful"),
    ).order_by("-given")
