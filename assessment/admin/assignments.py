from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path

from assessment import overview, releases
from assessment.admin.scope import CourseAdmin, person_of
from assessment.models import Assignment, Question
from assessment.models.people import AUTHORING


@admin.register(Assignment)
class AssignmentAdmin(CourseAdmin[Assignment]):
    course_path = "question__course"
    list_display = ["title", "question__course", "max_attempts"]
    list_filter = [("question__course", admin.RelatedOnlyFieldListFilter)]
    list_select_related = ["question__course"]
    search_fields = ["title"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.holds(request, AUTHORING)

    def get_readonly_fields(self, request: HttpRequest, obj: Assignment | None = None) -> list[str]:
        return ["question"] if obj else []

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        own = Question.objects.filter(course__in=person_of(request).courses(AUTHORING))
        return db_field.formfield(queryset=own)

    def get_urls(self) -> list[URLPattern]:
        views = {"mark": self.mark_view, "grades": self.grades_view}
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
        if submission := overview.next_to_mark(assignment):
            return redirect("admin:assessment_submission_change", submission.pk)
        messages.info(request, "No answer is left to mark.")
        return redirect("admin:assessment_assignment_grades", assignment.pk)

    def grades_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        assignment = self.find(request, object_id, to_change=request.method == "POST")
        if request.method == "POST":
            seen = {int(part) for part in request.POST.get("seen", "").split() if part.isdecimal()}
            release = releases.release(assignment=assignment, by=person_of(request), grade_ids=seen)
            messages.success(
                request, f"Grades released: {release.entries.count() if release else 0}."
            )
            return redirect(request.path)
        standings = sorted(releases.standings(assignment), key=lambda row: str(row.member))
        ready = [row.grade for row in standings if row.grade and row.releasable]
        return self.page(
            request,
            "assessment/grades.html",
            title=f"Grades for “{assignment}”",
            assignment=assignment,
            standings=standings,
            ready=ready,
            by_machine=sum(not grade.is_mark for grade in ready),
            drops=sum(row.drops for row in standings),
            ungraded=sum(row.grade is None for row in standings),
            may_release=self.has_change_permission(request, assignment),
        )
