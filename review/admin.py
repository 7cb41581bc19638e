"""An assignment's grades on their way from marking to the LMS."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from assessment import overview, reach
from assessment.admin.scope import CourseAdmin, OwnFilter, person_of
from assessment.marking_queue import Mode
from assessment.models import Assignment
from lms import roster
from review import grades_page, insight
from review.activity_admin import ActivityAdmin
from review.idea_page import IdeaPage
from review.queue import QueuePage

__all__ = ["ActivityAdmin", "AssignmentAdmin"]

QUEUE_TITLES = {
    Mode.DOUBTFUL: "Marking",
    Mode.CHECK: "Random checks of",
    Mode.BLIND: "Blind marking of",
    Mode.SECOND: "Second marking of",
}


@admin.register(Assignment)
class AssignmentAdmin(CourseAdmin[Assignment]):
    course_path = "question__course"
    list_display = ["title", "activity", "course"]
    list_filter = [("question__course", OwnFilter)]
    list_select_related = ["activity", "question__course"]
    search_fields = ["title"]

    @admin.display(ordering="question__course")
    def course(self, assignment: Assignment) -> str:
        return str(assignment.question.course)

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {}  # the menu lists activities instead

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        """Its settings are on its activity's page."""
        activity = self.find(request, object_id).activity_id
        return redirect("admin:assessment_activity_change", activity)

    def get_urls(self) -> list[URLPattern]:
        views: dict[str, Any] = {
            "mark": self.mark_view,
            "queue": self.queue_view,
            "ideas": self.ideas_view,
            "insight": self.insight_view,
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
        return redirect("admin:assessment_assignment_queue", self.find(request, object_id).pk)

    def roster_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        assignment = self.find(request, object_id)
        roster.ask(course=assignment.question.course)
        return redirect("admin:assessment_assignment_grades", assignment.pk)

    def grades_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        assignment = self.find(request, object_id, to_change=request.method == "POST")
        if request.method == "POST":
            shown = grades_page.act(request, assignment)
            return redirect("admin:assessment_assignment_grades", shown.pk)
        may_release = self.has_change_permission(request, assignment)
        context = grades_page.context(request, assignment)
        return self.page(request, "review/grades.html", may_release=may_release, **context)

    def queue_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        assignment, asked = self.find(request, object_id), request.GET.get("mode")
        queue_page = QueuePage(
            request, assignment, next((mode for mode in Mode if mode == asked), Mode.DOUBTFUL)
        )
        card = queue_page.after_post() if request.method == "POST" else queue_page.next_card()
        if "X-Card" in request.headers:
            return render(request, "review/card.html", card)
        title = f"{QUEUE_TITLES[queue_page.mode]} “{assignment}”"
        return self.page(request, "review/queue.html", title=title, **card)

    def ideas_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        assignment = self.find(request, object_id)
        idea_page = IdeaPage(request, assignment)
        screen = idea_page.after_post() if request.method == "POST" else idea_page.first_screen()
        if "X-Card" in request.headers:
            return render(request, "review/screenful.html", screen)
        title = f"Checking “{assignment}” by idea"
        return self.page(request, "review/ideas.html", title=title, **screen)

    def insight_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        assignment = self.find(request, object_id)
        among = reach.members(person_of(request))
        ideas, misconceptions = insight.of_rubric(assignment, among)
        return self.page(
            request,
            "review/insight.html",
            title=f"The class on “{assignment}”",
            assignment=assignment,
            language=assignment.question.rubric.definition.language,
            ideas=ideas,
            misconceptions=misconceptions,
            attempts=insight.first_and_last(assignment, among),
            silent=overview.not_answered(assignment).filter(pk__in=among),
        )
