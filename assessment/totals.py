"""Adds up each student's released grades in an activity."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Max, QuerySet

from assessment import activities, dates, languages
from assessment.models import Activity, Assignment, Member, Person, ReleasedGrade, Total, TotalPart
from assessment.models.people import ERASED

DIGITS = 6


class Points(NamedTuple):
    score: float
    max_score: float

    def lowers(self, total: Total | None) -> bool:
        return bool(total and self.score / self.max_score < total.share - 10**-DIGITS)


class Part(NamedTuple):
    """A released grade, without the cost of a model instance."""

    released_id: int
    submission_id: int
    points: Points


@dataclass(frozen=True)
class Sum:
    """What one student's released grades come to now."""

    parts: dict[int, Part]  # by the question's number, from 1
    gaps: list[Assignment]  # the questions with no released grade
    points: Points
    is_waiting: bool  # for the release of a question that they have answered
    last: Total | None
    is_new: bool  # it differs from the last total

    def needs_consent(self, *, has_closed: bool) -> bool:
        """Whether it has a zero that only a release of the whole activity may give."""
        if self.last is None:
            return bool(self.gaps) and not has_closed
        since = (at for gap in self.gaps for at in (gap.added_at, gap.question.published_at))
        return any(at and at > self.last.created_at for at in since)


def counted(grade: Points, assignment: Assignment, *, among: Sequence[Assignment]) -> Points:
    """What a grade adds to a total.

    It may be from before the question's top score changed. Among several questions it then counts
    as the same share of today's, so that the question weighs the same for every student.
    """
    top = _top_score(assignment)
    if len(among) == 1 or top == grade.max_score:
        return grade
    return Points(round(grade.score / grade.max_score * top, DIGITS), top)


def added_up(parts: Collection[Points]) -> Points:
    """Extra credit can lift the score above its top."""
    score, max_score = sum(part.score for part in parts), sum(part.max_score for part in parts)
    return Points(round(score, DIGITS), round(max_score, DIGITS))


def zero(assignment: Assignment) -> Points:
    return Points(0, _top_score(assignment))


def newest(activity: Activity, members: Collection[int] | QuerySet[Member]) -> dict[int, Total]:
    """Each student's final total, by the member's id."""
    latest = activity.totals.filter(member__in=members).values("member").annotate(last=Max("pk"))
    return {total.member_id: total for total in Total.objects.filter(pk__in=latest.values("last"))}


def sums(activity: Activity, members: Collection[int]) -> dict[int, Sum]:
    """By the member's id. A draft question counts only for those who have answered it."""
    assignments = activity.in_order()
    attempts = activities.answers_to(activity).filter(member__in=members)
    answered = set(attempts.values_list("member", "assignment").distinct())
    entries = ReleasedGrade.objects.filter(
        release__assignment__activity=activity, member__in=members
    ).order_by("pk")
    earned = F("grade__score") + F("grade__extra_credit")
    columns = ("pk", "grade__submission", earned, "grade__max_score")
    released = {
        (member, assignment): Part(pk, submission, Points(*points))
        for member, assignment, pk, submission, *points in entries.values_list(
            "member", "release__assignment", *columns
        )
    }
    last_totals = newest(activity, members)
    summed: dict[int, set[int]] = {}
    last_parts = TotalPart.objects.filter(total__in=last_totals.values())
    for member, released_id in last_parts.values_list("total__member", "released"):
        summed.setdefault(member, set()).add(released_id)

    found = {}
    for member in members:
        asked = [
            assignment
            for assignment in assignments
            if assignment.question.published_at or (member, assignment.pk) in answered
        ]
        parts, gaps = {}, []
        for number, assignment in enumerate(asked, 1):
            if part := released.get((member, assignment.pk)):
                points = counted(part.points, assignment, among=assignments)
                parts[number] = part._replace(points=points)
            else:
                gaps.append(assignment)
        points = added_up([*(part.points for part in parts.values()), *map(zero, gaps)])
        last, released_ids = last_totals.get(member), {part.released_id for part in parts.values()}
        is_same = last and summed[member] == released_ids and _comes_to(last, points)
        found[member] = Sum(
            parts=parts,
            gaps=gaps,
            points=points,
            is_waiting=any((member, gap.pk) in answered for gap in gaps),
            last=last,
            is_new=bool(parts) and not is_same,
        )
    return found


def owed(activity: Activity, among: QuerySet[Member]) -> dict[int, Sum]:
    """By the member's id, where every answer is released and no total says so yet."""
    entries = ReleasedGrade.objects.filter(
        release__assignment__activity=activity, member__in=among
    ).exclude(member__person__platform=ERASED)
    excused = activity.extensions.filter(excused=True).values("member")
    members = set(entries.exclude(member__in=excused).values_list("member", flat=True))
    found = sums(activity, members) if members else {}
    return {
        member: added for member, added in found.items() if added.is_new and not added.is_waiting
    }


@transaction.atomic
def record(
    *, activity: Activity, members: Collection[int], by: Person | None, closes: bool | None = None
) -> list[Total]:
    """Store a total for each of these students whose answers have all been released.

    An unanswered question counts as zero. That takes a release of the whole activity, which is the
    only kind that says whether it `closes` the work. Any release may repeat such a zero, or give it
    in a first total once the work has closed. With nobody as `by`, no total is lowered.
    """
    lock(activity)
    own_dates = dates.dates_of(activity, members)
    unrecorded = owed(activity, Member.objects.filter(pk__in=members))
    ready = {
        member: added
        for member in members
        if (added := unrecorded.get(member))
        if closes is not None or not added.needs_consent(has_closed=own_dates[member].has_closed)
        if by or not added.points.lowers(added.last)
    }
    if not ready:
        return []
    first_question = activity.in_order()[0].question
    students = Member.objects.in_bulk(ready)
    made = Total.objects.bulk_create(
        Total(
            activity=activity,
            member_id=member,
            score=added.points.score,
            max_score=added.points.max_score,
            question_count=len(added.parts) + len(added.gaps),
            submission_id=max(part.submission_id for part in added.parts.values()),
            released_by=by,
            closes=closes,
            language=languages.for_student(students[member], first_question),
        )
        for member, added in ready.items()
    )
    TotalPart.objects.bulk_create(
        TotalPart(total=total, released_id=part.released_id, number=number)
        for total in made
        for number, part in ready[total.member_id].parts.items()
    )
    return made


def record_first(*, activity: Activity) -> None:
    """For automatic release: the work may have closed since a student's last grade was released."""
    entries = ReleasedGrade.objects.filter(release__assignment__activity=activity)
    without = entries.exclude(member__in=activity.totals.values("member"))
    if members := set(without.values_list("member", flat=True)):
        record(activity=activity, members=members, by=None)


def lock(activity: Activity) -> None:
    """Releases of its questions take turns, so that each total sees the grades before it."""
    Activity.objects.select_for_update(no_key=True).get(pk=activity.pk)


def _top_score(assignment: Assignment) -> float:
    return assignment.question.rubric.definition.max_score


def _comes_to(total: Total, points: Points) -> bool:
    pairs = zip((total.score, total.max_score), points, strict=True)
    return all(math.isclose(stored, now, abs_tol=10**-DIGITS) for stored, now in pairs)
