from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api import scope
from api.inputs import Id, Input, named
from api.listing import Filters, by_id
from api.views import Resource
from assessment import jobs
from robustness.findings import Verdict
from robustness.models import Audit


class AuditSerializer(serializers.ModelSerializer[Audit]):
    rubric_version = serializers.IntegerField(source="rubric.number")
    judge_revision = serializers.CharField(help_text="Empty in an audit of release 0.1.")
    is_quick = serializers.BooleanField(help_text="It used made-up answers, for want of real ones.")
    report = serializers.DictField(
        help_text="The figures of the edits and of fairness. It has no student's text or group."
    )

    class Meta:
        model = Audit
        fields = [
            "id",
            "question",
            "verdict",
            "trigger",
            "is_quick",
            "rubric_version",
            "grader",
            "judge_revision",
            "created_at",
            "finished_at",
            "report",
        ]


class NewAudit(Input):
    question = Id()


class QueuedAudit(serializers.Serializer[Any]):
    question = serializers.IntegerField()
    queued_at = serializers.DateTimeField(
        help_text="List the question's audits with this as `since`, until one appears."
    )


class AuditFilters(Filters):
    course = by_id("question__course")
    question = by_id("question")
    verdict = serializers.ChoiceField([verdict.value for verdict in Verdict], required=False)
    since = serializers.DateTimeField(
        source="created_at__gte", required=False, help_text="Begun at this time or later."
    )


class Audits(Resource):
    """An audit attacks a question's grader with edited answers. It appears once it has finished."""

    serializer_class = AuditSerializer
    filters = AuditFilters

    def rows(self) -> QuerySet[Audit]:
        return scope.audits(self.person).prefetch_related("rubric")

    @extend_schema(summary="Start an audit", request=NewAudit, responses={202: QueuedAudit})
    def create(self, request: Request) -> Response:
        """Requests for one question merge until the work begins."""
        question = named(scope.questions(self.person), NewAudit.read(request.data), "question")
        queued = QueuedAudit({"question": question.pk, "queued_at": timezone.now()})
        jobs.queue_audit(question=question, trigger=Audit.Trigger.DEMAND)
        return Response(queued.data, 202)
