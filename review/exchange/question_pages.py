"""The pages that import and export a course's questions."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from assessment import prompts
from assessment.admin.scope import person_of
from assessment.models import Course
from review.exchange import pages, parcel, question_transfer
from review.exchange.forms import QuestionUpload
from scoring.question import Question
from scoring.question_file import Bank, Found, read_bank

WRITERS = {
    "yaml": (question_transfer.as_yaml, "application/yaml"),
    "json": (question_transfer.as_json, "application/json"),
}


def import_view(request: HttpRequest, pk: int) -> HttpResponse:
    course = pages.own_course(request, pk)
    return pages.import_page(
        request,
        "exchange/question_upload.html",
        QuestionUpload,
        on_file=lambda file, language: _preview(request, course, read_bank(file, language or "en")),
        on_parcel=lambda content: _save(request, course, content),
        title=f"Import questions into “{course}”",
    )


@require_safe
def export_view(request: HttpRequest, pk: int, kind: str) -> HttpResponse:
    course = pages.own_course(request, pk)
    if kind not in WRITERS:
        raise Http404
    write, content_type = WRITERS[kind]
    data = write(course).encode()
    if archive := question_transfer.with_pictures(course, f"questions.{kind}", data):
        data, content_type, kind = archive, "application/zip", "zip"
    return pages.download(data, content_type, title=f"{course} questions", kind=kind)


def _preview(request: HttpRequest, course: Course, bank: Bank) -> HttpResponse:
    new = question_transfer.which_are_new(course, bank.found)
    # They are too large for the parcel, and are dropped again if no question takes them up.
    prompts.store_pictures(uploaded=[picture for entry in bank.found for picture in entry.pictures])
    question_transfer.check_pictures(bank.found)
    content: list[Any] = [
        (entry.title, entry.question.model_dump(mode="json")) for entry in bank.found
    ]
    return pages.page(
        request,
        "exchange/question_preview.html",
        title=f"Preview: questions for “{course}”",
        rows=list(zip(bank.found, new, strict=True)),
        new=sum(new),
        skipped=bank.skipped,
        parcel=parcel.pack(request, content),
    )


def _save(request: HttpRequest, course: Course, content: list[Any]) -> HttpResponse:
    found = [Found(title, Question.model_validate(definition)) for title, definition in content]
    added = question_transfer.import_questions(
        course=course, found=found, author=person_of(request)
    )
    if added:
        pages.say_imported(request, course, f"Questions imported as drafts: {len(added)}.")
    else:
        messages.success(request, "These questions are in the course. None was added twice.")
    return redirect("admin:course", course.pk)
