"""An assignment's grades as a sheet for Excel: a row per student."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime

from django.db.models import prefetch_related_objects
from django.utils import timezone

from assessment import dates, overview, releases, trust_gate
from assessment.models import Assignment, Grade, Member
from assessment.releases import Standing
from scoring.formats.sheet import COMMENT, EXTRA_CREDIT, GIVEN_BY, TRAITS_OUT_OF, write_rows
from scoring.formats.workbooks.xlsx import write_workbook
from scoring.question import Question
from scoring.scale import format_score

COLUMNS = (
    *("Student", "Status", "Grade", "Out of", GIVEN_BY, "Confidence"),
    *("Released grade", "Released out of", "Attempt", "Submitted", "Answer", COMMENT),
)
LAST_COLUMNS = ("Email", "Student ID")  # after the traits, which keep their places
LATE = "Submitted late"
RARE_COLUMNS = (TRAITS_OUT_OF, LATE, EXTRA_CREDIT)  # left out unless a row has them

Cell = str | float | datetime | None
Table = tuple[list[str], list[dict[str, Cell]]]  # the columns, and a row for each student


def as_csv(assignment: Assignment) -> bytes:
    return csv_of(_table(assignment))


def as_xlsx(assignment: Assignment) -> bytes:
    return xlsx_of(_table(assignment))


def csv_of(table: Table) -> bytes:
    """Without the byte-order mark, Excel takes UTF-8 for the local code page."""
    columns, rows = table
    texts = ({column: _text(cell) for column, cell in row.items()} for row in rows)
    return write_rows(columns, texts).encode("utf-8-sig")


def xlsx_of(table: Table) -> bytes:
    columns, rows = table
    return write_workbook(
        "Grades", columns, ([row.get(column) for column in columns] for row in rows)
    )


def _table(assignment: Assignment) -> Table:
    standings = releases.standings(assignment)
    prefetch_related_objects([standing.submission for standing in standings], "answer")
    prefetch_related_objects(
        [standing.grade for standing in standings if standing.grade], "rationale", "rubric"
    )
    blind = set(assignment.submissions.filter(trust_gate.BLIND))
    question = assignment.question.rubric.definition
    grades = [entry.grade for entry in standings if entry.grade and entry.submission not in blind]
    traits = _trait_columns(question, grades)
    rows = [
        _row(replace(standing, grade=None, released=None)) | {"Status": "Hidden for a blind sample"}
        if standing.submission in blind
        else _row(standing) | _trait_cells(standing.grade, question, traits)
        for standing in standings
    ]
    late = dates.late_ids(assignment.submissions.all())
    for row, standing in zip(rows, standings, strict=True):
        if standing.submission.pk in late:
            row[LATE] = "Yes"
    rows += [
        who(member) | {"Status": "Not answered"} for member in overview.not_answered(assignment)
    ]
    columns = [*COLUMNS, *traits.values(), *LAST_COLUMNS]
    columns += [rare for rare in RARE_COLUMNS if any(rare in row for row in rows)]
    return columns, sorted(rows, key=lambda row: str(row["Student"]).casefold())


def who(member: Member) -> dict[str, Cell]:
    person = member.person
    return {"Student": str(member), "Email": person.email, "Student ID": person.student_id}


def _row(standing: Standing) -> dict[str, Cell]:
    submission, grade, released = standing.submission, standing.grade, standing.released
    row: dict[str, Cell] = {
        **who(standing.member),
        "Status": "No grade yet",
        "Attempt": submission.attempt,
        "Submitted": timezone.localtime(submission.created_at).replace(tzinfo=None, microsecond=0),
        "Answer": submission.text,
    }
    if released:
        row |= {"Released grade": released.earned, "Released out of": released.max_score}
    if grade:
        row |= {
            "Status": "Provisional" if standing.releasable else "Released",
            "Grade": grade.earned,
            "Out of": grade.max_score,
            GIVEN_BY: "Teacher" if grade.is_mark else "Machine",
            "Confidence": None if grade.confidence is None else round(grade.confidence, 2),
            COMMENT: grade.comment,
        }
        if grade.extra_credit:
            row[EXTRA_CREDIT] = grade.extra_credit
    return row


def _trait_columns(question: Question, grades: Collection[Grade]) -> dict[str, str]:
    """By id: today's traits, and then the removed ones that a grade has, under their last names."""
    fixed = (*COLUMNS, *LAST_COLUMNS, *RARE_COLUMNS)
    columns: dict[str, str] = {}
    for trait in question.traits:
        columns[trait.id] = _unused(trait.name, "trait", [*fixed, *columns.values()])
    for rubric in sorted({grade.rubric for grade in grades}, key=lambda rubric: -rubric.number):
        earlier = rubric.definition
        for trait_id, trait in zip(_ids_today(earlier, question), earlier.traits, strict=True):
            if trait_id not in columns:
                columns[trait_id] = _unused(trait.name, "removed", [*fixed, *columns.values()])
    return columns


def _trait_cells(
    grade: Grade | None, question: Question, columns: Mapping[str, str]
) -> dict[str, Cell]:
    if grade is None:
        return {}
    earlier = grade.rubric.definition
    headings = [columns[trait_id] for trait_id in _ids_today(earlier, question)]
    cells: dict[str, Cell] = dict(zip(headings, grade.traits, strict=True))
    tops_today = {columns[trait.id]: trait.max_score for trait in question.traits}
    tops = dict(zip(headings, (trait.max_score for trait in earlier.traits), strict=True))
    if any(tops_today.get(heading, top) != top for heading, top in tops.items()):
        named = (f"{heading}: {format_score(top)}" for heading, top in tops.items())
        cells[TRAITS_OUT_OF] = " | ".join(named)
    return cells


def _ids_today(earlier: Question, question: Question) -> list[str]:
    """Of each earlier trait, the id of the trait that it has become, or else its own."""
    places = earlier.trait_places(question)
    return [
        trait.id if place is None else question.traits[place].id
        for trait, place in zip(earlier.traits, places, strict=True)
    ]


def _unused(name: str, label: str, taken: Collection[str]) -> str:
    while name.casefold() in map(str.casefold, taken):
        name = f"{name} ({label})"
    return name


def _text(cell: Cell) -> str:
    if cell is None:
        return ""
    return format_score(cell) if isinstance(cell, float) else str(cell)
