import json
from typing import Any

from django import forms

from assessment.admin.number_field import NumberBox, NumberField
from assessment.models import Grade
from scoring.errors import InputError
from scoring.question import Question
from scoring.scale import Scale, format_score

MAX_COMMENT_LENGTH = 5000


class MarkField(NumberField):
    def __init__(self, name: str, scale: Scale) -> None:
        label = f"{name}, 0 to {format_score(scale.max_score)}"
        super().__init__(label=label, widget=NumberBox({"data-top": scale.max_score}))
        self._name, self._scale = name, scale

    def validate(self, value: float) -> None:
        super().validate(value)
        try:
            self._scale.check_level(value, self._name)
        except InputError as error:
            raise forms.ValidationError(f"{error}.") from error


class MarkForm(forms.Form):
    """One score, or one for each trait. It starts from the teacher's mark, never the machine's."""

    replaces = forms.IntegerField(required=False, widget=forms.HiddenInput)
    top_score = forms.FloatField(required=False, widget=forms.HiddenInput)  # as the marker saw it
    trait_scales = forms.CharField(required=False, widget=forms.HiddenInput)  # likewise

    def __init__(self, data: Any, question: Question, mark: Grade | None) -> None:
        super().__init__(data, label_suffix="")
        self._question = question
        names = [trait.name for trait in question.traits] or ["Mark"]
        self._scores = [f"trait_{n}" for n in range(len(question.traits))] or ["score"]
        for field, name, scale in zip(self._scores, names, question.scales, strict=True):
            self.fields[field] = MarkField(name, scale)
        self.fields["comment"] = forms.CharField(
            label="Comment for the student (optional)",
            required=False,
            max_length=MAX_COMMENT_LENGTH,
            widget=forms.Textarea({"rows": 3, "dir": "auto"}),
        )
        self._scales = {
            "top_score": question.max_score,
            "trait_scales": json.dumps(
                [[trait.name, trait.max_score] for trait in question.traits]
            ),
        }
        self.initial = dict(self._scales)
        if mark:
            self.initial["replaces"] = mark.pk
            self.start_from(mark, mark.comment)

    def start_from(self, mark: Grade, comment: str) -> None:
        self.initial["comment"] = comment
        if mark.rubric.definition.marked_like(self._question):
            self.initial.update(zip(self._scores, mark.traits or [mark.score], strict=True))

    def clean(self) -> None:
        changed = [
            name
            for name, now in self._scales.items()
            if (self.cleaned_data.get(name) or now) != now
        ]
        for name in changed:
            self.data[name] = self._scales[name]  # type: ignore[index]
        if changed:
            what = "top score" if "top_score" in changed else "traits"
            raise forms.ValidationError(
                f"The {what} changed while you had this open. Check your mark, and save again."
            )

    def mark(self) -> dict[str, Any]:
        """The arguments of `grade_history.record_mark` that the teacher typed."""
        scores = [self.cleaned_data[field] for field in self._scores]
        return {
            "score": round(sum(scores), 6),
            "traits": scores if self._question.traits else [],
            "comment": self.cleaned_data.get("comment", ""),
            "replaces": self.cleaned_data["replaces"],
            "marked_on": self._question,
        }
