from django.db.models import QuerySet
from rest_framework import serializers

from api import scope
from api.listing import Filters, by_id
from api.resources.grades import SpanSerializer
from api.views import Resource
from feedback.ladder import Subject
from feedback.model_feedback import passed_text
from feedback.models import GivenHint


class HintSerializer(serializers.ModelSerializer[GivenHint]):
    subject = serializers.ChoiceField([subject.value for subject in Subject])
    index = serializers.IntegerField(
        allow_null=True, help_text="The subject's place in the rubric, from 0."
    )
    rung = serializers.IntegerField(help_text="The higher, the plainer the hint.")
    span = SpanSerializer(allow_null=True, help_text="The part of the answer that it is about.")
    rubric_version = serializers.IntegerField(source="rubric.number")
    resolved = serializers.BooleanField(
        source="outcome.resolved",
        allow_null=True,
        help_text="Whether the next attempt closed the gap, once that is known.",
    )
    unhelpful = serializers.SerializerMethodField(help_text="The student said so.")
    model_feedback = serializers.SerializerMethodField(
        help_text="What a language model wrote to go beside it, if that passed the checks."
    )

    class Meta:
        model = GivenHint
        fields = [
            "id",
            "submission",
            "mark",
            "text",
            "subject",
            "index",
            "rung",
            "span",
            "policy",
            "resolved",
            "unhelpful",
            "model_feedback",
            "rubric_version",
            "created_at",
        ]

    def get_unhelpful(self, hint: GivenHint) -> bool:
        return hasattr(hint, "unhelpful")

    def get_model_feedback(self, hint: GivenHint) -> str:
        return passed_text(getattr(hint, "feedback", None))


class HintFilters(Filters):
    course = by_id("submission__assignment__question__course")
    question = by_id("submission__assignment__question")
    assignment = by_id("submission__assignment")
    member = by_id("submission__member")
    submission = by_id("submission")


class Hints(Resource):
    """A submission gets at most one hint, and so does a teacher's mark on its traits.

    The student may not have seen it yet.
    """

    serializer_class = HintSerializer
    filters = HintFilters

    def rows(self) -> QuerySet[GivenHint]:
        hints = scope.hints(self.person)
        return hints.select_related("outcome", "unhelpful", "feedback").prefetch_related("rubric")
