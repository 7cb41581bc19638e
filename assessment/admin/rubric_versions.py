"""A question's rubric versions: what changed, the way back, and new points for earlier marks."""

import itertools
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.defaultfilters import pluralize

from assessment import new_points, questions, rubric_changes
from assessment.admin.scope import CourseAdmin, person_of
from assessment.errors import Conflict
from assessment.models import Question, ReleasedGrade
from scoring.errors import InputError

PER_PAGE = 20
Admin = CourseAdmin[Question]


def versions(admin: Admin, request: HttpRequest, object_id: str) -> HttpResponse:
    question = admin.find(request, object_id)
    newest_first = question.rubrics.select_related("author").order_by("-number")
    page = Paginator(newest_first, PER_PAGE).get_page(request.GET.get("page"))
    with_one_more = newest_first[page.start_index() - 1 : page.end_index() + 1]
    pairs = itertools.zip_longest(page, list(with_one_more)[1:])
    return admin.page(
        request,
        "assessment/rubric_versions.html",
        title=f"Versions of “{question}”",
        question=question,
        page=page,
        versions=[
            (rubric, rubric_changes.between(older.written, rubric.written) if older else [])
            for rubric, older in pairs
        ],
        may_edit=admin.has_change_permission(request, question),
    )


def restore(admin: Admin, request: HttpRequest, object_id: str, number: int) -> HttpResponse:
    """The page says what would change, and its button does it."""
    question, person = admin.find(request, object_id, to_change=True), person_of(request)
    rubric = get_object_or_404(question.rubrics, number=number)
    context: dict[str, Any] = {}
    try:
        restored = questions.restorable(rubric)
        context = {
            "changes": rubric_changes.between(question.rubric.written, restored),
            "lacks_a_reference": restored.references != rubric.written.references,
        }
        if request.method == "POST":
            saved = questions.restore_rubric(
                rubric=rubric, based_on=_based_on(request), author=person
            )
            messages.success(request, f"{rubric} is in force again, as {saved.rubric}.")
            return after_edit(request, saved)
    except InputError as error:
        context["error"] = f"{rubric} cannot be restored. {error}"
    except Conflict:
        messages.warning(request, "The question was saved meanwhile, so nothing was restored yet.")
        return redirect(request.path)
    return admin.page(
        request,
        "assessment/rubric_restore.html",
        title=f"Restore {rubric} of “{question}”",
        question=question,
        rubric=rubric,
        **context,
    )


def after_edit(request: HttpRequest, question: Question) -> HttpResponse:
    """For an edit that has added a version. Its new points come first, if any mark has the old."""
    if not question.rubric.keeps_scores and new_points.to_carry(question, person_of(request)):
        return redirect("admin:assessment_question_new_points", question.pk)
    return redirect("admin:assessment_question_change", question.pk)


def carry_points(admin: Admin, request: HttpRequest, object_id: str) -> HttpResponse:
    question = admin.find(request, object_id, to_change=True)
    if request.method == "POST":
        return _carry(request, question)
    outdated = new_points.outdated(question, person_of(request))
    carried = sorted(
        (entry for entry in outdated if entry.is_by_ticks),
        key=lambda entry: (not entry.is_lower, str(entry.mark.submission.member)),
    )
    entries = ReleasedGrade.objects.filter(release__assignment__question=question).order_by("pk")
    released = {entry.grade.submission_id: entry.grade for entry in entries.select_related("grade")}
    rubrics = {entry.given.rubric for entry in carried}
    return admin.page(
        request,
        "assessment/new_points.html",
        title=f"New points for the marks of “{question}”",
        question=question,
        rows=[(entry, released.get(entry.mark.submission_id)) for entry in carried],
        lower=sum(entry.is_lower for entry in carried),
        released=sum(entry.mark.submission_id in released for entry in carried),
        typed=[entry.mark for entry in outdated if not entry.is_by_ticks],
        unseen=[
            idea
            for idea in question.rubric.definition.ideas
            if any(idea.id not in {old.id for old in r.definition.ideas} for r in rubrics)
        ],
    )


def _carry(request: HttpRequest, question: Question) -> HttpResponse:
    seen = {int(pk) for pk in request.POST.get("seen", "").split() if _is_id(pk)}
    try:
        marks = new_points.carry(
            question=question, by=person_of(request), seen=seen, based_on=_based_on(request)
        )
    except Conflict as error:
        messages.warning(request, str(error))
        return redirect(request.path)
    if marks:
        count = f"{len(marks)} mark{pluralize(len(marks), ' has,s have')}"
        messages.success(request, f"{count} the new points. No released grade has changed.")
    if left := len(seen) - len(marks):
        messages.warning(request, f"{left} had been changed meanwhile, and stayed that way.")
    return redirect("admin:assessment_question_change", question.pk)


def _based_on(request: HttpRequest) -> int:
    posted = request.POST.get("based_on", "")
    return int(posted) if _is_id(posted) else 0


def _is_id(posted: str) -> bool:
    return posted.isdecimal() and len(posted) < 19
