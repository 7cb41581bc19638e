"""Each page says what would go and what would stay, before it does anything."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from assessment import archive
from assessment.admin.scope import person_of
from assessment.models import Activity, Draft, Import, Question, Role
from privacy.removal import imports, questions
from review.exchange import pages
from scoring.errors import InputError


def question_view(request: HttpRequest, pk: int) -> HttpResponse:
    question = get_object_or_404(Question, pk=pk)
    course, action, fault = pages.own_course(request, question.course_id), _action(request), ""
    if action in ("archive", "bring_back"):
        archive.set_archived(question=question, archived=action == "archive")
        state = "archived" if question.archived_at else "back"
        messages.success(request, f"“{question}” is {state}.")
        return redirect("admin:course", course.pk)
    if action == "delete":
        try:
            questions.delete_question(question=question, by=person_of(request))
        except InputError as error:
            fault = f"Nothing was deleted. {error}"
        else:
            messages.success(request, f"“{question}” is deleted.")
            return redirect("admin:course", course.pk)
    set_in = Activity.objects.filter(assignments__question=question, ended_at=None)
    drafts = Draft.objects.filter(assignment__question=question, member__role=Role.STUDENT)
    may_delete = not questions.with_history(Question.objects.filter(pk=pk)).exists()
    return pages.page(
        request,
        "removal/question.html",
        title=f"{'Delete or archive' if may_delete else 'Archive'} “{question}”",
        question=question,
        fault=fault,
        may_delete=may_delete,
        drafts=drafts.exclude(text="").values("member").distinct().count(),
        zeros=archive.zeros_in_totals(question),
        in_lms=set_in.filter(Q(offered=True) | Q(link__isnull=False)),
    )


def course_view(request: HttpRequest, pk: int) -> HttpResponse:
    course, fault = pages.own_course(request, pk), ""
    if _action(request) == "delete":
        try:
            questions.delete_course(course=course, by=person_of(request))
        except InputError as error:
            fault = f"Nothing was deleted. {error}"
        else:
            messages.success(request, f"“{course}” is deleted.")
            return redirect("admin:index")
    return pages.page(
        request,
        "removal/course.html",
        title=f"Delete “{course}”",
        course=course,
        fault=fault,
        question_count=course.questions.count(),
        member_count=course.members.count(),
    )


def import_view(request: HttpRequest, pk: int) -> HttpResponse:
    record = get_object_or_404(Import, pk=pk)
    course, fault = pages.own_course(request, record.course_id), ""
    if _action(request) == "undo":
        try:
            seen = request.POST.get("seen", "")
            done = imports.undo(record=record, seen=seen, by=person_of(request))
        except InputError as error:
            fault = str(error)
        else:
            messages.success(request, f"The import is undone. Deleted: {done.summary}.")
            for kept in done.kept:
                messages.warning(request, f"Kept: {kept.what}. {kept.why}")
            return redirect("admin:course", course.pk)
    return pages.page(
        request,
        "removal/import.html",
        title=f"Undo the import of {record}",
        record=record,
        fault=fault,
        undo=imports.plan(record),
    )


def _action(request: HttpRequest) -> str:
    return request.POST.get("action", "")
