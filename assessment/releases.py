"""Which grade counts for each student, and making it final."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db import transaction

from assessment import overview
from assessment.models import (
    Assignment,
    Grade,
    Member,
    Person,
    Release,
    ReleasedGrade,
    Role,
    Submission,
)


@dataclass(frozen=True)
class Standing:
    """Where one student stands on an assignment."""

    member: Member
    submission: Submission  # the attempt that counts
    grade: Grade | None  # none while that attempt is ungraded or held
    released: Grade | None

    @property
    def releasable(self) -> bool:
        return self.grade is not None and _told(self.grade) != _told(self.released)

    @property
    def drops(self) -> bool:
        return bool(self.grade and self.released and self.grade.share < self.released.share)


def standings(assignment: Assignment) -> list[Standing]:
    """A standing for each student who has answered."""
    entries = ReleasedGrade.objects.filter(release__assignment=assignment).order_by("pk")
    released = {entry.member_id: entry.grade for entry in entries.select_related("grade")}
    counted = (
        assignment.submissions.filter(overview.COUNTS, member__role=Role.STUDENT)
        .select_related("member__person")
        .prefetch_related("grades")
    )
    rubric = assignment.question.rubrics.latest("number")
    found = []
    for submission in counted:
        grade = submission.usable_grade
        if grade and not grade.is_mark and grade.rubric_id != rubric.pk:
            grade = None  # its regrade is on the way
        found.append(
            Standing(submission.member, submission, grade, released.get(submission.member_id))
        )
    return found


@transaction.atomic
def release(
    *, assignment: Assignment, by: Person, grade_ids: Collection[int] | None = None
) -> Release | None:
    """Release what is new. With `grade_ids`, only those: the ones that the teacher looked at."""
    Assignment.objects.select_for_update(no_key=True).get(pk=assignment.pk)
    seen = {_told(grade) for grade in Grade.objects.filter(pk__in=grade_ids or ())}
    entries = [
        ReleasedGrade(member=standing.member, grade=standing.grade)
        for standing in standings(assignment)
        if standing.grade and standing.releasable
        if grade_ids is None or _told(standing.grade) in seen
    ]
    if not entries:
        return None
    record = Release.objects.create(
        assignment=assignment, grader=assignment.question.grader, released_by=by
    )
    for entry in entries:
        entry.release = record
    ReleasedGrade.objects.bulk_create(entries)
    return record


def released_grade(*, assignment: Assignment, member: Member) -> Grade | None:
    entry = member.released_grades.filter(release__assignment=assignment).order_by("pk").last()
    return entry.grade if entry else None


def _told(grade: Grade | None) -> object:
    """What a release tells the student. A regrade to the same score is nothing new."""
    if grade is None or grade.is_mark:
        return grade
    return (grade.submission_id, grade.score, grade.max_score)
