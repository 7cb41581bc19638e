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
from scoring.formats.entries import (
    Entry,
    Topic,
    entries_of,
    files_left_out,
    other_traits_left_out,
    read_sheet,
    rows_left_out,
)
from scoring.formats.files import DEFAULT_ENCODING, Upload
from scoring.formats.layouts import Kind
from scoring.formats.moodle_reports import join_reports
from scoring.formats.sheet import Table
from scoring.question import Question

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
        on_file=lambda **fields: _preview(request, assignment, _read(**fields), None),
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


def _read(file: Upload, grades: Upload | None, encoding: str) -> Table:
    encoding = encoding or DEFAULT_ENCODING
    table = read_sheet(file, encoding)
    return join_reports(table, read_sheet(grades, encoding)) if grades else table


def _by_topic(table: Table) -> dict[Topic, list[Entry]]:
    topics: dict[Topic, list[Entry]] = {}
    for entry in entries_of(table, MAX_ENTRIES):
        topics.setdefault(entry.topic, []).append(entry)
    if not topics:
        fault = f"{table.name}: there is no answer below the header"
        raise InputError(". ".join([fault, *rows_left_out(table)]))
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
        entries = by_topic[topics[place]]
        with_marks, zeros = choice.cleaned_data["marks"], choice.cleaned_data["zeros"]
        shown = f"{place} {with_marks} {zeros} {assignment.question.rubric.pk}"
        try:
            if request.POST.get("save") == shown:
                return _save(request, assignment, entries, with_marks, zeros)
            # Counted first, so that the box stays when ticking it shows a fault.
            context["doubtful_zeros"] = with_marks and sum(
                entry.is_doubtful_zero for entry in _written(entries)
            )
            context |= _findings(assignment, entries, with_marks, zeros) | {"shown": shown}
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
        rows_left_out=rows_left_out(table),
        stale="save" in request.POST and "plan" in context,
        **context,
    )


def _written(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.text.strip() and not entry.is_in_a_file]


def _findings(
    assignment: Assignment, entries: Sequence[Entry], with_marks: bool, zeros_are_marks: bool
) -> dict[str, Any]:
    question, first = answer_import.rubric_as_named(assignment, entries), entries[0]
    plan = answer_import.plan(
        assignment=assignment,
        entries=entries,
        with_marks=with_marks,
        zeros_are_marks=zeros_are_marks,
    )
    taken = _written(entries) if with_marks else []
    marked = [
        entry for entry in taken if entry.is_marked(question, zeros_are_marks=zeros_are_marks)
    ]
    return {
        "plan": plan,
        "rows": plan.attempts[:ROWS_SHOWN],
        "question": question,
        "other_prompt": "" if asks(first.topic, question) else first.topic.prompt,
        "other_scales": sorted({answer.out_of or 0 for answer in marked} - {0, question.max_score}),
        "files_left_out": files_left_out(entries),
        "other_traits": other_traits_left_out(
            [entry.row for entry in taken if entry.is_on_other_traits(question)]
        ),
        "by_machine": sum(entry.by_machine for entry in taken),
        "why_no_marks": _why_no_marks(first, question) if with_marks else "",
        "ordered": first.layout.attempt is not None or first.layout.started is not None,
    }


def _why_no_marks(entry: Entry, question: Question) -> str:
    if entry.has_columns_of_marks(question):
        return ""
    if entry.layout.kind == Kind.MOODLE:
        return "Moodle keeps each question’s marks in the Grades report. Upload both reports."
    if entry.layout.kind != Kind.PLAIN:
        return "The report has no marks for this question."
    traits = ", ".join(f"“{trait.name}”" for trait in question.traits)
    return f"The header has no column {traits or '“Score”'}, so no marks were read."


def _save(
    request: HttpRequest,
    assignment: Assignment,
    entries: Sequence[Entry],
    with_marks: bool,
    zeros_are_marks: bool,
) -> HttpResponse:
    done = answer_import.import_answers(
        assignment=assignment,
        entries=entries,
        with_marks=with_marks,
        zeros_are_marks=zeros_are_marks,
        marker=person_of(request),
    )
    if done.new or done.marks:
        messages.success(request, f"Answers imported: {len(done.new)}. Marks: {done.marks}.")
    else:
        messages.success(request, "These answers are in the assignment. None was added twice.")
    return redirect("admin:assessment_assignment_grades", assignment.pk)
