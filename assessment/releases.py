"""Which grade counts for each student, and making it final."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery

from assessment import earlier_grades, overview, totals
from assessment.models import (
    Activity,
    Appeal,
    Assignment,
    Grade,
    Member,
    Person,
    Release,
    ReleasedGrade,
    Role,
    Submission,
    Total,
)
from scoring.agreement import release_risk


class _GradeRow(NamedTuple):
    """A grade without the cost of a model instance. The fields are named as in a query."""

    pk: int
    submission_id: int
    score: float
    max_score: float
    is_mark: bool
    confidence: float | None
    far_off_chance: float | None
    rubric_id: int
    extra_credit: float

    @property
    def earned(self) -> float:
        return round(self.score + self.extra_credit, 6)

    @property
    def share(self) -> float:
        return self.earned / self.max_score

    @property
    def told(self) -> object:
        """What a release tells the student. A regrade to the same score is nothing new."""
        return self.pk if self.is_mark else (self.submission_id, self.score, self.max_score)


@dataclass(frozen=True)
class Candidate:
    """Where one student stands, in numbers only: a large class has thousands of these."""

    member_id: int
    submission_id: int  # the attempt that counts
    grade_id: int | None = None  # none while that attempt is ungraded or held
    released_id: int | None = None
    score: float = 0  # with any extra credit
    max_score: float = 0
    is_mark: bool = False
    confidence: float | None = None
    far_off_chance: float | None = None
    told: object = None
    is_ready: bool = False
    drops: bool = False
    appealed: bool = False
    excused: bool = False

    @property
    def is_sure(self) -> bool:
        return release_risk.is_sure(self.confidence, self.far_off_chance)


@dataclass(frozen=True)
class Standing:
    """The same, with the records."""

    member: Member
    submission: Submission
    grade: Grade | None
    released: Grade | None
    releasable: bool
    drops: bool
    excused: bool


def candidates(
    assignment: Assignment, members: Collection[int] | QuerySet[Member] | None = None
) -> list[Candidate]:
    """One for each student who has answered, by name."""
    counted = assignment.submissions.filter(overview.COUNTS, member__role=Role.STUDENT)
    entries = ReleasedGrade.objects.filter(release__assignment=assignment).order_by("pk")
    if members is not None:
        counted, entries = counted.filter(member__in=members), entries.filter(member__in=members)
    rows = entries.values_list("member", *(f"grade__{name}" for name in _GradeRow._fields))
    released = {member: _GradeRow(*fields) for member, *fields in rows}
    standing = Subquery(Grade.objects.filter(submission=OuterRef("pk")).values("pk")[:1])
    by_name = counted.order_by("member__person__name", "pk")
    order = list(by_name.values_list("member", "pk", standing))
    # Without its text an attempt is never regraded. An erased student is told nothing more.
    textless = dict(counted.filter(answer=None).values_list("pk", "member__person__is_active"))
    usable = Grade.objects.filter(pk__in=counted.values_list(standing), held=False).order_by()
    grades = {grade.pk: grade for grade in _rows(usable)}
    open_appeals = Appeal.objects.filter(submission__assignment=assignment, answered_by=None)
    appealed = set(open_appeals.values_list("submission__member", flat=True))
    excuses = assignment.activity.extensions.filter(excused=True)
    excused = set(excuses.values_list("member", flat=True))
    rubric = assignment.question.rubrics.latest("number").pk
    never_regraded = {
        *textless,
        *earlier_grades.kept(assignment.question).values_list("pk", flat=True),
    }
    found = []
    for member, submission, grade_id in order:
        grade, old = grades.get(grade_id), released.get(member)
        released_id, is_appealed = old.pk if old else None, member in appealed
        # A machine's grade under an earlier rubric has its regrade on the way.
        if not (
            grade and (grade.is_mark or grade.rubric_id == rubric or submission in never_regraded)
        ):
            found.append(
                Candidate(
                    member,
                    submission,
                    released_id=released_id,
                    appealed=is_appealed,
                    excused=member in excused,
                )
            )
            continue
        is_new = not old or grade.told != old.told
        found.append(
            Candidate(
                member_id=member,
                submission_id=submission,
                grade_id=grade_id,
                released_id=released_id,
                score=grade.earned,
                max_score=grade.max_score,
                is_mark=grade.is_mark,
                confidence=grade.confidence,
                far_off_chance=grade.far_off_chance,
                told=grade.told,
                is_ready=is_new and textless.get(submission, True) and member not in excused,
                drops=bool(old and grade.share < old.share),
                appealed=is_appealed,
                excused=member in excused,
            )
        )
    return found


def ready(assignment: Assignment) -> list[Candidate]:
    return [candidate for candidate in candidates(assignment) if candidate.is_ready]


def standings(assignment: Assignment, members: Collection[int] | None = None) -> list[Standing]:
    found = candidates(assignment, members)
    answers: QuerySet[Submission] = Submission.objects.select_related("member__person")
    submissions = answers.in_bulk([candidate.submission_id for candidate in found])
    grades = Grade.objects.in_bulk(
        [pk for candidate in found for pk in (candidate.grade_id, candidate.released_id) if pk]
    )
    return [
        Standing(
            member=submissions[candidate.submission_id].member,
            submission=submissions[candidate.submission_id],
            grade=grades.get(candidate.grade_id),
            released=grades.get(candidate.released_id),
            releasable=candidate.is_ready,
            drops=candidate.drops,
            excused=candidate.excused,
        )
        for candidate in found
    ]


@transaction.atomic
def release(
    *,
    assignment: Assignment,
    by: Person | None,
    grade_ids: Collection[int] | None = None,
    may_revise: bool = False,
) -> Release | None:
    """Release what is new. With `grade_ids`, only those: the ones that the teacher looked at.

    A teacher's release closes graded work for those students, unless they `may_revise`. With nobody
    as `by`, it is an automatic release, which closes nothing. The students' totals follow.
    """
    totals.lock(assignment.activity)
    record = _release_grades(assignment, by, grade_ids, may_revise)
    if record:
        members = list(record.entries.order_by("pk").values_list("member", flat=True))
        totals.record(activity=assignment.activity, members=members, by=by)
    return record


class ActivityRelease(NamedTuple):
    grade_count: int
    totals: list[Total]


@transaction.atomic
def release_activity(
    *,
    activity: Activity,
    by: Person,
    grade_ids: Collection[int],
    members: Collection[int],
    may_revise: bool = False,
) -> ActivityRelease:
    """Release the grades that the teacher looked at, of every question, and then the totals.

    For `members`, an unanswered question counts as zero. Graded work closes for each of them who
    gets a total, unless they `may_revise`.
    """
    totals.lock(activity)
    made = [_release_grades(part, by, grade_ids, may_revise) for part in activity.in_order()]
    entries = ReleasedGrade.objects.filter(release__in=[record for record in made if record])
    graded = list(entries.values_list("member", flat=True))
    closes = activity.is_graded and not may_revise
    whole = totals.record(activity=activity, members=members, by=by, closes=closes)
    others = totals.record(activity=activity, members=set(graded) - set(members), by=by)
    return ActivityRelease(len(graded), whole + others)


def _release_grades(
    assignment: Assignment, by: Person | None, grade_ids: Collection[int] | None, may_revise: bool
) -> Release | None:
    Assignment.objects.select_for_update(no_key=True).get(pk=assignment.pk)
    seen = {grade.told for grade in _rows(Grade.objects.filter(pk__in=grade_ids or ()))}
    chosen = [
        candidate for candidate in ready(assignment) if grade_ids is None or candidate.told in seen
    ]
    if not chosen:
        return None
    record = Release.objects.create(
        assignment=assignment,
        grader=assignment.question.grader,
        released_by=by,
        automatic=not by,
        closes=bool(by) and assignment.is_graded and not may_revise,
    )
    ReleasedGrade.objects.bulk_create(
        ReleasedGrade(release=record, member_id=candidate.member_id, grade_id=candidate.grade_id)
        for candidate in chosen
    )
    return record


def released_grades(*, assignment: Assignment, member: Member) -> list[Grade]:
    """Oldest first, so the last is the member's final grade."""
    entries = member.released_grades.filter(release__assignment=assignment).order_by("pk")
    return [entry.grade for entry in entries.select_related("grade")]


def last_releases(assignment: Assignment, members: Collection[int]) -> dict[int, Release]:
    """By the member's id, the release that gave them their final grade."""
    entries = ReleasedGrade.objects.filter(release__assignment=assignment, member__in=members)
    in_order = entries.select_related("release__released_by").order_by("pk")
    return {entry.member_id: entry.release for entry in in_order}


def released_automatically(
    assignment: Assignment, among: QuerySet[Member]
) -> QuerySet[ReleasedGrade]:
    """Newest first. A teacher may have released another grade to the student since."""
    return ReleasedGrade.objects.filter(
        release__assignment=assignment, release__automatic=True, member__in=among
    ).order_by("-pk")


def automatic_totals(among: Collection[Total]) -> set[int]:
    """The ids of those that no teacher released, and that hold an automatically released grade."""
    unattended = Total.objects.filter(pk__in=[total.pk for total in among], released_by=None)
    return set(
        unattended.filter(parts__released__release__automatic=True).values_list("pk", flat=True)
    )


def _rows(grades: QuerySet[Grade]) -> list[_GradeRow]:
    return [_GradeRow(*fields) for fields in grades.values_list(*_GradeRow._fields)]
