"""The forms of the question page, which together hold one question with its whole rubric."""

import itertools
import math
import re
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict
from pydantic import ValidationError

from assessment.admin import judge_field, question_faults
from assessment.admin.merging import MergingForm
from assessment.admin.number_field import NumberBox, NumberField
from assessment.models import Course, Question
from scoring import question as scoring
from scoring.method_table import METHODS
from scoring.ready_rubrics import READY
from scoring.scale import format_score

_LEVEL = re.compile(r"\s*(?P<score>\d+(?:[.,]\d+)?)\s*[:=–—-]\s*(?P<text>\S.*)")
_RANGE = re.compile(r"\s*[\d.,]+\s*[–—-]\s*[\d.,]+\s*:")
_FRACTION = re.compile(r"\s*(\d{1,6})\s*/\s*([1-9]\d{0,5})\s*")
_FILL_IN_OR_REMOVE = {"required": "Fill this in, or tick “Remove” below."}


class TextField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).replace("\r\n", "\n")


class PointsField(NumberField):
    default_error_messages = {
        "invalid": "Type a number, such as 1, 0.5 or 1/3.",
        "min_value": "Type a number of %(limit_value)s or more.",
    }

    def to_python(self, value: Any) -> Any:
        if isinstance(value, str) and (fraction := _FRACTION.fullmatch(value)):
            return int(fraction[1]) / int(fraction[2])
        return super().to_python(value)


def _text(rows: int, **options: Any) -> forms.CharField:
    return TextField(widget=forms.Textarea({"rows": rows, "dir": "auto"}), **options)


def _points(**options: Any) -> forms.FloatField:
    return PointsField(min_value=0.001, **options)


class LinesField(forms.CharField):
    """A list of texts, typed one to a line."""

    widget = forms.Textarea({"rows": 3, "dir": "auto"})

    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, list):
            return "\n".join(" ".join(line.split()) for line in value)
        return value

    def clean(self, value: Any) -> list[str]:
        return [line for line in super().clean(value).splitlines() if line.strip()]


class LevelsField(forms.CharField):
    """A trait's level descriptions, typed one to a line as `2: Gives one example.`"""

    widget = forms.Textarea({"rows": 3, "dir": "auto"})

    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, list):
            return "\n".join(f"{format_score(level['score'])}: {level['text']}" for level in value)
        return value

    def clean(self, value: Any) -> list[dict[str, Any]]:
        levels = []
        for line in filter(str.strip, super().clean(value).splitlines()):
            if not (level := _LEVEL.fullmatch(line)):
                raise forms.ValidationError(
                    f"“{line[:60]}” needs a score, a colon and a description, as in "
                    "“2: Gives one example.”"
                )
            if _RANGE.match(line):
                raise forms.ValidationError(
                    f"“{line[:60]}” names a range. Give only the lowest score that it describes."
                )
            levels.append({"score": NumberField().clean(level["score"]), "text": level["text"]})
        return levels


class MethodSelect(forms.Select):
    """The stylesheet highlights the help text while a method that has a caution is chosen."""

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"]["data-caution"] = bool(METHODS[value].caution)
        return option


class MainForm(MergingForm, forms.Form):
    course = forms.ModelChoiceField(Course.objects.none(), empty_label=None)
    title = forms.CharField(max_length=200)
    prompt = _text(4, help_text="What the student is asked.")
    prompt_format = forms.ChoiceField(
        label="Format",
        required=False,
        initial="markdown",
        choices=[
            ("markdown", "Markdown, with pictures, code and formulas"),
            ("plain", "Plain text, exactly as typed"),
        ],
    )
    max_score = _points(label="Top score", initial=3)
    step = _points(initial=1, help_text="The smallest mark, such as 1 or 0.5.")
    language = forms.CharField(initial="en", help_text="A tag such as en, es or pt-BR.")
    kind = forms.ChoiceField(choices=[("short", "Short"), ("essay", "Essay")])
    pool = forms.CharField(required=False, help_text="Optional. A pool shares its marks.")
    method = forms.ChoiceField(
        label="Grading method",
        required=False,
        choices=[(name, method.label) for name, method in METHODS.items()],
        widget=MethodSelect,
        help_text="BLEU and Keywords fail on yes/no and pros-and-cons questions.",
    )
    judge = forms.ChoiceField(required=False)  # see `judge_field`
    tolerance = NumberField(
        label="Tolerance, in %",
        required=False,
        min_value=0,
        max_value=100,
        help_text="Optional. How far a number may be off.",
    )
    marker_notes = _text(
        2,
        label="Notes for markers (optional)",
        required=False,
        help_text="Such as what to accept. Markers see them beside each answer. Students and the "
        "grader never do.",
    )
    based_on = forms.IntegerField(widget=forms.HiddenInput, initial=0)

    def merged_fields(self) -> list[str]:
        """The rest is the rubric, which `based_on` guards as a whole."""
        return ["title"] if "based_on" in self.initial else []


class ReferenceForm(forms.Form):
    text = _text(3, label="Reference answer", error_messages=_FILL_IN_OR_REMOVE)


class IdeaForm(forms.Form):
    id = forms.CharField(required=False, widget=forms.HiddenInput)
    text = _text(2, label="The idea, as one sentence", error_messages=_FILL_IN_OR_REMOVE)
    points = _points(initial=1, required=False, widget=NumberBox({"placeholder": "A share"}))
    key_phrases = LinesField(required=False, label="Key phrases, one to a line")
    hints = LinesField(required=False, label="Hints, one to a line, gentlest first")
    group = forms.CharField(required=False, max_length=100, label="Name of its group (optional)")
    required = forms.BooleanField(required=False, label="Required for any points")

    def has_changed(self) -> bool:
        """A new row that has only points is still empty."""
        return bool(set(self.changed_data) - {"points"})


class GroupForm(forms.Form):
    name = forms.CharField(max_length=100, error_messages=_FILL_IN_OR_REMOVE)
    count = forms.IntegerField(
        label="How many of its ideas count",
        initial=1,
        min_value=1,
        max_value=scoring.MAX_ITEMS,
        widget=NumberBox,
    )


class MisconceptionForm(forms.Form):
    id = forms.CharField(required=False, widget=forms.HiddenInput)
    text = _text(
        2, label="The mistake, as a student would write it", error_messages=_FILL_IN_OR_REMOVE
    )
    deduction = PointsField(label="Points off", required=False, min_value=0)
    hints = LinesField(required=False, label="Hints, one to a line")


class TraitForm(forms.Form):
    id = forms.CharField(required=False, widget=forms.HiddenInput)
    name = forms.CharField(max_length=100, error_messages=_FILL_IN_OR_REMOVE)
    max_score = _points(label="Top score")
    step = _points(initial=1)
    place = forms.IntegerField(required=False, label="Position", min_value=1, widget=NumberBox)
    levels = LevelsField(
        required=False,
        label="Level descriptions, one to a line (optional)",
        help_text="Such as “2: Gives one example.” Markers see them all. A student’s hint quotes "
        "the next level of their weakest trait.",
    )


def _with_ids(rows: list[dict[str, Any]], saved: tuple[scoring.Trait, ...]) -> list[dict[str, Any]]:
    """A teacher may reorder the traits by typing their names into other rows.

    So an id goes with a name that was there before, and not with its row.
    """
    ids = {trait.name.casefold(): trait.id for trait in saved}
    named = {ids.get(row["name"].casefold()) for row in rows}
    return [
        row | {"id": ids.get(row["name"].casefold(), "" if row["id"] in named else row["id"])}
        for row in rows
    ]


def _share_points(fields: dict[str, Any]) -> None:
    """The ideas that have no points share equally what the others leave of the top score."""
    room = {group["name"]: group["count"] for group in fields["groups"]}
    left, sharing = fields["max_score"], 0
    for idea in sorted(fields["ideas"], key=lambda row: -(row["points"] or 0)):
        if idea["group"] in room:
            room[idea["group"]] -= 1
        if room.get(idea["group"], 0) >= 0:
            left -= idea["points"] or 0
            sharing += not idea["points"]
    share = round(left / sharing, 6) if sharing else 0
    for idea in fields["ideas"]:
        idea["points"] = idea["points"] or (share if share >= 0.001 else fields["step"])


def _unless_retyped(typed: Any, saved: Any, field: str = "") -> Any:
    """What was saved, wherever the page could only show it as it came back.

    Otherwise a new title would bring a new rubric version, with other line breaks and decimals.
    """
    if isinstance(typed, dict) and isinstance(saved, dict):
        return {
            name: _unless_retyped(value, saved.get(name), name) for name, value in typed.items()
        }
    if isinstance(typed, list) and isinstance(saved, list):
        pairs = zip(typed, itertools.chain(saved, itertools.repeat(None)), strict=False)
        return [_unless_retyped(new, old, field) for new, old in pairs]
    if isinstance(typed, float) and isinstance(saved, float):
        return saved if typed == float(format_score(saved)) else typed
    if isinstance(typed, str) and isinstance(saved, str):
        is_a_line = field in ("hints", "key_phrases")
        shown = " ".join(saved.split()) if is_a_line else re.sub("\r\n?", "\n", saved)
        return saved if typed == shown else typed
    return typed


WIDE = ("course", "title", "prompt", "prompt_format", "judge")
ADVANCED = ("method", "pool")
NOTES = "marker_notes"

# The rubric's field, its form, the name of one item and the advice above the list.
PARTS = [
    (
        "references",
        ReferenceForm,
        "reference",
        "Answers that deserve full marks. Two or three in different words work best.",
    ),
    (
        "ideas",
        IdeaForm,
        "idea",
        "Points add up and stop at the top score, so five ideas of one point with a top score of "
        "three mean “any three”. Ideas with no points share what is left of the top score. With no "
        "ideas, the clauses of the references stand in.",
    ),
    (
        "groups",
        GroupForm,
        "group",
        "For “any two of these”, add a group that counts two, and type its name in each of those "
        "ideas. For “one from each”, add several groups that count one.",
    ),
    (
        "misconceptions",
        MisconceptionForm,
        "misconception",
        "A sentence that shows one earns no idea, and its hint comes first. With points off, the "
        "answer also loses those from what its ideas earn, down to zero.",
    ),
    (
        "traits",
        TraitForm,
        "trait",
        "Separately marked scales, mostly for essays. Their top scores add up to the question's. "
        "A trait keeps its marks when you rename or move it.",
    ),
]


class QuestionEditor:
    def __init__(
        self,
        data: QueryDict | None,
        question: Question | None,
        courses: QuerySet[Course],
        ready: str = "",
    ) -> None:
        saved: dict[str, Any] = dict(READY.get(ready, {}))
        if question:
            rubric = question.rubric
            saved = rubric.definition.model_dump(mode="json")
            saved |= {"title": question.title, "based_on": rubric.number}
            for place, trait in enumerate(saved["traits"], 1):
                trait["place"] = place
            for wrong in saved["misconceptions"]:
                wrong["deduction"] = wrong["deduction"] or None
        self._saved = question.rubric.definition if question else None
        self._bleu = saved.get("bleu")  # only a file sets these, and a save must not lose them
        self.main = MainForm(data, initial=saved, label_suffix="")
        judge_field.fit_to_site(self.main, saved.get("judge"))
        if question:
            del self.main.fields["course"]
        else:
            self.main.fields["course"].queryset = courses  # type: ignore[attr-defined]
        if data:  # a page that was opened before an upgrade has no list of groups
            data = data.copy()
            data.setdefault("groups-TOTAL_FORMS", "0")
            data.setdefault("groups-INITIAL_FORMS", "0")
        self.parts: dict[str, dict[str, Any]] = {}
        for name, form, item, advice in PARTS:
            rows = [{"text": row} if isinstance(row, str) else row for row in saved.get(name, [])]
            formset = forms.formset_factory(
                form,
                extra=int(not question and name in ("references", "ideas")),
                can_delete=True,
                max_num=scoring.MAX_ITEMS,
                validate_max=True,
            )
            # A bound formset gets no initial rows: it would skip rows that match another's edit.
            too_many = f"A question holds {scoring.MAX_ITEMS} {name} at most. Remove some."
            bound = formset(
                data,
                initial=None if data else rows,
                prefix=name,
                form_kwargs={"label_suffix": ""},
                error_messages={"too_many_forms": too_many},
            )
            self.parts[name] = {"formset": bound, "item": item, "advice": advice}

    def wide_fields(self) -> list[forms.BoundField]:
        return [field for field in self.main.visible_fields() if field.name in WIDE]

    def narrow_fields(self) -> list[forms.BoundField]:
        elsewhere = (*WIDE, *ADVANCED, NOTES)
        return [field for field in self.main.visible_fields() if field.name not in elsewhere]

    def advanced_fields(self) -> list[forms.BoundField]:
        return [self.main[name] for name in ADVANCED]

    def is_advanced(self) -> bool:
        """Whether one of those fields is set or faulty, and so must not be folded away."""
        defaults = scoring.Question.model_fields
        return any(
            field.errors or field.value() not in (None, "", defaults[field.name].default)
            for field in self.advanced_fields()
        )

    def faults(self) -> list[question_faults.Listed]:
        return question_faults.listed(self.main, self.parts)

    def definition(self) -> scoring.Question | None:
        """The question as typed, or None with the faults noted on the forms."""
        formsets = {name: part["formset"] for name, part in self.parts.items()}
        if not all([self.main.is_valid(), *(formset.is_valid() for formset in formsets.values())]):
            return None
        rows = {name: _filled(formset) for name, formset in formsets.items()}
        rows["traits"] = self._in_order(rows["traits"])
        try:
            definition = scoring.Question.model_validate(self._fields(rows))
        except ValidationError as error:
            question_faults.note(error, self.main, rows)
            return None
        if definition.ideas and definition.most_points < definition.points_for_full_marks:
            self.main.add_error(
                "max_score",
                f"The ideas add up to {format_score(definition.most_points)}, less than the top "
                "score. Lower it, add an idea, or choose “Share the top score equally”.",
            )
            return None
        return definition.with_trait_ids(self._saved)

    def _in_order(self, traits: list[forms.Form]) -> list[forms.Form]:
        """As was asked for. Of two that ask for one position, the one that was moved gets it."""
        saved = self._saved.traits if self._saved else ()
        rows_before = {trait.id: place for place, trait in enumerate(saved, 1)}

        def position(form: forms.Form) -> tuple[float, float]:
            asked = form.cleaned_data["place"] or math.inf
            return asked, asked - rows_before.get(form.cleaned_data["id"], len(saved) + 1)

        return sorted(traits, key=position)

    def _fields(self, rows: dict[str, list[forms.Form]]) -> dict[str, Any]:
        known = {field.alias or name for name, field in scoring.Question.model_fields.items()}
        fields = {name: value for name, value in self.main.cleaned_data.items() if name in known}
        for name, filled in rows.items():
            fields[name] = [
                {k: v for k, v in form.cleaned_data.items() if k not in ("DELETE", "place")}
                for form in filled
            ]
        fields["references"] = [row["text"] for row in fields["references"]]
        fields["traits"] = _with_ids(fields["traits"], self._saved.traits if self._saved else ())
        _share_points(fields)
        if self._saved:
            fields = _unless_retyped(fields, self._saved.model_dump(mode="json"))
        return fields | {"id": "new", "bleu": self._bleu}


def _filled(formset: Any) -> list[forms.Form]:
    return [form for form in formset if form not in formset.deleted_forms and form.cleaned_data]
