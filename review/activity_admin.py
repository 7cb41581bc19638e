"""An activity's settings: its dates, its questions and their rules, and students' extensions."""

import copy
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.db.models import DateTimeField, QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.text import capfirst

from assessment import activities, questions, reach, totals
from assessment.admin.scope import CourseAdmin, OwnFilter, person_of
from assessment.models import Activity, Assignment, Extension, Question
from assessment.models.people import AUTHORING
from feedback import hints
from lms import fresh_start, grade_service, purposes
from review import totals_page
from review.activity_forms import ActivityForm, AssignmentForm, AssignmentFormSet, ExtensionForm
from review.student_choice import Students


class DateFields:
    """The admin's own pair of date and time boxes has no labels for a screen reader."""

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if not isinstance(db_field, DateTimeField):
            return super().formfield_for_dbfield(db_field, request, **kwargs)  # type: ignore[misc]
        return db_field.formfield(
            widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
            label=f"{capfirst(str(db_field.verbose_name))} ({settings.TIME_ZONE})",
        )


class ActivityInline(admin.StackedInline[Any, Activity]):
    """The activity's own page decides who may see and change these."""

    extra = 0

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    has_add_permission = has_change_permission = has_delete_permission = has_view_permission


class AssignmentInline(ActivityInline):
    model = Assignment
    fk_name = "activity"
    form = AssignmentForm
    formset = AssignmentFormSet
    verbose_name, verbose_name_plural = "question", "questions"
    ordering = ["position", "pk"]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        asked = [assignment.question for assignment in obj.in_order()]
        has_model = any(question.rubric.definition.judge == "llm" for question in asked)
        rules = [name for name in activities.RULES if has_model or name != "model_feedback"]
        if len(asked) == 1:
            return rules
        may_edit = person_of(request).courses(AUTHORING).filter(pk=obj.course_id).exists()
        return ["position", *rules, *(["take_out"] if may_edit else [])]

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_delete_permission = has_add_permission


class ExtensionInline(DateFields, ActivityInline):
    model = Extension
    form = ExtensionForm

    def get_queryset(self, request: HttpRequest) -> QuerySet[Extension]:
        reached = super().get_queryset(request).filter(member__in=reach.members(person_of(request)))
        return reached.select_related("member__person")


@admin.register(Activity)
class ActivityAdmin(DateFields, CourseAdmin[Activity]):
    course_path = "course"
    form = ActivityForm
    list_display = ["title", "course", "purpose", "due_at", "closes_at"]
    list_filter = [("course", OwnFilter)]
    list_select_related = ["course"]
    search_fields = ["title"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.holds(request, AUTHORING)

    def get_inlines(self, request: HttpRequest, obj: Activity | None = None) -> Any:
        return [AssignmentInline, ExtensionInline] if obj else []

    def get_fields(self, request: HttpRequest, obj: Activity | None = None) -> Any:
        if obj is None:
            return ["title", "new_question", "purpose", *activities.DATES]
        if obj.ended_at or not self.has_change_permission(request, obj):
            return ["title", "purpose", *activities.DATES]
        several = ["same_rules"] if obj.assignments.count() > 1 else []
        return ["title", "purpose", "allow_both", *activities.DATES, "new_question", *several]

    def get_readonly_fields(self, request: HttpRequest, obj: Activity | None = None) -> list[str]:
        return ["purpose"] if obj and obj.ended_at else []

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        authored = person_of(request).courses(AUTHORING)
        on_offer = Question.objects.filter(course__in=authored, archived_at=None)
        if obj:
            on_offer = on_offer.filter(course=obj.course_id).exclude(assignments__activity=obj)
        form = super().get_form(request, obj, *args, **kwargs)
        # The declared field is shared between requests.
        field = form.base_fields["new_question"] = copy.deepcopy(form.base_fields["new_question"])
        field.queryset, field.required = on_offer, obj is None
        return form

    def get_formset_kwargs(self, request: HttpRequest, obj: Any, inline: Any, prefix: str) -> Any:
        arguments = super().get_formset_kwargs(request, obj, inline, prefix)
        if isinstance(inline, ExtensionInline):
            arguments["form_kwargs"] = {"students": Students(person_of(request), obj)}
        return arguments

    def save_model(self, request: HttpRequest, obj: Activity, form: Any, change: bool) -> None:
        # Saving locks the activity. Whoever else needs these locks too takes them before that one.
        if added := form.cleaned_data["new_question"]:
            added.lock()
        if change and "purpose" in form.changed_data:
            fresh_start.lock_launches(obj.course)
        if not change:
            obj.course = added.course
        elif "purpose" in form.changed_data:  # it is set last, by `save_related`
            obj.purpose = form.initial["purpose"]
        super().save_model(request, obj, form, change)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        activity, typed = form.instance, form.cleaned_data
        totals.lock(activity)
        before = {assignment.pk: assignment for assignment in activity.in_order()}
        super().save_related(request, form, formsets, change)
        leaving = formsets[0].leaving() if change else []
        is_regrouped = self._regroup(activity, typed["new_question"], leaving)
        new_purpose = typed["purpose"] if change and "purpose" in form.changed_data else None
        _save_rules(activity, before, typed["same_rules"], new_purpose)
        if is_regrouped and activity.totals.exists():
            self.message_user(
                request,
                "The questions have changed. Totals that were released stay as they are until you "
                "release them again.",
            )
        if (
            new_purpose
            and fresh_start.set_purpose(activity=activity, purpose=new_purpose) != activity
        ):
            self.message_user(
                request,
                "The graded work starts afresh. The practice answers stay under the same "
                "name, with today’s date after it.",
            )

    def _regroup(
        self, activity: Activity, added: Question | None, leaving: list[Assignment]
    ) -> bool:
        """Whether a question has come or gone."""
        for assignment in leaving:
            activities.take_out(assignment=assignment)
        staying = activity.in_order()
        activities.put_in_order(staying)
        if len(staying) == 1 and not (added or leaving):
            activity.assignments.update(title=activity.title)
        if added:
            purposes.keep_hints_to_practice(question=added)
            activities.add_question(activity=activity, question=added, position=len(staying) + 1)
            if activity.offered or hasattr(activity, "link"):
                questions.set_published(question=added, published=True)
        return bool(added or leaving)

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **more: Any
    ) -> Any:
        if activity := context["original"]:
            context.update(title=f"Settings of “{activity}”", subtitle=None)
        return super().render_change_form(request, context, *args, **more)

    def response_change(self, request: HttpRequest, obj: Activity) -> HttpResponse:
        current = Activity.objects.get(key=obj.key)  # a fresh start has taken over the key
        if obstacle := grade_service.obstacle(current):
            self.message_user(request, obstacle, "warning")
        return super().response_change(request, current)

    def response_post_save_change(self, request: HttpRequest, obj: Activity) -> Any:
        return redirect("admin:course", obj.course_id)

    response_post_save_add = response_post_save_change

    def get_urls(self) -> list[URLPattern]:
        guard = self.admin_site.admin_view
        return [
            path(f"<object_id>/{name}/", guard(view), name=f"assessment_activity_{name}")
            for name, view in (("grades", self.grades_view), ("students", self.students_view))
        ] + super().get_urls()

    def students_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        """For the search beside an extension's student."""
        students = Students(person_of(request), self.find(request, object_id))
        return JsonResponse(students.search(request.GET.get("q", ""))._asdict())

    def grades_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        activity = self.find(request, object_id, to_change=request.method == "POST")
        if request.method == "POST":
            shown = totals_page.act(request, activity)
            return redirect("admin:assessment_activity_grades", shown.pk)
        may_release = self.has_change_permission(request, activity)
        context = totals_page.context(request, activity)
        return self.page(request, "review/totals.html", may_release=may_release, **context)


def _save_rules(
    activity: Activity, before: dict[int, Assignment], same_rules: bool, new_purpose: str | None
) -> None:
    """What follows from the rules that were typed. `before` has the assignments as they were."""
    assignments = activity.in_order()
    if same_rules:
        shared = {name: getattr(assignments[0], name) for name in activities.SHARED_RULES}
        activity.assignments.update(**shared)
        assignments = activity.in_order()
    for assignment in assignments:
        if not (old := before.get(assignment.pk)):
            continue
        was_left_at_once = old.hints_shown == assignment.hints_shown == Assignment.Hints.AT_ONCE
        if new_purpose == Activity.Purpose.GRADED and was_left_at_once:
            assignment.hints_shown = Assignment.Hints.USUAL  # as in `keep_hints_to_practice`
            assignment.save(update_fields=["hints_shown"])
        hints.follow_settings(assignment=assignment, before=old)
