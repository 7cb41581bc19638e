"""What real students made of their hints."""

from typing import Any

from django.db.models import Avg, Count, Q, QuerySet

from assessment.models import Question, Role
from feedback.models import GivenHint

MOST_GIVEN = 40


def by_hint(question: Question) -> list[Any]:
    return list(_tally(_given(question).values("text", "subject"))[:MOST_GIVEN])


def by_policy(question: Question) -> list[Any]:
    return list(_tally(_given(question).values("policy")))


def with_outcome(question: Question) -> QuerySet[GivenHint]:
    return _given(question).filter(outcome__isnull=False).select_related("outcome")


def _given(question: Question) -> QuerySet[GivenHint]:
    return GivenHint.objects.filter(
        submission__assignment__question=question, submission__member__role=Role.STUDENT
    )


def _tally(groups: Any) -> Any:
    return groups.annotate(
        given=Count("pk"),
        answered=Count("outcome"),
        resolved=Count("pk", filter=Q(outcome__resolved=True)),
        gain=Avg("outcome__gain"),
        complaints=Count("unhelpful"),
    ).order_by("-given")
