"""An assignment's settings, and its grades on their way from marking to the LMS."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.db.models import DateTimeField, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from assessment import overview, reach
from assessment.admin.scope import CourseAdmin, OwnFilter, person_of
from assessment.marking_queue import Mode
from assessment.models import Assignment, Extension, Question, Role
from assessment.models.people import AUTHORING
from feedback import hints
from lms import fresh_start, roster
from lms.purposes import AssignmentForm
from review import grades_page, insight
from review.queue import QueuePage

QUEUE_TITLES = {
    Mode.DOUBTFUL: "Marking",
    Mode.BLIND: "Blind marking of",
    Mode.SECOND: "Second marking of",
}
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

    def get_queryset(self, request: HttpRequest) -> QuerySet[Extension]:
        return super().get_queryset(request).filter(member__in=reach.members(person_of(request)))

    def get_formset(self, request: HttpRequest, obj: Assignment | None = None, **more: Any) -> Any:
        formset = super().get_formset(request, obj, **more)
        students = reach.members(person_of(request)).filter(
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
    form = AssignmentForm
    list_display = ["title", "course", "purpose", "due_at"]
    list_filter = [("question__course", OwnFilter)]
    list_select_related = ["question__course"]
    search_fields = ["title"]
    formfield_overrides = DUE_DATES

    @admin.display(ordering="question__course")
    def course(self, assignment: Assignment) -> str:
        return str(assignment.question.course)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.holds(request, AUTHORING)

    def get_inlines(self, request: HttpRequest, obj: Assignment | None = None) -> Any:
        return [ExtensionInline] if obj else []

    def get_readonly_fields(self, request: HttpRequest, obj: Assignment | None = None) -> list[str]:
        if obj is None:
            return []
        return ["question", "purpose"] if obj.ended_at else ["question"]

    def save_model(self, request: HttpRequest, obj: Assignment, form: Any, change: bool) -> None:
        if change and "purpose" in form.changed_data:  # it is set last, by `save_related`
            obj.purpose = form.initial["purpose"]
        were_unseen = change and not Assignment.objects.get(pk=obj.pk).hints_at_once
        super().save_model(request, obj, form, change)
        if were_unseen and obj.hints_hide_score:
            hints.choose_again(assignment=obj)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if change and "purpose" in form.changed_data:
            purpose = form.cleaned_data["purpose"]
            if fresh_start.set_purpose(assignment=form.instance, purpose=purpose) != form.instance:
                self.message_user(
                    request,
                    "The graded work starts afresh. The practice answers stay under the same "
                    "name, with today’s date after it.",
                )

    def response_change(self, request: HttpRequest, obj: Assignment) -> HttpResponse:
        current = Assignment.objects.get(key=obj.key)  # a fresh start has taken over the key
        return super().response_change(request, current)

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        editable = Question.objects.filter(course__in=person_of(request).courses(AUTHORING))
        return db_field.formfield(queryset=editable)

    def get_urls(self) -> list[URLPattern]:
        views: dict[str, Any] = {
            "mark": self.mark_view,
            "queue": self.queue_view,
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
