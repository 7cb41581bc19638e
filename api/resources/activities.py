"""How questions are set for a class, and the totals that come of it."""

from django.db.models import Prefetch, QuerySet
from django.db.models.functions import Coalesce
from rest_framework import serializers

from api import scope
from api.listing import Filters, by_id
from api.views import Resource
from assessment.models import Activity, Assignment, Total, TotalPart


class ActivitySerializer(serializers.ModelSerializer[Activity]):
    assignments: serializers.Field = serializers.PrimaryKeyRelatedField(
        many=True, read_only=True, help_text="One for each question, in the teacher's order."
    )

    class Meta:
        model = Activity
        fields = [
            "id",
            "course",
            "title",
            "purpose",
            "opens_at",
            "due_at",
            "closes_at",
            "assignments",
        ]


class ActivityFilters(Filters):
    course = by_id("course")


class Activities(Resource):
    """An activity has one or more questions, with one total and one gradebook column."""

    serializer_class = ActivitySerializer
    filters = ActivityFilters

    def rows(self) -> QuerySet[Activity]:
        in_order = Prefetch("assignments", Assignment.objects.order_by("position", "pk"))
        return scope.activities(self.person).prefetch_related(in_order)


class AssignmentSerializer(serializers.ModelSerializer[Assignment]):
    purpose = serializers.ChoiceField(Activity.Purpose.choices, source="activity.purpose")
    attempt_limit = serializers.IntegerField(allow_null=True, help_text="Before any extension.")
    opens_at = serializers.DateTimeField(source="activity.opens_at", allow_null=True)
    due_at = serializers.DateTimeField(
        source="deadline",
        allow_null=True,
        help_text="The activity's due date or, with none, the time at which it closes.",
    )
    closes_at = serializers.DateTimeField(source="activity.closes_at", allow_null=True)

    class Meta:
        model = Assignment
        fields = [
            "id",
            "activity",
            "position",
            "question",
            "title",
            "purpose",
            "attempt_limit",
            "counts",
            "scores_shown",
            "hints_shown",
            "model_feedback",
            "opens_at",
            "due_at",
            "closes_at",
            "min_words",
            "max_words",
        ]


class AssignmentFilters(Filters):
    course = by_id("question__course")
    question = by_id("question")
    activity = by_id("activity")


class Assignments(Resource):
    """An assignment is a question as it is set in an activity. Answers are submitted to it."""

    serializer_class = AssignmentSerializer
    filters = AssignmentFilters

    def rows(self) -> QuerySet[Assignment]:
        deadline = Coalesce("activity__due_at", "activity__closes_at")
        return scope.assignments(self.person).select_related("activity").annotate(deadline=deadline)


class TotalSerializer(serializers.ModelSerializer[Total]):
    grades = serializers.SerializerMethodField(
        help_text="Those that it adds up. An unanswered question has none, and counts as zero."
    )

    class Meta:
        model = Total
        fields = ["id", "activity", "member", "score", "max_score", "grades", "created_at"]

    def get_grades(self, total: Total) -> list[int]:
        return [part.released.grade_id for part in total.parts.all()]


class TotalFilters(Filters):
    course = by_id("activity__course")
    activity = by_id("activity")
    member = by_id("member")


class Totals(Resource):
    """Every released total is kept. A member's newest in an activity is their final one."""

    serializer_class = TotalSerializer
    filters = TotalFilters

    def rows(self) -> QuerySet[Total]:
        parts = Prefetch("parts", TotalPart.objects.select_related("released").order_by("number"))
        return scope.totals(self.person).prefetch_related(parts)
