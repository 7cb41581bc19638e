"""What a client looks up before it can write: courses, members and assignments."""

from django.db.models import QuerySet
from rest_framework import serializers

from api import scope
from api.listing import Filters, by_id
from api.views import Resource
from assessment.models import Assignment, Course, Member, Role


class CourseSerializer(serializers.ModelSerializer[Course]):
    class Meta:
        model = Course
        fields = ["id", "title", "created_at"]


class Courses(Resource):
    """The courses that you teach."""

    serializer_class = CourseSerializer

    def rows(self) -> QuerySet[Course]:
        return scope.courses(self.person)


class MemberSerializer(serializers.ModelSerializer[Member]):
    name = serializers.CharField(source="person")

    class Meta:
        model = Member
        fields = ["id", "course", "name", "role", "active"]


class MemberFilters(Filters):
    course = by_id("course")
    role = serializers.ChoiceField(Role.choices, required=False)
    active = serializers.BooleanField(required=False)


class Members(Resource):
    """A member is one person in one course."""

    serializer_class = MemberSerializer
    filters = MemberFilters

    def rows(self) -> QuerySet[Member]:
        return scope.members(self.person).select_related("person")


class AssignmentSerializer(serializers.ModelSerializer[Assignment]):
    attempt_limit = serializers.IntegerField(allow_null=True, help_text="Before any extension.")

    class Meta:
        model = Assignment
        fields = [
            "id",
            "question",
            "title",
            "purpose",
            "attempt_limit",
            "counts",
            "scores_shown",
            "hints_shown",
            "due_at",
        ]


class AssignmentFilters(Filters):
    course = by_id("question__course")
    question = by_id("question")


class Assignments(Resource):
    """An assignment is a question as it is set for the class. Answers are submitted to it."""

    serializer_class = AssignmentSerializer
    filters = AssignmentFilters

    def rows(self) -> QuerySet[Assignment]:
        return scope.assignments(self.person)
