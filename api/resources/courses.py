"""What a client looks up before it can write: courses and members."""

from django.db.models import QuerySet
from rest_framework import serializers

from api import scope
from api.listing import Filters, by_id
from api.views import Resource
from assessment.models import Course, Member, Role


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
