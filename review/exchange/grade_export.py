"""An assignment's grades as a sheet for Excel: a row per student."""

from dataclasses import replace
from datetime import datetime

from django.db.models import prefetch_related_objects
from django.utils import timezone

from assessment import overview, releases, trust_gate
from assessment.models import Assignment, Member
from assessment.releases import Standing
from scoring.formats.sheet import GIVEN_BY, write_rows
from scoring.formats.workbook import write_workbook
from scoring.scale import format_score

COLUMNS = (
    *("Student", "Status", "Grade", "Out of", GIVEN_BY, "Confidence"),
    *("Released grade", "Released out of", "Attempt", "Submitted", "Answer", "Comment"),
)
LAST_COLUMNS = ("Email", "Student ID")  # after the traits, which keep their places

Cell = str | float | datetime | None


def as_csv(assignment: Assignment) -> bytes:
    """Without the byte-order mark, Excel takes UTF-8 for the local code page."""
    columns, rows = _table(assignment)
    texts = ({column: _text(cell) for column, cell in row.items()} for row in rows)
    return write_rows(columns, texts).encode("utf-8-sig")


def as_xlsx(assignment: Assignment) -> bytes:
    columns, rows = _table(assignment)
    return write_workbook(
        "Grades", columns, ([row.get(column) for column in columns] for row in rows)
    )


def _table(assignment: Assignment) -> tuple[list[str], list[dict[str, Cell]]]:
    standings = releases.standings(assignment)
    prefetch_related_objects([standing.submission for standing in standings], "answer")
    prefetch_related_objects(
        [standing.grade for standing in standings if standing.grade], "rationale", "rubric"
    )
    blind = set(assignment.submissions.filter(trust_gate.BLIND))
    rows = [
        _row(replace(standing, grade=None, released=None)) | {"Status": "Hidden for a blind sample"}
        if standing.submission in blind
        else _row(standing)
        for standing in standings
    ]
    rows += [
        _who(member) | {"Status": "Not answered"} for member in overview.not_answered(assignment)
    ]
    traits = [_trait_column(trait.name) for trait in assignment.question.rubric.definition.traits]
    earlier_traits = (column for row in rows for column in row if column not in LAST_COLUMNS)
    columns = dict.fromkeys([*COLUMNS, *traits, *earlier_traits, *LAST_COLUMNS])
    return list(columns), sorted(rows, key=lambda row: str(row["Student"]).casefold())


def _who(member: Member) -> dict[str, Cell]:
    person = member.person
    return {"Student": str(member), "Email": person.email, "Student ID": person.student_id}


def _row(standing: Standing) -> dict[str, Cell]:
    submission, grade, released = standing.submission, standing.grade, standing.released
    row: dict[str, Cell] = {
        **_who(standing.member),
        "Status": "No grade yet",
        "Attempt": submission.attempt,
        "Submitted": timezone.localtime(submission.created_at).replace(tzinfo=None, microsecond=0),
        "Answer": submission.text,
    }
    if released:
        row |= {"Released grade": released.score, "Released out of": released.max_score}
    if grade:
        traits = zip(grade.rubric.definition.traits, grade.traits, strict=True)
        row |= {
            "Status": "Provisional" if standing.releasable else "Released",
            "Grade": grade.score,
            "Out of": grade.max_score,
            GIVEN_BY: "Teacher" if grade.is_mark else "Machine",
            "Confidence": None if grade.confidence is None else round(grade.confidence, 2),
            "Comment": grade.comment,
            **{_trait_column(trait.name): score for trait, score in traits},
        }
    return row


def _trait_column(name: str) -> str:
    is_taken = name.casefold() in map(str.casefold, (*COLUMNS, *LAST_COLUMNS))
    return f"{name} (trait)" if is_taken else name


def _text(cell: Cell) -> str:
    if cell is None:
        return ""
    return format_score(cell) if isinstance(cell, float) else str(cell)
