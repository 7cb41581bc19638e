import re
from functools import cached_property
from typing import Any

from django.db import models, transaction
from django.db.models import Case, OuterRef, Prefetch, QuerySet, Subquery, Value, When
from django.db.models.functions import Coalesce
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api import receipts, scope
from api.access import require_instructor
from api.inputs import Id, Input, named
from api.listing import Filters, by_id
from api.resources import grades
from api.schema import CONFLICT
from api.views import Resource
from assessment import dates, jobs, submissions
from assessment.models import Submission
from lms import submission_reports
from scoring.text import MAX_ANSWER_LENGTH

KEY_HEADER = "Idempotency-Key"
KEY_PATTERN = "^[!-~]{1,255}$"
REPLAY_HEADER = "Idempotent-Replayed"


class Status(models.TextChoices):
    PENDING = "pending"
    SCORED = "scored"
    HELD = "held"
    FAILED = "failed"
    MARKED = "marked"


class SubmissionSerializer(serializers.ModelSerializer[Submission]):
    text = serializers.CharField(help_text="Empty once it has been erased.")
    status = serializers.ChoiceField(
        Status.choices, help_text="`held` and `failed` need a teacher."
    )
    grade = serializers.SerializerMethodField(
        help_text="The newest mark or, with none, the newest machine grade."
    )

    late = serializers.SerializerMethodField(help_text="It came after the member's due date.")

    class Meta:
        model = Submission
        fields = [
            "id",
            "assignment",
            "member",
            "attempt",
            "text",
            "status",
            "grade",
            "late",
            "created_at",
        ]

    def get_late(self, submission: Submission) -> bool:
        return submission.pk in self._late

    @cached_property
    def _late(self) -> set[int]:
        """Of the whole page."""
        shown: Any = self.root.instance
        return dates.late_among([shown] if isinstance(shown, Submission) else shown)

    @extend_schema_field(grades.GradeSerializer(allow_null=True))
    def get_grade(self, submission: Any) -> Any:
        return (
            self._grade.to_representation(submission.standing[0]) if submission.standing else None
        )

    @cached_property
    def _grade(self) -> grades.GradeSerializer:
        """One for the whole page, as building its fields takes longer than using them."""
        return grades.GradeSerializer()


class NewSubmission(Input):
    assignment = Id()
    member = Id(help_text="Whose answer it is.")
    text = serializers.CharField(max_length=MAX_ANSWER_LENGTH, trim_whitespace=False)


class SubmissionFilters(Filters):
    course = by_id("assignment__question__course")
    question = by_id("assignment__question")
    activity = by_id("assignment__activity")
    assignment = by_id("assignment")
    member = by_id("member")
    status = serializers.ChoiceField(Status.choices, required=False)


class Submissions(Resource):
    """A submission is one attempt. It comes with the grade that stands."""

    serializer_class = SubmissionSerializer
    filters = SubmissionFilters

    def rows(self) -> QuerySet[Submission]:
        # Grades sort so that the one that stands comes first.
        history = scope.grades(self.person).filter(submission=OuterRef("pk"))
        graded = Case(
            When(is_mark=True, then=Value(Status.MARKED)),
            When(held=True, then=Value(Status.HELD)),
            default=Value(Status.SCORED),
        )
        status = Coalesce(
            Subquery(history.values(status=graded)[:1]),
            Case(
                When(jobs.GRADING_FAILED, then=Value(Status.FAILED)), default=Value(Status.PENDING)
            ),
        )
        return (
            scope.submissions(self.person)
            .annotate(status=status)
            .select_related("answer", "assignment__activity")
            .prefetch_related(Prefetch("grades", grades.readable(self.person)[:1], "standing"))
        )

    @extend_schema(
        summary="Submit an answer",
        request=NewSubmission,
        responses={201: SubmissionSerializer, 409: CONFLICT},
        parameters=[
            OpenApiParameter(
                KEY_HEADER,
                location=OpenApiParameter.HEADER,
                pattern=KEY_PATTERN,
                description="New for each answer, such as a UUID. A retry with the same key "
                "returns the first submission; the same key with another body is refused.",
            ),
            OpenApiParameter(
                REPLAY_HEADER,
                bool,
                location=OpenApiParameter.HEADER,
                response=[201],
                description="Present if the key had been used.",
            ),
        ],
    )
    def create(self, request: Request) -> Response:
        """For instructors, on a member's behalf. The member's dates and attempt limit apply,
        and refuse with 403 `closed`. So do the limits on words, with 400. Grading follows: read
        the submission until its `status` is no longer `pending`.
        """
        sent = NewSubmission.read(request.data)
        assignment = named(scope.assignments(self.person), sent, "assignment")
        require_instructor(self.person, assignment.question.course_id)
        member = named(scope.members(self.person), sent, "member")
        answer: dict[str, Any] = {"assignment": assignment, "member": member, "text": sent["text"]}
        key = request.headers.get(KEY_HEADER)
        if key is not None and not re.fullmatch(KEY_PATTERN, key):
            raise serializers.ValidationError(
                {KEY_HEADER: "Use 1 to 255 ASCII characters, with no spaces."}
            )
        with transaction.atomic():
            if key is None:
                pk, replayed = submissions.submit(**answer).pk, False
            else:
                pk, replayed = receipts.submit_once(sender=self.person, key=key, **answer)
            submission_reports.queue(assignment=assignment, member=member)
        response = self.saved(pk)
        if replayed:
            response[REPLAY_HEADER] = "true"
        return response
