"""Practice shows scores and hints freely, so it must not open up graded work by accident."""

from django import forms
from django.db.models import Q

from assessment.models import Activity, Assignment, Question

SET_BOTH_WAYS = (
    "“{question}” would be both practice and graded work in this course. Students could try "
    "answers in practice until one earns full marks, and hand that in. To go ahead, tick "
    "“Allow both practice and graded work”."
)


def consent_field(help_text: str = "") -> forms.BooleanField:
    label = "Allow both practice and graded work"
    return forms.BooleanField(label=label, required=False, help_text=help_text)


def is_set_otherwise(*, question: Question, purpose: str, besides: int | None = None) -> bool:
    """Whether students may reach the question with the other purpose. `besides` is an activity."""
    in_the_lms = Q(link__retired=False) | Q(link=None, offered=True)
    others = Activity.objects.filter(in_the_lms, assignments__question=question, ended_at=None)
    if besides is not None:
        others = others.exclude(pk=besides)
    return others.exclude(purpose=purpose).exists()


def keep_hints_to_practice(*, question: Question) -> None:
    """Give practice the usual hint setting, which there means the same as 0.1's default, at once.

    Otherwise that default would follow an assignment that becomes graded work.
    """
    question.assignments.filter(
        activity__purpose=Activity.Purpose.PRACTICE, hints_shown=Assignment.Hints.AT_ONCE
    ).update(hints_shown=Assignment.Hints.USUAL)
