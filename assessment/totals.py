"""Adds up each student's released grades in an activity."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.db import transaction
from django.db.models import Max, QuerySet

from assessment import activities, dates
from assessment.models import Activity, Member, Person, ReleasedGrade, Total, TotalPart


class Part(NamedTuple):
    """A released grade, without the cost of a model instance."""

    released_id: int
    submission_id: int
    score: float
    max_score: float


@dataclass(frozen=True)
class Sum:
    """What one student's released grades come to now."""

    parts: dict[int, Part]  # by the question's number, from 1
    question_count: int
    max_score: float
    is_waiting: bool  # for the release of a question that they have answered
    is_new: bool  # it differs from their last total
    zeros_released: int  # how many unanswered questions their last total counted as zero

    @property
    def score(self) -> float:
        return min(round(sum(part.score for part in self.parts.values()), 6), self.max_score)

    @property
    def adds_a_zero(self) -> bool:
        return self.question_count - len(self.parts) > self.zeros_released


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
    columns = ("pk", "grade__submission", "grade__score", "grade__max_score")
    released = {
        (member, assignment): Part(*fields)
        for member, assignment, *fields in entries.values_list(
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
        parts, max_score, is_waiting = {}, 0.0, False
        for number, assignment in enumerate(asked, 1):
            if part := released.get((member, assignment.pk)):
                parts[number] = part
                max_score += part.max_score
            else:
                max_score += assignment.question.rubric.definition.max_score
                is_waiting = is_waiting or (member, assignment.pk) in answered
        last, max_score = last_totals.get(member), round(max_score, 6)
        released_ids = {part.released_id for part in parts.values()}
        is_same = last and last.max_score == max_score and summed[member] == released_ids
        found[member] = Sum(
            parts=parts,
            question_count=len(asked),
            max_score=max_score,
            is_waiting=is_waiting,
            is_new=bool(parts) and not is_same,
            zeros_released=last.question_count - len(summed[member]) if last else 0,
        )
    return found


@transaction.atomic
def record(
    *, activity: Activity, members: Collection[int], by: Person | None, closes: bool | None = None
) -> list[Total]:
    """Store a total for each of these students whose answers have all been released.

    An unanswered question counts as zero, which must wait while the student may yet answer it. The
    wait ends when the work closes, or when a teacher releases the whole activity. Only such a
    release says whether it `closes` the work.
    """
    lock(activity)
    excused = set(activity.extensions.filter(excused=True).values_list("member", flat=True))
    own_dates = dates.dates_of(activity, members)
    ready = {
        member: added
        for member, added in sums(activity, members).items()
        if added.is_new and not added.is_waiting and member not in excused
        if not added.adds_a_zero or closes is not None or own_dates[member].has_closed
    }
    made = Total.objects.bulk_create(
        Total(
            activity=activity,
            member_id=member,
            score=added.score,
            max_score=added.max_score,
            question_count=added.question_count,
            submission_id=max(part.submission_id for part in added.parts.values()),
            released_by=by,
            closes=closes,
        )
        for member, added in ready.items()
    )
    TotalPart.objects.bulk_create(
        TotalPart(total=total, released_id=part.released_id, number=number)
        for total in made
        for number, part in ready[total.member_id].parts.items()
    )
    return made


def lock(activity: Activity) -> None:
    """Releases of its questions take turns, so that each total sees the grades before it."""
    Activity.objects.select_for_update(no_key=True).get(pk=activity.pk)
