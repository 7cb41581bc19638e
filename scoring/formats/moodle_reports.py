"""Moodle keeps answers and marks in two reports. This puts them side by side."""

from dataclasses import replace

from scoring.errors import InputError
from scoring.formats import headings, layouts
from scoring.formats.reports import Kind, kind_of, moodle_marks
from scoring.formats.sheet import Row, Table, column_key
from scoring.formats.summaries import is_label

# Together, these name an attempt.
_WHO = headings.ABOUT_STUDENTS
_WHEN = headings.STARTED


def join_reports(responses: Table, grades: Table) -> Table:
    """The Responses report, with the marks that the Grades report has for the same attempts."""
    if layouts.layout_of(responses).kind != Kind.MOODLE:
        raise InputError(f"{responses.name}: only Moodle’s Responses report takes a second file")
    if kind_of(grades.header) != Kind.MOODLE_GRADES:
        raise InputError(f"{grades.name}: this is not Moodle’s Grades report")
    shared = [name for name in (*_WHO, *_WHEN) if responses.places(name) and grades.places(name)]
    if not set(shared) & set(_WHO):
        raise InputError(f"{grades.name}: no column names the students in both reports")

    def attempt(row: Row) -> tuple[str, ...]:
        return tuple(column_key(row.at(row.table.places(name)[0])) for name in shared)

    marked: dict[tuple[str, ...], Row] = {}
    for row in grades.rows():
        if not _is_average(row) and marked.setdefault(attempt(row), row) is not row:
            earlier = marked[attempt(row)].line
            raise InputError(f"{row.place}: the student and start time are those of row {earlier}")
    places = [column.place for column in moodle_marks(grades.header).values()]
    body = []
    for row in responses.rows():
        if _is_average(row):
            continue
        if attempt(row) not in marked:
            raise InputError(
                f"{row.place}: {grades.name} does not have this attempt. "
                "Download both reports from the same quiz, with the same options"
            )
        cells = map(row.at, range(len(responses.header)))
        body.append((row.line, [*cells, *map(marked[attempt(row)].at, places)]))
    header = [*responses.header, *(grades.header[at] for at in places)]
    return replace(responses, header=header, body=body)


def _is_average(row: Row) -> bool:
    """Moodle ends a report with `Group average` and `Overall average`, which have no start."""
    has_start = any(row.at(place).strip() for name in _WHEN for place in row.table.places(name))
    return is_label(row.at(0)) and not has_start
