from collections.abc import Sequence
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api import scope
from api.errors import Clash
from api.inputs import Id, Input, named
from api.listing import Filters, by_id
from api.schema import CONFLICT
from api.views import Resource
from assessment import evidence, grade_history
from assessment.errors import Conflict, ScaleChanged
from assessment.grade_history import MAX_COMMENT_LENGTH
from assessment.models import Grade, Person, ReleasedGrade
from scoring.breakdown import Line
from scoring.grader import Cause, Reason, Verdict
from scoring.question import MAX_ITEMS, Question
from scoring.scale import format_score


class SpanSerializer(serializers.Serializer[Any]):
    start = serializers.IntegerField(help_text="In Unicode code points of the answer, from 0.")
    end = serializers.IntegerField(help_text="The first one after the span.")


class EvidenceSerializer(serializers.Serializer[Any]):
    index = serializers.IntegerField(help_text="Its place in the grade's rubric, from 0.")
    text = serializers.CharField(help_text="The idea or misconception, in the rubric's words.")
    span = SpanSerializer()


class MisconceptionFoundSerializer(EvidenceSerializer):
    id = serializers.CharField(help_text="The same in every rubric version that has it.")
    deduction = serializers.FloatField(
        source="worth", help_text="What the rubric takes off for it. See `adjustments`."
    )


class IdeaVerdictSerializer(EvidenceSerializer):
    id = serializers.CharField(help_text="The same in every rubric version that has the idea.")
    verdict = serializers.ChoiceField([verdict.value for verdict in Verdict])
    span = SpanSerializer(allow_null=True, help_text="The words that decide the verdict.")
    points = serializers.FloatField(
        allow_null=True, help_text="What it earned. Null where the score is no sum of points."
    )


class AdjustmentSerializer(serializers.Serializer[Any]):
    cause = serializers.ChoiceField([cause.value for cause in Cause])
    explanation = serializers.CharField()
    points = serializers.FloatField(help_text="With the ideas' points, these add up to the score.")


class TraitMarkSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(help_text="The same in every rubric version that has the trait.")
    score = serializers.FloatField()


class TraitScoreSerializer(TraitMarkSerializer):
    name = serializers.CharField(help_text="As the grade's own rubric version has it.")
    max_score = serializers.FloatField()


class GradeSerializer(serializers.ModelSerializer[Grade]):
    traits = serializers.ListField(
        child=serializers.FloatField(),
        help_text="A score for each trait, in the order of the grade's own rubric version.",
    )
    trait_scores = serializers.SerializerMethodField()
    is_mark = serializers.BooleanField(help_text="A teacher gave it.")
    marker = serializers.CharField(allow_null=True, help_text="That teacher's name.")
    comment = serializers.CharField()
    extra_credit = serializers.FloatField(
        help_text="A teacher's. It is not part of `score`, and is added to it in totals."
    )
    is_carried = serializers.BooleanField(
        help_text="A mark that its marker's earlier ticks give with a newer rubric's points."
    )
    far_off_chance = serializers.FloatField(
        allow_null=True, help_text="The grader's own estimate that a mark would be far from it."
    )
    held = serializers.BooleanField(help_text="The score is a guess, and a teacher must decide.")
    reasons = serializers.ListField(
        child=serializers.ChoiceField([reason.value for reason in Reason])
    )
    released = serializers.BooleanField(
        source="was_released",
        help_text="A release made it final. A later one may have replaced it.",
    )
    rubric_version = serializers.IntegerField(source="rubric.number")
    judge_revision = serializers.CharField(
        help_text="Of the judge that gave it. Empty in a mark, and in a grade of release 0.1."
    )
    ideas_found = serializers.SerializerMethodField()
    misconceptions_found = serializers.SerializerMethodField()
    verdicts = serializers.SerializerMethodField()
    adjustments = serializers.SerializerMethodField()

    class Meta:
        model = Grade
        fields = [
            "id",
            "submission",
            "score",
            "max_score",
            "extra_credit",
            "traits",
            "trait_scores",
            "is_mark",
            "is_carried",
            "marker",
            "comment",
            "raw_score",
            "confidence",
            "far_off_chance",
            "held",
            "reasons",
            "ideas_found",
            "misconceptions_found",
            "verdicts",
            "adjustments",
            "released",
            "rubric_version",
            "grader",
            "judge_revision",
            "created_at",
        ]

    @extend_schema_field(TraitScoreSerializer(many=True))
    def get_trait_scores(self, grade: Grade) -> Any:
        scores = zip(grade.rubric.definition.traits, grade.traits, strict=True)
        entries = [vars(trait) | {"score": score} for trait, score in scores]
        return TraitScoreSerializer(entries, many=True).data

    @extend_schema_field(EvidenceSerializer(many=True))
    def get_ideas_found(self, grade: Grade) -> Any:
        return EvidenceSerializer(_found(evidence.breakdown_of(grade).ideas), many=True).data

    @extend_schema_field(MisconceptionFoundSerializer(many=True))
    def get_misconceptions_found(self, grade: Grade) -> Any:
        found = _found(evidence.breakdown_of(grade).misconceptions)
        return MisconceptionFoundSerializer(found, many=True).data

    @extend_schema_field(IdeaVerdictSerializer(many=True))
    def get_verdicts(self, grade: Grade) -> Any:
        judged = [_entry(line) for line in evidence.breakdown_of(grade).ideas if line.verdict]
        return IdeaVerdictSerializer(judged, many=True).data

    @extend_schema_field(AdjustmentSerializer(many=True))
    def get_adjustments(self, grade: Grade) -> Any:
        return AdjustmentSerializer(evidence.breakdown_of(grade).adjustments, many=True).data


class NewMark(Input):
    submission = Id()
    score = serializers.FloatField(required=False, help_text="With traits, their sum by default.")
    traits = serializers.ListField(
        child=serializers.FloatField(),
        max_length=MAX_ITEMS,
        default=list,
        help_text="A score for each of the rubric's traits, in order.",
    )
    trait_scores = serializers.ListField(
        child=TraitMarkSerializer(),
        max_length=MAX_ITEMS,
        default=list,
        help_text="In place of `traits`: each trait's id and score, in any order.",
    )
    comment = serializers.CharField(
        max_length=MAX_COMMENT_LENGTH, allow_blank=True, default="", help_text="For the student."
    )
    extra_credit = serializers.FloatField(
        default=0, help_text="Points on top of the score, up to the top score again."
    )
    replaces = Id(allow_null=True, default=None, help_text="The id of the mark that you saw.")
    max_score = serializers.FloatField(
        required=False, help_text="The top score that you marked against, to have it checked."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["traits"] and attrs["trait_scores"]:
            raise serializers.ValidationError({"trait_scores": "Send these or `traits`, not both."})
        scores = attrs["traits"] or [entry["score"] for entry in attrs["trait_scores"]]
        if "score" not in attrs and not scores:
            raise serializers.ValidationError({"score": "Send a score or traits."})
        return {"score": round(sum(scores), 6)} | attrs


class GradeFilters(Filters):
    course = by_id("submission__assignment__question__course")
    question = by_id("submission__assignment__question")
    activity = by_id("submission__assignment__activity")
    assignment = by_id("submission__assignment")
    member = by_id("submission__member")
    submission = by_id("submission")
    is_mark = serializers.BooleanField(required=False)
    held = serializers.BooleanField(required=False)
    released = serializers.BooleanField(source="was_released", required=False)


def readable(person: Person) -> QuerySet[Grade]:
    """With all that `GradeSerializer` reads. Rows share their rubric, which is parsed once."""
    return (
        scope.grades(person)
        .annotate(was_released=Exists(ReleasedGrade.objects.filter(grade=OuterRef("pk"))))
        .select_related("marker", "rationale")
        .prefetch_related("rubric")
    )


class Grades(Resource):
    """Every grade and mark is kept. The one that stands is its submission's `grade`."""

    serializer_class = GradeSerializer
    filters = GradeFilters

    def rows(self) -> QuerySet[Grade]:
        return readable(self.person)

    @extend_schema(
        summary="Mark a submission",
        request=NewMark,
        responses={201: GradeSerializer, 409: CONFLICT},
    )
    def create(self, request: Request) -> Response:
        """If a mark stands, `replaces` must name it. The same mark sent twice is saved once."""
        sent = NewMark.read(request.data)
        submission = named(scope.submissions(self.person), sent, "submission")
        rubric = submission.assignment.question.rubric.definition
        top = rubric.max_score
        if sent.get("max_score", top) != top:
            raise Clash(f"The top score is now {format_score(top)}.", "scale_changed")
        if sent["trait_scores"]:
            sent["traits"] = _in_order(sent["trait_scores"], rubric)
        rubric.check_mark(sent["score"], sent["traits"])
        for scale, score in zip(rubric.scales, sent["traits"] or [sent["score"]], strict=True):
            scale.check_level(score)
        try:
            mark = grade_history.record_mark(
                submission=submission,
                marker=self.person,
                score=sent["score"],
                traits=sent["traits"],
                comment=sent["comment"],
                extra_credit=sent["extra_credit"],
                replaces=sent["replaces"],
                marked_on=rubric,
            )
        except ScaleChanged as error:
            raise Clash(str(error), "scale_changed") from error
        except Conflict as error:
            raise Clash(
                f"Mark {error.newest} stands on this submission. To replace it, send its id as "
                "`replaces`.",
                newest=error.newest,
            ) from error
        return self.saved(mark.pk)


def _in_order(sent: Sequence[dict[str, Any]], rubric: Question) -> list[float]:
    ids = [trait.id for trait in rubric.traits]
    if sorted(entry["id"] for entry in sent) != sorted(ids):
        known = ", ".join(f"{trait.id} ({trait.name})" for trait in rubric.traits) or "none"
        raise serializers.ValidationError(
            {"trait_scores": f"Send one score for each of the rubric's traits: {known}."}
        )
    scores = {entry["id"]: entry["score"] for entry in sent}
    return [scores[trait_id] for trait_id in ids]


def _found(lines: Sequence[Line]) -> list[dict[str, Any]]:
    return [_entry(line) for line in lines if line.verdict == Verdict.SHOWN]


def _entry(line: Line) -> dict[str, Any]:
    return vars(line) | {"index": line.number - 1}
