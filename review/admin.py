"""An assignment's settings, and its grades on their way from marking to the LMS."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.db.models import DateTimeField
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from assessment import marking_queue, overview, releases
from assessment.admin.scope import CourseAdmin, OwnFilter, person_of
from assessment.models import Assignment, Extension, Member, Question, Role
from assessment.models.people import AUTHORING
from lms import roster
from lms.models import Delivery
from robustness import audits

# The admin's own pair of date and time boxes has no labels for a screen reader.
DUE_DATES: Any = {
    DateTimeField: {
        "form_class": forms.DateTimeField,
        "widget": forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
        "label": f"Due date ({settings.TIME_ZONE})",
    }
}


class ExtensionInline(admin.StackedInline[Extension, Assignment]):
    """The assignment's own page decides who may see and change these."""

    model = Extension
    extra = 0
    formfield_overrides = DUE_DATES

    def get_formset(self, request: HttpRequest, obj: Assignment | None = None, **more: Any) -> Any:
        formset = super().get_formset(request, obj, **more)
        students = Member.objects.filter(
            course=obj.question.course if obj else None, role=Role.STUDENT
        )
        field: Any = formset.form.base_fields["member"]
        field.queryset = students.select_related("person").order_by("person__name")
        field.widget.can_change_related = field.widget.can_view_related = False
        field.widget.can_add_related = False
        return formset

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    has_add_permission = has_change_permission = has_delete_permission = has_view_permission


@admin.register(Assignment)
class AssignmentAdmin(CourseAdmin[Assignment]):
    course_path = "question__course"
    list_display = ["title", "question__course", "purpose", "due_at"]
    list_filter = [("question__course", OwnFilter)]
    list_select_related = ["question__course"]
    search_fields = ["title"]
    formfield_overrides = DUE_DATES

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.holds(request, AUTHORING)

    def get_inlines(self, request: HttpRequest, obj: Assignment | None = None) -> Any:
        return [ExtensionInline] if obj else []

    def get_readonly_fields(self, request: HttpRequest, obj: Assignment | None = None) -> list[str]:
        return ["question"] if obj else []

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        own = Question.objects.filter(course__in=person_of(request).courses(AUTHORING))
        return db_field.formfield(queryset=own)

    def get_urls(self) -> list[URLPattern]:
        views: dict[str, Any] = {
            "mark": self.mark_view,
            "grades": self.grades_view,
            "roster": require_POST(self.roster_view),
        }
        return [
            path(
                f"<object_id>/{name}/",
                self.admin_site.admin_view(view),
                name=f"assessment_assignment_{name}",
            )
            for name, view in views.items()
        ] + super().get_urls()

    def mark_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        assignment = self.find(request, object_id)
        if submission := marking_queue.claim_next(assignment=assignment, marker=person_of(request)):
            return redirect("admin:assessment_submission_change", submission.pk)
        messages.info(request, "No answer is left that nobody is marking.")
        return redirect("admin:assessment_assignment_grades", assignment.pk)

    def roster_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        assignment = self.find(request, object_id)
        roster.ask(course=assignment.question.course)
        return redirect("admin:assessment_assignment_grades", assignment.pk)

    def grades_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        assignment = self.find(request, object_id, to_change=request.method == "POST")
        if request.method == "POST":
            seen = {int(part) for part in request.POST.get("seen", "").split() if part.isdecimal()}
            release = releases.release(assignment=assignment, by=person_of(request), grade_ids=seen)
            count = release.entries.count() if release else 0
            messages.success(request, f"Grades released: {count}.")
            if count < len(seen):
                skipped = len(seen) - count
                messages.warning(request, f"Left out, as they changed meanwhile: {skipped}.")
            return redirect(request.path)
        standings = sorted(releases.standings(assignment), key=lambda row: str(row.member))
        ready = [row.grade for row in standings if row.grade and row.releasable]
        sent = {one.member_id: one for one in Delivery.objects.filter(link__assignment=assignment)}
        return self.page(
            request,
            "review/grades.html",
            title=f"Grades for “{assignment}”",
            assignment=assignment,
            to_lms=assignment.is_graded and hasattr(assignment, "link"),
            rows=[(row, sent.get(row.member.pk)) for row in standings],
            undelivered=sum(one.status != Delivery.Status.DELIVERED for one in sent.values()),
            silent=overview.not_answered(assignment),
            ready=ready,
            marks=[grade for grade in ready if grade.is_mark],
            by_machine=sum(not grade.is_mark for grade in ready),
            drops=sum(row.drops for row in standings),
            ungraded=sum(row.grade is None for row in standings),
            failed_audit=audits.stops_release(assignment.question),
            may_release=self.has_change_permission(request, assignment),
        )
