"""All that happened to one submission's grade, newest first."""

from dataclasses import dataclass
from datetime import datetime

from assessment import new_points
from assessment.models import ReleasedGrade, Submission


@dataclass(frozen=True)
class Event:
    at: datetime
    what: str
    detail: str = ""


def events(submission: Submission) -> list[Event]:
    found = []
    for grade in submission.grades.select_related("marker", "rubric", "grader"):
        by = (
            (grade.marker or "a teacher") if grade.is_mark else (grade.grader or "the rubric alone")
        )
        what = f"{grade} by {by}"
        if grade.is_carried:
            confirmer = new_points.confirmed_by(grade) or "a teacher"
            what = f"{grade}, by new points for the ticks of {by}, confirmed by {confirmer}"
        found.append(Event(grade.created_at, what, str(grade.rubric)))
    for undone in submission.undone_marks.select_related("marker"):
        found.append(Event(undone.created_at, f"{undone.marker or 'A teacher'} took back {undone}"))
    for appeal in submission.appeals.select_related("grade"):
        found.append(
            Event(appeal.created_at, f"The student appealed {appeal.grade}", appeal.reason)
        )
    released = ReleasedGrade.objects.filter(grade__submission=submission)
    for entry in released.select_related("grade", "release__released_by"):
        release = entry.release
        by_whom = (
            "automatically" if release.automatic else f"by {release.released_by or 'a teacher'}"
        )
        found.append(Event(entry.created_at, f"{entry.grade} released {by_whom}"))
    return sorted(found, key=lambda event: event.at, reverse=True)
