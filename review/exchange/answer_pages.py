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
from review.exchange.answer_choice import FIRST_CHOICES, AnswerChoice
from review.exchange.forms import AnswerUpload
from scoring.answer_file import asks
from scoring.errors import GradeloopError, InputError
from scoring.formats.entries import (
    Entry,
    Topic,
    entries_of,
    files_left_out,
    likeliest,
    other_traits_left_out,
    read_for_picking,
    read_sheet,
    rows_left_out,
)
from scoring.formats.files import DEFAULT_ENCODING, Upload
from scoring.formats.moodle_reports import join_reports
from scoring.formats.reports import Kind, kind_of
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
        on_file=lambda **fields: _preview(
            request, assignment, _read(request, **fields), FIRST_CHOICES
        ),
        on_parcel=lambda content: _preview(
            request, assignment, [Table(*fields) for fields in content], request.POST
        ),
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


def _read(request: HttpRequest, file: Upload, grades: Upload | None, encoding: str) -> list[Table]:
    encoding = encoding or DEFAULT_ENCODING
    if grades:
        return [join_reports(read_sheet(file, encoding), read_sheet(grades, encoding))]
    tables = read_for_picking(file, encoding)
    try:
        _pack(request, tables)
    except InputError:  # too much for the preview's form, but it may be in the other worksheets
        return likeliest(tables)
    return tables


def _pack(request: HttpRequest, tables: Sequence[Table]) -> str:
    return parcel.pack(
        request,
        [
            (table.name, table.header, table.body, table.header_line, table.worksheet)
            for table in tables
        ],
    )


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


def _preview(
    request: HttpRequest, assignment: Assignment, tables: Sequence[Table], posted: Mapping[str, Any]
) -> HttpResponse:
    """Saves instead, if the teacher asks for that and has seen the preview of these choices."""
    choice, rubric = AnswerChoice(posted, tables), assignment.question.rubric
    table, entries = choice.table, None
    context: dict[str, Any] = {"parcel": _pack(request, tables)}
    try:
        if table and (kind_of(table.header) or table.picks.text is not None):
            by_topic = _by_topic(table)
            entries = choice.offer_topics(by_topic, rubric.definition)
            context |= {"kind": kind_of(table.header) or Kind.PLAIN}
            context |= {"rows_left_out": rows_left_out(table)}
        if entries and choice.is_valid():
            chosen = choice.cleaned_data
            shown = " ".join(map(str, [*chosen.values(), rubric.pk]))
            options = {
                "with_marks": chosen["marks"],
                "zeros_are_marks": chosen["zeros"],
                "match_by_id": chosen["match"],
            }
            if request.POST.get("save") == shown:
                return _save(request, assignment, entries, options)
            # Counted first, so that the box stays when ticking it shows a fault.
            context["doubtful_zeros"] = chosen["marks"] and sum(
                entry.is_doubtful_zero for entry in entries if entry.is_written
            )
            context["has_ids"] = any(entry.student_id for entry in entries)
            context |= _findings(assignment, entries, **options) | {"shown": shown}
    except GradeloopError as error:
        context["fault"] = str(error).rstrip(".")
    return pages.page(
        request,
        "exchange/answer_preview.html",
        title=f"Preview: answers for “{assignment}”",
        table=table,
        choice=choice,
        stale="save" in request.POST and "plan" in context,
        **context,
    )


def _findings(
    assignment: Assignment,
    entries: Sequence[Entry],
    *,
    with_marks: bool,
    zeros_are_marks: bool,
    match_by_id: bool,
) -> dict[str, Any]:
    question, first = answer_import.rubric_as_named(assignment, entries), entries[0]
    plan = answer_import.plan(
        assignment=assignment,
        entries=entries,
        with_marks=with_marks,
        zeros_are_marks=zeros_are_marks,
        match_by_id=match_by_id,
    )
    taken = [entry for entry in entries if with_marks and entry.is_written]
    marked = [
        entry for entry in taken if entry.is_marked(question, zeros_are_marks=zeros_are_marks)
    ]
    return {
        "plan": plan,
        "rows": sorted(plan.attempts, key=lambda row: not row.match.doubt)[:ROWS_SHOWN],
        "question": question,
        "other_prompt": "" if asks(first.topic, question) else first.topic.prompt,
        "other_scales": sorted({answer.out_of or 0 for answer in marked} - {0, question.max_score}),
        "files_left_out": files_left_out(entries),
        "other_traits": other_traits_left_out(
            [entry.row for entry in taken if entry.is_on_other_traits(question)]
        ),
        "has_no_top": any(answer.out_of is None for answer in marked)
        and first.layout.kind == Kind.MICROSOFT,
        "names_nobody": not any(entry.student_name or entry.student_id for entry in entries),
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
    options: Mapping[str, bool],
) -> HttpResponse:
    done = answer_import.import_answers(
        assignment=assignment, entries=entries, marker=person_of(request), **options
    )
    if done.new or done.marks:
        text = f"Answers imported: {len(done.new)}. Marks: {done.marks}."
        pages.say_imported(request, assignment.question.course, text)
    else:
        messages.success(request, "These answers are in the assignment. None was added twice.")
    return redirect("admin:assessment_assignment_grades", assignment.pk)
