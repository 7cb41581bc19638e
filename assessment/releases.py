"""Which grade counts for each student, and making it final."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery

from assessment import overview
from assessment.models import (
    Appeal,
    Assignment,
    Grade,
    Member,
    Person,
    Release,
    ReleasedGrade,
    Role,
    Submission,
)

_FIELDS = ("pk", "submission", "score", "max_score", "is_mark")


@dataclass(frozen=True)
class Candidate:
    """Where one student stands, in numbers only: a large class has thousands of these."""

    member_id: int
    submission_id: int  # the attempt that counts
    grade_id: int | None = None  # none while that attempt is ungraded or held
    released_id: int | None = None
    is_mark: bool = False
    confidence: float | None = None
    told: object = None
    is_ready: bool = False
    drops: bool = False
    appealed: bool = False


@dataclass(frozen=True)
class Standing:
    """The same, with the records."""

    member: Member
    submission: Submission
    grade: Grade | None
    released: Grade | None
    releasable: bool
    drops: bool


def candidates(assignment: Assignment, members: Collection[int] | None = None) -> list[Candidate]:
    """One for each student who has answered, by name."""
    counted = assignment.submissions.filter(overview.COUNTS, member__role=Role.STUDENT)
    entries = ReleasedGrade.objects.filter(release__assignment=assignment).order_by("pk")
    if members is not None:
        counted, entries = counted.filter(member__in=members), entries.filter(member__in=members)
    rows = entries.values_list("member", *(f"grade__{name}" for name in _FIELDS))
    released = {row[0]: row[1:] for row in rows}
    standing = Subquery(Grade.objects.filter(submission=OuterRef("pk")).values("pk")[:1])
    by_name = counted.order_by("member__person__name", "pk")
    order = list(by_name.values_list("member", "pk", standing))
    # Without its text an attempt is never regraded. An erased student is told nothing more.
    textless = dict(counted.filter(answer=None).values_list("pk", "member__person__is_active"))
    usable = Grade.objects.filter(pk__in=counted.values_list(standing), held=False).order_by()
    grades = {row[0]: row for row in usable.values_list(*_FIELDS, "confidence", "rubric")}
    open_appeals = Appeal.objects.filter(submission__assignment=assignment, answered_by=None)
    appealed = set(open_appeals.values_list("submission__member", flat=True))
    rubric = assignment.question.rubrics.latest("number").pk
    found = []
    for member, submission, grade_id in order:
        grade, old = grades.get(grade_id), released.get(member)
        released_id, is_appealed = old[0] if old else None, member in appealed
        # A machine's grade under an earlier rubric has its regrade on the way.
        if not (grade and (grade[4] or grade[6] == rubric or submission in textless)):
            found.append(Candidate(member, submission, None, released_id, appealed=is_appealed))
            continue
        told = _told(*grade[:5])
        found.append(
            Candidate(
                member,
                submission,
                grade_id,
                released_id,
                grade[4],
                grade[5],
                told,
                is_ready=textless.get(submission, True) and (not old or told != _told(*old)),
                drops=bool(old and grade[2] / grade[3] < old[2] / old[3]),
                appealed=is_appealed,
            )
        )
    return found


def ready(assignment: Assignment) -> list[Candidate]:
    return [one for one in candidates(assignment) if one.is_ready]


def standings(assignment: Assignment, members: Collection[int] | None = None) -> list[Standing]:
    own = candidates(assignment, members)
    answers: QuerySet[Submission] = Submission.objects.select_related("member__person")
    submissions = answers.in_bulk([one.submission_id for one in own])
    grades = Grade.objects.in_bulk(
        [pk for one in own for pk in (one.grade_id, one.released_id) if pk]
    )
    return [
        Standing(
            member=submissions[one.submission_id].member,
            submission=submissions[one.submission_id],
            grade=grades.get(one.grade_id),
            released=grades.get(one.released_id),
            releasable=one.is_ready,
            drops=one.drops,
        )
        for one in own
    ]


@transaction.atomic
def release(
    *, assignment: Assignment, by: Person | None, grade_ids: Collection[int] | None = None
) -> Release | None:
    """Release what is new. With `grade_ids`, only those: the ones that the teacher looked at.

    With nobody as `by`, it is an automatic release.
    """
    Assignment.objects.select_for_update(no_key=True).get(pk=assignment.pk)
    seen = {
        _told(*row) for row in Grade.objects.filter(pk__in=grade_ids or ()).values_list(*_FIELDS)
    }
    chosen = [one for one in ready(assignment) if grade_ids is None or one.told in seen]
    if not chosen:
        return None
    record = Release.objects.create(
        assignment=assignment, grader=assignment.question.grader, released_by=by, automatic=not by
    )
    ReleasedGrade.objects.bulk_create(
        ReleasedGrade(release=record, member_id=one.member_id, grade_id=one.grade_id)
        for one in chosen
    )
    return record


def released_grade(*, assignment: Assignment, member: Member) -> Grade | None:
    entry = member.released_grades.filter(release__assignment=assignment).order_by("pk").last()
    return entry.grade if entry else None


def _told(pk: int, submission: int, score: float, max_score: float, is_mark: bool) -> object:
    """What a release tells the student. A regrade to the same score is nothing new."""
    return pk if is_mark else (submission, score, max_score)
