from typing import Any

import pydantic
from django.db import transaction
from django.db.models import Prefetch, QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api import scope
from api.access import require_instructor
from api.errors import Clash
from api.inputs import Id, Input, named
from api.listing import Filters, by_id
from api.schema import CONFLICT
from api.views import Resource
from assessment import archive, questions
from assessment.errors import Conflict
from assessment.models import Question, RubricVersion
from scoring import question as scoring


class Rubric(scoring.Question):
    """One question, as in a question file."""

    id: str = pydantic.Field("", description="Set by Gradeloop. What you send is ignored.")


@extend_schema_field(Rubric)  # type: ignore[arg-type]
class RubricField(serializers.Field[Any, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> scoring.Question:
        try:
            return scoring.Question.model_validate(
                data | {"id": "new"} if isinstance(data, dict) else data
            )
        except pydantic.ValidationError as error:
            raise serializers.ValidationError(scoring.explain(error)) from error

    def to_representation(self, value: Any) -> Any:
        return value.model_dump(mode="json")


class QuestionSerializer(serializers.ModelSerializer[Question]):
    rubric = RubricField(source="rubric.definition")
    rubric_version = serializers.IntegerField(
        source="rubric.number", help_text="Send it as `based_on` with an edit."
    )

    class Meta:
        model = Question
        fields = [
            "id",
            "course",
            "title",
            "published_at",
            "archived_at",
            "assignments",
            "rubric_version",
            "rubric",
        ]

    def to_representation(self, instance: Any) -> dict[str, Any]:
        instance.rubric = instance.newest[0]  # or the property would make a query for each row
        return super().to_representation(instance)


class NewQuestion(Input):
    course = Id()
    title = serializers.CharField(max_length=200)
    rubric = RubricField(help_text="It needs `prompt` and `max_score`.")
    published = serializers.BooleanField(default=False)


class QuestionEdit(Input):
    title = serializers.CharField(max_length=200, required=False)
    rubric = RubricField(required=False, help_text="It replaces the whole rubric.")
    based_on = Id(required=False, help_text="The `rubric_version` that you edited.")
    published = serializers.BooleanField(required=False)
    archived = serializers.BooleanField(
        required=False, help_text="An archived question takes no answer, and keeps its grades."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "rubric" in attrs and "based_on" not in attrs:
            raise serializers.ValidationError({"based_on": "Send it with a rubric."})
        return attrs


class QuestionFilters(Filters):
    course = by_id("course")
    draft = serializers.BooleanField(source="published_at__isnull", required=False)


class Questions(Resource):
    """A question comes with the rubric that is in force."""

    serializer_class = QuestionSerializer
    filters = QuestionFilters

    def rows(self) -> QuerySet[Question]:
        newest = Prefetch("rubrics", RubricVersion.objects.order_by("-number")[:1], "newest")
        return scope.questions(self.person).prefetch_related(newest, "assignments")

    @extend_schema(
        summary="Write a question", request=NewQuestion, responses={201: QuestionSerializer}
    )
    def create(self, request: Request) -> Response:
        """For instructors. It also makes a practice assignment."""
        sent = NewQuestion.read(request.data)
        course = named(scope.courses(self.person), sent, "course")
        require_instructor(self.person, course.pk)
        with transaction.atomic():
            question = questions.create_question(
                course=course, title=sent["title"], definition=sent["rubric"], author=self.person
            )
            questions.audit_new_rubric(question=question)
            questions.set_published(question=question, published=sent["published"])
        return self.saved(question.pk)

    @extend_schema(
        summary="Edit or publish a question",
        request=QuestionEdit,
        responses={200: QuestionSerializer, 409: CONFLICT},
    )
    def partial_update(self, request: Request, pk: str) -> Response:
        """For instructors. A changed rubric is a new version, and unmarked answers are regraded."""
        question = self.get_object()
        require_instructor(self.person, question.course_id)
        self._edit(question, QuestionEdit.read(request.data))
        return self.saved(question.pk, 200)

    @transaction.atomic
    def _edit(self, question: Question, sent: dict[str, Any]) -> None:
        # What was not sent keeps its value, so that value must not go stale before the save.
        question = Question.objects.select_for_update(no_key=True).get(pk=question.pk)
        before = question.rubric
        try:
            question = questions.edit_question(
                question=question,
                title=sent.get("title", question.title),
                definition=sent.get("rubric", before.definition),
                based_on=sent.get("based_on", before.number),
                author=self.person,
            )
        except Conflict as error:
            raise Clash(
                f"The rubric is at version {error.newest}. To replace that version, send its "
                "number as `based_on`.",
                newest=error.newest,
            ) from error
        if question.rubric != before:
            questions.audit_new_rubric(question=question)
        if "published" in sent:
            questions.set_published(question=question, published=sent["published"])
        if "archived" in sent:
            archive.set_archived(question=question, archived=sent["archived"])
