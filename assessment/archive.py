"""Putting a question away when its class is done with it, and bringing it back."""

from django.utils import timezone

from assessment import overview
from assessment.models import Activity, Question


def set_archived(*, question: Question, archived: bool) -> None:
    """An archived question takes no answer and is offered nowhere. All that it has stays.

    It stays published too, since that is what lets students open their grades.
    """
    question.archived_at = (question.archived_at or timezone.now()) if archived else None
    question.save(update_fields=["archived_at"])


def zeros_in_totals(question: Question) -> dict[Activity, int]:
    """Where it is one of several questions, how many students have not answered it.

    Archiving takes away their chance to, and their total counts it as zero all the same.
    """
    if not question.published_at:
        return {}
    assignments = question.assignments.filter(activity__ended_at=None).select_related("activity")
    return {
        assignment.activity: count
        for assignment in assignments
        if assignment.activity.assignments.count() > 1
        if (count := overview.not_answered(assignment).count())
    }
