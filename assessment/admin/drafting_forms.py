"""The form on which a teacher edits a drafted rubric, and ticks what to accept."""

from collections.abc import Mapping
from typing import Any

from django import forms

from assessment import rubric_drafts
from assessment.admin.number_field import NumberField
from assessment.admin.question_form import LinesField
from assessment.models import RubricDraft
from assessment.rubric_drafts import Accepted
from scoring.text import contains


def _sentence(label: str) -> forms.CharField:
    widget = forms.Textarea({"rows": 2, "dir": "auto"})
    return forms.CharField(label=label, required=False, widget=widget)


class _PartForm(forms.Form):
    """What is not accepted may be left in any state."""

    accept = forms.BooleanField(required=False)
    with_hints = forms.BooleanField(required=False, initial=True)
    hints = LinesField(required=False, label="Hints, one to a line, gentlest first")

    def clean(self) -> None:
        data = self.cleaned_data
        if not data["accept"]:
            self.errors.clear()
            return
        for name in ("text", "points"):
            if name in data and not data[name]:
                self.add_error(name, "An accepted part needs this.")

    def fields_of_file(self) -> dict[str, Any]:
        data = dict(self.cleaned_data)
        del data["accept"]
        return data if data.pop("with_hints") else data | {"hints": []}


class IdeaForm(_PartForm):
    text = _sentence("The idea, as one sentence")
    points = NumberField(required=False, min_value=0.001)
    key_phrases = LinesField(required=False, label="Key phrases, one to a line")
    field_order = ["text", "points", "key_phrases", "hints"]

    def phrases_in_hints(self) -> list[str]:
        """The drafted key phrases that the drafted hints give away."""
        hints = " ".join(self.initial["hints"])
        return [phrase for phrase in self.initial["key_phrases"] if contains(hints, phrase)]


class MisconceptionForm(_PartForm):
    text = _sentence("The mistake, as a student would write it")
    field_order = ["text", "hints"]


class AnswerForm(forms.Form):
    use = forms.ChoiceField(
        label="Add it to the rubric",
        required=False,
        choices=[("", "No"), ("reference", "As a reference"), ("mistake", "As a misconception")],
    )


class MainForm(forms.Form):
    replaces_ideas = forms.BooleanField(required=False)


class DraftEditor:
    def __init__(self, data: Mapping[str, Any] | None, draft: RubricDraft) -> None:
        self._proposal = proposal = draft.proposal
        points = rubric_drafts.even_points(draft)
        shared: dict[str, Any] = {"data": data, "label_suffix": ""}
        self.main = MainForm(**shared)
        self.ideas = [
            IdeaForm(prefix=f"ideas-{at}", initial=idea.model_dump() | {"points": points}, **shared)
            for at, idea in enumerate(proposal.ideas)
        ]
        self.misconceptions = [
            MisconceptionForm(prefix=f"misconceptions-{at}", initial=wrong.model_dump(), **shared)
            for at, wrong in enumerate(proposal.misconceptions)
        ]
        self.answers = [
            AnswerForm(prefix=f"answers-{at}", **shared) for at in range(len(proposal.answers))
        ]

    @property
    def _forms(self) -> list[forms.Form]:
        return [self.main, *self.ideas, *self.misconceptions, *self.answers]

    def typed(self) -> dict[str, str]:
        """What was sent for its fields, from which the same editor can be made again."""
        names = (field.html_name for form in self._forms for field in form)
        data = self.main.data
        return {name: data[name].replace("\x00", "") for name in names if name in data}

    def accepted(self) -> Accepted | None:
        """None with the faults noted on the forms."""
        if not all([form.is_valid() for form in self._forms]):  # noqa: C419
            self.main.add_error(None, "Nothing was changed. Correct the fields marked below.")
            return None
        mistakes = [{"text": text, "hints": []} for text in self._answers_used_as("mistake")]
        return Accepted(
            ideas=_ticked(self.ideas),
            misconceptions=[*_ticked(self.misconceptions), *mistakes],
            references=self._answers_used_as("reference"),
            replaces_ideas=self.main.cleaned_data["replaces_ideas"],
        )

    def _answers_used_as(self, use: str) -> list[str]:
        pairs = zip(self._proposal.answers, self.answers, strict=True)
        return [answer.text for answer, form in pairs if form.cleaned_data["use"] == use]


def _ticked(parts: list[IdeaForm] | list[MisconceptionForm]) -> list[dict[str, Any]]:
    return [part.fields_of_file() for part in parts if part.cleaned_data["accept"]]
