"""Sheets of answers, and importing them without the pages."""

import csv
import io

from assessment import grade_history
from assessment.models import Job
from review.exchange import answer_import, grade_export
from scoring.formats.entries import entries_of, read_sheet
from tests import factories
from tests.exports import upload
from tests.judged import JUDGED, JUDGED_TEXT
from tests.samples import graded_texts


def import_sheet(assignment, text, marker, **options):
    entries = entries_of(read_sheet(upload("sheet.csv", text)))
    return answer_import.import_answers(
        assignment=assignment, entries=entries, with_marks=True, marker=marker, **options
    )


def sheet_of(count):
    """That many students, each with a marked answer."""
    rows = (f'Pupil {n},"{text}",{mark}' for n, (text, mark) in enumerate(graded_texts(count)))
    return "\n".join(["Student,Answer,Score", *rows])


def graded(assignment, by=None, result=JUDGED):
    """An answer with a machine's grade, for which no judge had to run."""
    answer = factories.submission(assignment, JUDGED_TEXT, by)
    grade_history.record_grades(question=assignment.question, results={answer: result})
    answer.jobs.update(status=Job.Status.DONE)
    return answer


def export_with_mark(assignment, score):
    """The assignment's own export, with a teacher's mark typed into every row."""
    rows = list(csv.DictReader(io.StringIO(grade_export.as_csv(assignment).decode("utf-8-sig"))))
    writer = csv.DictWriter(sheet := io.StringIO(), rows[0])
    writer.writeheader()
    writer.writerows(row | {"Grade": score, "Given by": "Teacher"} for row in rows)
    return sheet.getvalue()
