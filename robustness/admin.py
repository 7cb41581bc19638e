"""The list of audits, each one's report and files, and the administrators' schedule."""

import dataclasses
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.defaultfilters import pluralize
from django.urls import URLPattern, path
from django.utils import formats, timezone
from django.utils.html import format_html
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from assessment import jobs, reach, trust_gate
from assessment.admin.scope import CourseAdmin, OwnFilter, ReadOnlyAdmin, person_of
from assessment.models import Person, Question, Submission
from robustness import audits, briefings, exports, outbox, problems, schedule
from robustness.models import Audit, AuditSchedule, Notice
from scoring.errors import InputError

NOTICES_SHOWN = 10


@admin.register(Audit)
class AuditAdmin(CourseAdmin[Audit]):
    course_path = "question__course"
    changed_by = ()
    list_display = ["question", "course", "result", "answers", "trigger", "finished"]
    list_filter = ["verdict", ("question__course", OwnFilter)]
    list_select_related = ["question__course"]
    change_list_template = "robustness/list.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Audit]:
        return super().get_queryset(request).exclude(finished_at=None)

    @admin.display(ordering="question__course")
    def course(self, audit: Audit) -> str:
        return str(audit.question.course)

    @admin.display(description="verdict", ordering="verdict")
    def result(self, audit: Audit) -> str:
        return format_html(
            '<span class="badge {tone}">{label}</span>', **exports.shown(audit.verdict)
        )

    def answers(self, audit: Audit) -> str:
        return f"{audit.report['answers']} {'made up' if audit.is_quick else 'real'}"

    @admin.display(ordering="finished_at")
    def finished(self, audit: Audit) -> str:
        return formats.date_format(timezone.localtime(audit.finished_at), "j M Y, H:i T")

    def get_urls(self) -> list[URLPattern]:
        guard = self.admin_site.admin_view
        return [
            path("run/<int:pk>/", guard(require_POST(self.run_view)), name="robustness_audit_run"),
            path("<object_id>/report.<kind>", guard(self.file_view), name="robustness_audit_file"),
            *super().get_urls(),
        ]

    def run_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        reachable = Question.objects.filter(course__in=person_of(request).courses())
        jobs.queue_audit(question=get_object_or_404(reachable, pk=pk), trigger=Audit.Trigger.DEMAND)
        messages.success(request, "The audit is queued. It takes a minute or two.")
        return redirect("admin:assessment_question_change", pk)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        audit = self.find(request, object_id)
        question = audit.question
        return self.page(
            request,
            "robustness/audit.html",
            title=f"Audit of “{question}”",
            audit=audit,
            sheet=_sheet(audit, person_of(request)),
            formats=list(exports.FORMATS),
        )

    def file_view(self, request: HttpRequest, object_id: str, kind: str) -> HttpResponse:
        audit = self.find(request, object_id)
        if kind not in exports.FORMATS:
            raise Http404
        write, media_type = exports.FORMATS[kind]
        disposition = content_disposition_header(True, f"audit-{audit.pk}.{kind}")
        return HttpResponse(
            write([_sheet(audit, person_of(request))]).encode(
                "utf-8-sig" if kind == "csv" else "utf-8"
            ),
            content_type=f"{media_type}; charset=utf-8",
            headers={"Content-Disposition": disposition},
        )


@admin.register(AuditSchedule)
class AuditScheduleAdmin(ReadOnlyAdmin[AuditSchedule]):
    change_form_template = "robustness/schedule.html"

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False  # it is reached from the list of audits

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_superuser

    has_view_permission = has_change_permission

    def get_urls(self) -> list[URLPattern]:
        run = self.admin_site.admin_view(require_POST(self.run_view))
        return [path("run/", run, name="robustness_auditschedule_run"), *super().get_urls()]

    def run_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        try:
            count = schedule.run_now()
        except InputError as error:
            messages.warning(request, str(error))
        else:
            begun = f"A round has begun, with {count} question{pluralize(count)}."
            messages.success(request, f"{begun} Its report is mailed when it ends.")
        return redirect("admin:robustness_auditschedule_change", schedule.current().pk)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "hour":
            kwargs["label"] = f"Hour ({settings.TIME_ZONE})"
            kwargs["help_text"] = "From 0 to 23. GRADELOOP_TIME_ZONE sets the site’s time zone."
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        return redirect("admin:robustness_auditschedule_change", schedule.current().pk)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context = {
            "title": "Audit schedule",
            "subtitle": None,
            "show_save_and_continue": False,
            "schedule": schedule.current(),
            "time_zone": settings.TIME_ZONE,
            "recipients": outbox.recipients(),
            "can_mail": bool(settings.EMAIL_HOST),
            "notices": Notice.objects.all()[:NOTICES_SHOWN],
        }
        return super().change_view(request, object_id, extra_context=context)

    def save_model(self, request: HttpRequest, obj: AuditSchedule, form: Any, change: bool) -> None:
        obj.next_run = obj.first_after(timezone.now())
        obj.save(update_fields=[*form.fields, "next_run"])  # a round may be under way


def _sheet(audit: Audit, reader: Person) -> exports.Sheet:
    def version(audited: Audit) -> str:
        return (
            f"{audited.grader}, {str(audited.rubric).lower()}"
            if audited.grader
            else f"{audited.rubric} alone"
        )

    # An example shows an answer with its score, which a blind marker must not have seen.
    answers = Submission.objects.filter(assignment__question=audit.question)
    unseen = answers.filter(trust_gate.BLIND | ~Q(member__in=reach.members(reader)))
    hidden = set() if audit.is_quick else set(unseen.values_list("pk", flat=True))
    since = ""
    if not audit.is_quick and (earlier := audits.standing(audit.question, by=audit.created_at)):
        since = problems.trend(audit.report, earlier.report, briefings.day(earlier.finished_at))
    return exports.Sheet(
        title=audit.question.title,
        grader=version(audit),
        language=audit.rubric.definition.language,
        report=audit.report,
        examples=[
            example for example in audits.examples(audit) if example.subject.key not in hidden
        ],
        is_quick=audit.is_quick,
        trend=[(version(past), past.report) for past in audits.trend(audit)],
        groups=audit.groups if reader.is_superuser else (),
        briefing=dataclasses.asdict(briefings.briefing(audit)),
        since=since,
    )
