"""Practice shows scores and hints freely, so it must not open up graded work by accident."""

from typing import Any

from django import forms
from django.db.models import Q

from assessment.models import Assignment, Question

SET_BOTH_WAYS = (
    "“{question}” would be both practice and graded work in this course. Students could try "
    "answers in practice until one earns full marks, and hand that in. To go ahead, tick "
    "“Allow both practice and graded work”."
)


def consent_field(help_text: str = "") -> forms.BooleanField:
    label = "Allow both practice and graded work"
    return forms.BooleanField(label=label, required=False, help_text=help_text)


def is_set_otherwise(*, question: Question, purpose: str, besides: int | None = None) -> bool:
    """Whether students may reach the question with the other purpose. `besides` is left out."""
    in_the_lms = Q(link__retired=False) | Q(link=None, offered=True)
    others = question.assignments.filter(in_the_lms, ended_at=None)
    if besides is not None:
        others = others.exclude(pk=besides)
    return others.exclude(purpose=purpose).exists()


def keep_hints_to_practice(*, question: Question) -> None:
    """Give practice the usual hint setting, which there means the same as 0.1's default, at once.

    Otherwise that default would follow an assignment that becomes graded work.
    """
    question.assignments.filter(
        purpose=Assignment.Purpose.PRACTICE, hints_shown=Assignment.Hints.AT_ONCE
    ).update(hints_shown=Assignment.Hints.USUAL)


class AssignmentForm(forms.ModelForm[Assignment]):
    allow_both = consent_field(
        "Needed to change the purpose if another activity has this question."
    )

    def clean(self) -> dict[str, Any]:
        super().clean()
        data, assignment = self.cleaned_data, self.instance
        # A new assignment reaches students through the picker, which asks in its turn.
        if not (assignment.pk and "purpose" in data and "purpose" in self.changed_data):
            return data
        question, purpose = assignment.question, data["purpose"]
        is_both = is_set_otherwise(question=question, purpose=purpose, besides=assignment.pk)
        if is_both and not data.get("allow_both"):
            self.add_error("allow_both", SET_BOTH_WAYS.format(question=question))
        was_at_once = assignment.hints_shown == data.get("hints_shown") == Assignment.Hints.AT_ONCE
        if purpose == Assignment.Purpose.GRADED and was_at_once:
            data["hints_shown"] = Assignment.Hints.USUAL  # as in `keep_hints_to_practice`
        return data
