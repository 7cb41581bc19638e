"""The forms on an activity's page of settings."""

from typing import Any

from django import forms

from assessment import activities
from assessment.models import Activity, Assignment, Extension, Member, Question
from lms import purposes
from review.student_choice import Students, StudentSelect


class ActivityForm(forms.ModelForm[Activity]):
    allow_both = purposes.consent_field(
        "Needed if another activity has one of these questions, with the other purpose."
    )
    new_question = forms.ModelChoiceField(
        Question.objects.none(),
        label="Add a question",
        required=False,
        help_text="It comes last. Adding it to an activity in the LMS publishes it.",
    )
    same_rules = forms.BooleanField(
        label="Give every question the first one’s rules",
        required=False,
        help_text="For attempts, scores and hints. Each keeps its own limits on words.",
    )

    def clean(self) -> dict[str, Any]:
        super().clean()
        data, activity = self.cleaned_data, self.instance
        added = data.get("new_question")
        if not activity.pk:  # it reaches students through the picker, which asks in its turn
            return data
        asked = [assignment.question for assignment in activity.in_order()]
        if added and len(asked) >= activities.MAX_QUESTIONS:
            message = f"An activity has at most {activities.MAX_QUESTIONS} questions."
            self.add_error("new_question", message)
        if "purpose" in data and not data.get("allow_both"):
            changed = asked if "purpose" in self.changed_data else []
            self._refuse_both_purposes([*changed, added] if added else changed, data["purpose"])
        return data

    def _refuse_both_purposes(self, questions: list[Question], purpose: str) -> None:
        for question in questions:
            if purposes.is_set_otherwise(
                question=question, purpose=purpose, besides=self.instance.pk
            ):
                self.add_error("allow_both", purposes.SET_BOTH_WAYS.format(question=question))


class AssignmentForm(forms.ModelForm[Assignment]):
    take_out = forms.BooleanField(
        label="Take this question out",
        required=False,
        help_text="Its answers are kept, and come back if you add it again. "
        "Released totals change only when you release them again.",
    )


class AssignmentFormSet(forms.BaseInlineFormSet):
    def clean(self) -> None:
        super().clean()
        if (leaving := self.leaving()) and len(leaving) >= self.instance.assignments.count():
            raise forms.ValidationError("An activity must keep at least one of its questions.")

    def leaving(self) -> list[Assignment]:
        """Without any that has been taken out since the page was opened."""
        ticked = (form.instance for form in self.forms if form.cleaned_data.get("take_out"))
        return [assignment for assignment in ticked if assignment.pk]


class ExtensionForm(forms.ModelForm[Extension]):
    """Any student may be chosen, but a row lists only a few: a course can have thousands."""

    member = forms.ModelChoiceField(Member.objects.none(), label="Student", widget=StudentSelect)

    def __init__(self, *args: Any, students: Students, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field: Any = self.fields["member"]
        field.queryset = students.everybody
        typed = str(self.data.get(self.add_prefix("member"), ""))
        if self.instance.pk and typed in ("", str(self.instance.member_id)):
            field.widget.choices = [(self.instance.member_id, str(self.instance.member))]
        else:
            field.widget.choices = students.choices(chosen=typed)
            field.widget.search_url = students.search_url
