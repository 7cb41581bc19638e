"""Putting a question away when its class is done with it, and bringing it back."""

from django.utils import timezone

from assessment.models import Question


def set_archived(*, question: Question, archived: bool) -> None:
    """An archived question takes no answer and is offered nowhere. All that it has stays.

    It stays published too, since that is what lets students open their grades.
    """
    question.archived_at = (question.archived_at or timezone.now()) if archived else None
    question.save(update_fields=["archived_at"])
