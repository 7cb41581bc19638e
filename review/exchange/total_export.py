"""An activity's totals as a sheet for Excel: a row per student, and a column per question."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from assessment.models import Activity
from review import activity_table
from review.activity_table import Row
from review.exchange import grade_export, pages
from review.exchange.grade_export import LAST_COLUMNS, LATE, Cell, Table

TOTAL_COLUMNS = ("Total", "Out of", "Released total", "Released out of")
WRITERS = {
    "csv": (grade_export.csv_of, "text/csv; charset=utf-8"),
    "xlsx": (
        grade_export.xlsx_of,
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ),
}


def export_view(request: HttpRequest, pk: int, kind: str) -> HttpResponse:
    activity = get_object_or_404(Activity, pk=pk)
    pages.own_course(request, activity.course_id)
    if kind not in WRITERS:
        raise Http404
    write, content_type = WRITERS[kind]
    data = write(_table(activity))
    return pages.download(data, content_type, title=f"{activity} totals", kind=kind)


def _table(activity: Activity) -> Table:
    table = activity_table.table_of(activity, activity.course.members.all())
    questions = [f"{number}. {part}" for number, part in enumerate(table.assignments, 1)]
    rows = [_row(row, questions) for row in table.rows]
    rows += [
        grade_export.who(member) | {"Status": "Not answered"}
        for member in activity_table.not_answered(activity)
    ]
    columns = ["Student", "Status", *questions, *TOTAL_COLUMNS, LATE, *LAST_COLUMNS]
    return columns, sorted(rows, key=lambda row: str(row["Student"]).casefold())


def _row(row: Row, questions: list[str]) -> dict[str, Cell]:
    cells = grade_export.who(row.member) | {
        "Status": _status(row),
        LATE: "Yes" if row.is_late else None,
    }
    for heading, entry in zip(questions, row.entries, strict=True):
        if entry and entry.points and not entry.is_blind:
            cells[heading] = entry.points.score
    if row.is_graded and not row.is_blind:
        cells |= {"Total": row.points.score, "Out of": row.points.max_score}
    if row.released and not row.is_blind:
        cells |= {"Released total": row.released.score, "Released out of": row.released.max_score}
    return cells


def _status(row: Row) -> str:
    if row.is_blind:
        return "Hidden for a blind sample"
    if row.is_excused:
        return "Excused"
    if not row.is_graded:
        return "No grade yet"
    return "Released" if row.released and not row.is_ready else "Provisional"
