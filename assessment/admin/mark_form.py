import json
from typing import Any, NamedTuple

from django import forms

from assessment import grade_history
from assessment.admin.number_field import NumberBox, NumberField
from assessment.models import Grade
from assessment.ticks import Ticks
from scoring.errors import InputError
from scoring.question import Question, Trait
from scoring.scale import Scale, format_score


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


class TickedIdsField(forms.MultipleChoiceField):
    def valid_value(self, value: str) -> bool:
        return True  # one that an edit has removed meanwhile is dropped as the mark is saved


class TraitField(NamedTuple):
    trait: Trait
    field: forms.BoundField


class MarkForm(forms.Form):
    """One score, or one for each trait. It starts from the teacher's mark, never the machine's."""

    replaces = forms.IntegerField(required=False, widget=forms.HiddenInput)
    top_score = forms.FloatField(required=False, widget=forms.HiddenInput)  # as the marker saw it
    trait_scales = forms.CharField(required=False, widget=forms.HiddenInput)  # likewise

    def __init__(self, data: Any, question: Question, mark: Grade | None) -> None:
        super().__init__(data, label_suffix="")
        self.question = question
        names = [trait.name for trait in question.traits] or ["Mark"]
        self._scores = [f"trait_{n}" for n in range(len(question.traits))] or ["score"]
        for field, name, scale in zip(self._scores, names, question.scales, strict=True):
            self.fields[field] = MarkField(name, scale)
        for field, trait in zip(self._scores, question.traits, strict=False):
            # Django then has the box described by the list of levels, which takes the help's id.
            self.fields[field].help_text = "levels" if trait.levels else ""
        self.fields["comment"] = forms.CharField(
            label="Comment for the student (optional)",
            required=False,
            max_length=grade_history.MAX_COMMENT_LENGTH,
            widget=forms.Textarea({"rows": 3, "dir": "auto"}),
        )
        self.fields["extra_credit"] = NumberField(
            required=False,
            help_text="It is added to the mark, and may pass the top score. The grader does not "
            "learn from it.",
        )
        self.fields["misconceptions"] = TickedIdsField(required=False)
        self._scales = {
            "top_score": question.max_score,
            "trait_scales": json.dumps([[trait.id, trait.max_score] for trait in question.traits]),
        }
        self.initial = dict(self._scales)
        self.earlier_mark: Grade | None = None  # one that today's scales cannot show whole
        if mark:
            self.initial["replaces"] = mark.pk
            self.start_from(mark, mark.comment)

    def start_from(self, mark: Grade, comment: str) -> None:
        self.initial["comment"] = comment
        self.initial["extra_credit"] = mark.extra_credit or ""
        self.initial["misconceptions"] = list(Ticks.of(mark, self.question).misconceptions)
        scores = mark.scores_on(self.question)
        self.initial.update(zip(self._scores, scores, strict=True))
        if None in scores or len(mark.traits) > len(self.question.traits):
            self.earlier_mark = mark

    def trait_fields(self) -> list[TraitField]:
        traits = zip(self.question.traits, self._scores, strict=False)
        return [TraitField(trait, self[field]) for trait, field in traits]

    def clean_extra_credit(self) -> float:
        points = float(self.cleaned_data["extra_credit"] or 0)
        try:
            grade_history.check_extra_credit(points, self.question)
        except InputError as error:
            raise forms.ValidationError(str(error)) from error
        return points

    def clean(self) -> None:
        changed = [
            name
            for name, now in self._scales.items()
            if (self.cleaned_data.get(name) or now) != now
        ]
        if "trait_scales" in changed:
            self._move_typed_scores(self.cleaned_data["trait_scales"])
        for name in changed:
            self.data[name] = self._scales[name]  # type: ignore[index]
        if changed:
            what = "top score" if "top_score" in changed else "traits"
            raise forms.ValidationError(
                f"The {what} changed while you had this open. Check your mark, and save again."
            )

    def _move_typed_scores(self, seen: str) -> None:
        """Each goes to the box that its trait has now."""
        try:
            typed = {
                trait_id: self.data.get(f"trait_{place}", "")
                for place, (trait_id, _) in enumerate(json.loads(seen))
            }
        except (ValueError, TypeError, RecursionError):
            typed = {}
        for field, trait in zip(self._scores, self.question.traits, strict=False):
            self.data[field] = typed.get(trait.id, "")  # type: ignore[index]
            self.errors.pop(field, None)  # it was about what stood in the box before

    def mark(self) -> dict[str, Any]:
        """The arguments of `grade_history.record_mark` that the teacher typed."""
        scores = [self.cleaned_data[field] for field in self._scores]
        return {
            "score": round(sum(scores), 6),
            "traits": scores if self.question.traits else [],
            "comment": self.cleaned_data.get("comment", ""),
            "extra_credit": self.cleaned_data["extra_credit"],
            "misconceptions": self.cleaned_data["misconceptions"],
            "replaces": self.cleaned_data["replaces"],
            "marked_on": self.question,
        }
