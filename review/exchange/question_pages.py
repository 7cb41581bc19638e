"""The pages that import and export a course's questions."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from assessment.admin.scope import person_of
from assessment.models import Course
from review.exchange import pages, parcel, question_transfer
from review.exchange.forms import QuestionUpload
from scoring.errors import InputError
from scoring.question import Question
from scoring.question_file import Bank, Found, read_bank

WRITERS = {
    "yaml": (question_transfer.as_yaml, "application/yaml"),
    "json": (question_transfer.as_json, "application/json"),
}


def import_view(request: HttpRequest, pk: int) -> HttpResponse:
    course = pages.own_course(request, pk)
    form, fault = QuestionUpload(), None
    try:
        if parcel.FIELD in request.POST:
            return _save(request, course)
        if request.method == "POST":
            form = QuestionUpload(request.POST, request.FILES)
            if form.is_valid():
                bank = read_bank(form.cleaned_data["file"], form.cleaned_data["language"] or "en")
                return _preview(request, course, bank)
    except InputError as error:
        fault = str(error).rstrip(".")
    title = f"Import questions into “{course}”"
    return pages.page(request, "exchange/question_upload.html", title=title, form=form, fault=fault)


@require_safe
def export_view(request: HttpRequest, pk: int, kind: str) -> HttpResponse:
    course = pages.own_course(request, pk)
    if kind not in WRITERS:
        raise Http404
    write, content_type = WRITERS[kind]
    data = write(course).encode()
    return pages.download(data, content_type, title=f"{course} questions", kind=kind)


def _preview(request: HttpRequest, course: Course, bank: Bank) -> HttpResponse:
    new = question_transfer.which_are_new(course, bank.found)
    content: list[Any] = [(one.title, one.question.model_dump(mode="json")) for one in bank.found]
    return pages.page(
        request,
        "exchange/question_preview.html",
        title=f"Preview: questions for “{course}”",
        rows=list(zip(bank.found, new, strict=True)),
        new=sum(new),
        skipped=bank.skipped,
        parcel=parcel.pack(request, content),
    )


def _save(request: HttpRequest, course: Course) -> HttpResponse:
    found = [Found(title, Question.model_validate(one)) for title, one in parcel.unpack(request)]
    added = question_transfer.import_questions(
        course=course, found=found, author=person_of(request)
    )
    if added:
        messages.success(request, f"Questions imported as drafts: {len(added)}.")
    else:
        messages.success(request, "These questions are in the course. None was added twice.")
    return redirect("admin:index")
