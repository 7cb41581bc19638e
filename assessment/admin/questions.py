from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from assessment import grader_versions, jobs, new_points, questions, suggestions, trust_gate
from assessment.admin import authoring, drafting, rubric_versions
from assessment.admin.question_form import QuestionEditor
from assessment.admin.scope import CourseAdmin, OwnFilter, person_of
from assessment.errors import Conflict
from assessment.models import Question
from assessment.models.people import AUTHORING
from scoring.errors import InputError
from scoring.llm import server


@admin.register(Question)
class QuestionAdmin(CourseAdmin[Question]):
    course_path = "course"
    list_display = ["title", "course", "published", "marks_learned"]
    list_filter = [("course", OwnFilter)]
    list_select_related = ["course", "grader"]
    search_fields = ["title"]

    @admin.display(boolean=True, ordering="published_at")
    def published(self, question: Question) -> bool:
        return question.published_at is not None

    def marks_learned(self, question: Question) -> int:
        return question.grader.mark_count if question.grader else 0

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.holds(request, AUTHORING)

    def get_urls(self) -> list[URLPattern]:
        views: dict[str, tuple[str, Callable[..., HttpResponse]]] = {
            "pin": ("pin/", require_POST(self.pin_view)),
            "try": ("try/", require_POST(self._authoring(authoring.start_tryout))),
            "tried": ("try/<int:pk>/", self._authoring(authoring.tryout_result)),
            "draft": ("draft/", self.draft_view),
            "reject": ("reject/", require_POST(self._authoring(authoring.reject_suggestion))),
            "versions": ("versions/", partial(rubric_versions.versions, self)),
            "restore": ("versions/<int:number>/", partial(rubric_versions.restore, self)),
            "new_points": ("new-points/", partial(rubric_versions.carry_points, self)),
        }
        guard = self.admin_site.admin_view
        return [
            path(f"<object_id>/{route}", guard(view), name=f"assessment_question_{name}")
            for name, (route, view) in views.items()
        ] + super().get_urls()

    def _authoring(self, view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
        return lambda request, object_id, **more: view(
            request, self.find(request, object_id, to_change=True), **more
        )

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        return self._edit(request, None)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        question = self.find(request, object_id, to_change=request.method == "POST")
        return self._edit(request, question)

    def draft_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        return drafting.view(self, request, self.find(request, object_id, to_change=True))

    def pin_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        question = self.find(request, object_id, to_change=True)
        chosen = request.POST.get("version", "")
        versions = grader_versions.versions_of(question)
        if "automatic" in request.POST:
            grader_versions.choose_automatically(question=question)
            messages.success(request, "New marks update the grader.")
        else:
            version = get_object_or_404(versions, pk=chosen) if chosen.isdecimal() else None
            grader_versions.choose(question=question, version=version)
            messages.success(
                request,
                f"{version or 'The rubric alone'} now grades this question. New marks do not "
                "replace it until you let them.",
            )
        return redirect("admin:assessment_question_change", question.pk)

    def _edit(self, request: HttpRequest, question: Question | None) -> HttpResponse:
        data = request.POST.copy() if request.method == "POST" else None
        courses = person_of(request).courses(AUTHORING)
        editor = QuestionEditor(data, question, courses, request.GET.get("ready", ""))
        if data:
            try:
                if saved := self._save(request, editor, question):
                    if question and saved.rubric != question.rubric:
                        return rubric_versions.after_edit(request, saved)
                    return redirect("admin:assessment_question_change", saved.pk)
            except InputError as error:
                editor.main.add_error(None, f"Nothing was saved. {error}")
            except Conflict as error:
                editor.main.add_error(None, str(error))
                data["based_on"] = str(error.newest)
        if not data and "course" in request.GET:
            editor.main.initial["course"] = request.GET["course"]
        may_edit = self.has_change_permission(request, question)
        outdated = (
            new_points.to_carry(question, person_of(request)) if question and may_edit else []
        )
        return self.page(
            request,
            "assessment/question.html",
            title=question.title if question else "Write a question",
            editor=editor,
            question=question,
            may_edit=may_edit,
            outdated_marks=len(outdated),
            passed_over=question and grader_versions.passed_over(question),
            is_kept=question and trust_gate.keeps_version(question),
            can_draft=server.configured() is not None,
            suggestions=suggestions.suggestions(question) if question else [],
            versions=grader_versions.versions_of(question) if question else [],
            jobs=jobs.grading_and_learning(question) if question else [],
        )

    @transaction.atomic
    def _save(
        self, request: HttpRequest, editor: QuestionEditor, question: Question | None
    ) -> Question | None:
        definition = editor.definition()
        if definition is None:
            return None
        typed = editor.main.cleaned_data
        shared = {"title": typed["title"], "definition": definition, "author": person_of(request)}
        before = question.rubric if question else None
        was_trusted = question and trust_gate.is_trusted(question)
        if question:
            saved = questions.edit_question(question=question, based_on=typed["based_on"], **shared)
        else:
            saved = questions.create_question_once(course=typed["course"], **shared)
        if saved.rubric != before:
            questions.audit_new_rubric(question=saved)
        if "published" in request.POST:
            questions.set_published(question=saved, published=request.POST["published"] == "yes")
        state = "Students can answer it." if saved.published_at else "It is a draft."
        if saved.archived_at:
            state = "It is archived, and takes no answers."
        messages.success(request, f"“{saved}” is saved. {state}")
        if was_trusted and not trust_gate.is_trusted(saved):
            messages.warning(
                request, "This edit can change scores, so trust has to be earned again."
            )
        if caution := definition.grading_method.caution:
            messages.warning(request, caution)
        if not (definition.references or definition.ideas or saved.grader):
            messages.warning(
                request, "With no references or ideas, answers wait until you have marked some."
            )
        return saved
