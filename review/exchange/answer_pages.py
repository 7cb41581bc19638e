"""The pages that import an assignment's answers and export its grades."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from assessment.admin.scope import person_of
from assessment.models import Assignment
from review.exchange import answer_import, grade_export, pages, parcel
from review.exchange.forms import AnswerChoice, AnswerUpload
from scoring.answer_file import asks
from scoring.errors import GradeloopError, InputError
from scoring.formats.entries import Entry, Topic, entries_of, read_sheet
from scoring.formats.files import Upload
from scoring.formats.layouts import Kind
from scoring.formats.moodle_reports import join_reports
from scoring.formats.sheet import Table

MAX_ENTRIES = 100_000  # of all the sheet's questions together
MAX_TOPICS = 1000
ROWS_SHOWN = 50
WRITERS = {
    "csv": (grade_export.as_csv, "text/csv; charset=utf-8"),
    "xlsx": (
        grade_export.as_xlsx,
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ),
}


def import_view(request: HttpRequest, pk: int) -> HttpResponse:
    assignment = pages.own_assignment(request, pk)
    return pages.import_page(
        request,
        "exchange/answer_upload.html",
        AnswerUpload,
        on_file=lambda file, grades: _preview(request, assignment, _read(file, grades), None),
        on_parcel=lambda content: _preview(request, assignment, Table(*content), request.POST),
        title=f"Import answers into “{assignment}”",
        assignment=assignment,
    )


@require_safe
def export_view(request: HttpRequest, pk: int, kind: str) -> HttpResponse:
    assignment = pages.own_assignment(request, pk)
    if kind not in WRITERS:
        raise Http404
    write, content_type = WRITERS[kind]
    return pages.download(write(assignment), content_type, title=f"{assignment} grades", kind=kind)


def _read(file: Upload, grades: Upload | None) -> Table:
    table = read_sheet(file)
    return join_reports(table, read_sheet(grades)) if grades else table


def _by_topic(table: Table) -> dict[Topic, list[Entry]]:
    topics: dict[Topic, list[Entry]] = {}
    for entry in entries_of(table, MAX_ENTRIES):
        topics.setdefault(entry.topic, []).append(entry)
    if not topics:
        raise InputError(f"{table.name}: there is no answer below the header")
    if len(topics) > MAX_TOPICS:
        raise InputError(f"{table.name}: it names more than {MAX_TOPICS:,} questions")
    return topics


def _first_choice(assignment: Assignment, topics: Sequence[Topic]) -> dict[str, object]:
    question = assignment.question.rubric.definition
    fits = [
        place for place, topic in enumerate(topics) if len(topics) == 1 or asks(topic, question)
    ]
    return {"topic": fits[0] if len(fits) == 1 else "", "marks": True}


def _preview(
    request: HttpRequest, assignment: Assignment, table: Table, posted: Mapping[str, Any] | None
) -> HttpResponse:
    """Saves instead, if the teacher asks for that and has seen the preview of these choices."""
    by_topic = _by_topic(table)
    topics = list(by_topic)
    choice = AnswerChoice(posted or _first_choice(assignment, topics), topics)
    context: dict[str, Any] = {
        "parcel": parcel.pack(request, (table.name, table.header, table.body))
    }
    if choice.is_valid() and (place := choice.cleaned_data["topic"]) is not None:
        entries, with_marks = by_topic[topics[place]], choice.cleaned_data["marks"]
        shown = f"{place} {with_marks} {assignment.question.rubric.pk}"
        try:
            if request.POST.get("save") == shown:
                return _save(request, assignment, entries, with_marks)
            context |= _findings(assignment, entries, with_marks) | {"shown": shown}
        except GradeloopError as error:
            context["fault"] = str(error).rstrip(".")
    return pages.page(
        request,
        "exchange/answer_preview.html",
        title=f"Preview: answers for “{assignment}”",
        table=table,
        kind=by_topic[topics[0]][0].layout.kind,
        choice=choice,
        several=len(topics) > 1,
        stale="save" in request.POST and "plan" in context,
        **context,
    )


def _findings(assignment: Assignment, entries: Sequence[Entry], with_marks: bool) -> dict[str, Any]:
    question, first = assignment.question.rubric.definition, entries[0]
    plan = answer_import.plan(assignment=assignment, entries=entries, with_marks=with_marks)
    marked = [entry for entry in entries if with_marks and entry.text.strip() and entry.is_marked]
    zeros = sum(
        attempt.adds_mark and not attempt.mark.score for attempt in plan.attempts if attempt.mark
    )
    return {
        "plan": plan,
        "rows": plan.attempts[:ROWS_SHOWN],
        "question": question,
        "other_prompt": "" if asks(first.topic, question) else first.topic.prompt,
        "other_scales": sorted({answer.out_of or 0 for answer in marked} - {0, question.max_score}),
        "doubtful_zeros": zeros if first.layout.kind in (Kind.CANVAS, Kind.GOOGLE) else 0,
        "numbered": first.layout.attempt is not None,
    }


def _save(
    request: HttpRequest, assignment: Assignment, entries: Sequence[Entry], with_marks: bool
) -> HttpResponse:
    done = answer_import.import_answers(
        assignment=assignment, entries=entries, with_marks=with_marks, marker=person_of(request)
    )
    if done.new or done.marks:
        messages.success(request, f"Answers imported: {len(done.new)}. Marks: {done.marks}.")
    else:
        messages.success(request, "These answers are in the assignment. None was added twice.")
    return redirect("admin:assessment_assignment_grades", assignment.pk)
