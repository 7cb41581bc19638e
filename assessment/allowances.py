"""Whether a student may answer a question now, and how many more times."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count
from django.utils.translation import gettext

from assessment.dates import Dates, dates_of, extensions_of
from assessment.models import Assignment, Member, ReleasedGrade


@dataclass(frozen=True)
class Allowance:
    dates: Dates
    attempts_left: int | None  # none where there is no limit
    closed_by_release: bool = False
    has_ended: bool = False
    is_archived: bool = False

    @property
    def closed(self) -> str:
        """Why no answer is taken now, if none is. Pages give the dates, in the reader's zone."""
        if self.has_ended:
            return gettext(
                "Your teacher has started this activity afresh. Open it again from your course."
            )
        if self.closed_by_release:
            return gettext("Your grade has been released, so this work is closed.")
        if self.is_archived:
            return gettext("Your teacher has archived this question, so it takes no more answers.")
        if self.dates.is_early:
            return gettext("This work is not open yet.")
        if self.dates.has_closed:
            return gettext("This work has closed. Your teacher can give you more time.")
        return gettext("You have used all your attempts.") if self.attempts_left == 0 else ""


def allowance(*, assignment: Assignment, member: Member, used: int) -> Allowance:
    """`used` is the count of the member's attempts so far."""
    if member.is_staff:
        return Allowance(Dates(), None)
    return _allowances(assignment, {member.pk: used})[member.pk]


def of_students(assignment: Assignment, members: Collection[int]) -> dict[int, Allowance]:
    """By the member's id."""
    attempts = dict(assignment.submissions.values_list("member").annotate(Count("pk")))
    return _allowances(assignment, {member: attempts.get(member, 0) for member in members})


def _allowances(assignment: Assignment, used: Mapping[int, int]) -> dict[int, Allowance]:
    activity = assignment.activity
    extensions = extensions_of(activity, used)
    dates = dates_of(activity, used, extensions)
    closings = _closings(assignment, used) if activity.is_graded else {}
    found = {}
    for member, count in used.items():
        limit, closed_at = assignment.attempt_limit, closings.get(member)
        if extension := extensions.get(member):
            limit = limit and limit + extension.extra_attempts
            if closed_at and extension.saved_at and extension.saved_at > closed_at:
                closed_at = None
        found[member] = Allowance(
            dates=dates[member],
            attempts_left=None if limit is None else max(limit - count, 0),
            closed_by_release=closed_at is not None,
            has_ended=activity.ended_at is not None,
            is_archived=assignment.question.archived_at is not None,
        )
    return found


def _closings(assignment: Assignment, members: Collection[int]) -> dict[int, datetime]:
    """When the work was closed, for each student whose last release by a teacher closed it.

    That is a release of this question, or of the whole activity while the question was in it.
    """
    of_question = ReleasedGrade.objects.filter(
        release__assignment=assignment, release__automatic=False, member__in=members
    ).values_list("created_at", "member", "release__closes")
    whole = assignment.activity.totals.filter(member__in=members, closes__isnull=False)
    if assignment.added_at:
        whole = whole.filter(created_at__gt=assignment.added_at)
    of_activity = whole.values_list("created_at", "member", "closes")
    rows = sorted(of_question.union(of_activity, all=True))
    newest = {member: at if closes else None for at, member, closes in rows}
    return {member: at for member, at in newest.items() if at}
