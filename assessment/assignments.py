"""Setting a question for a class, and what each student is allowed."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from assessment.models import (
    Assignment,
    Extension,
    LmsDueDate,
    Member,
    Question,
    ReleasedGrade,
    Role,
)

# What a copy keeps. Dates belong to one run of a course.
SETTINGS = (
    "purpose",
    "max_attempts",
    "counts",
    "scores_shown",
    "hints_shown",
    "reveal_key_phrases",
)
# An answer that was sent in time may have waited for a busy server. The page waits this long.
GRACE = timedelta(seconds=30)


@dataclass(frozen=True)
class Allowance:
    due_at: datetime | None
    attempts_left: int | None  # none where there is no limit
    closed_by_release: bool = False
    has_ended: bool = False

    @property
    def is_overdue(self) -> bool:
        return bool(self.due_at and self.due_at + GRACE < timezone.now())

    @property
    def closed(self) -> str:
        """Why no answer is taken now, if none is."""
        if self.has_ended:
            return "Your teacher has started this activity afresh. Open it again from your course."
        if self.closed_by_release:
            return "Your grade has been released, so this work is closed."
        if self.due_at and self.is_overdue:
            due = timezone.localtime(self.due_at)
            return (
                f"This was due on {due:%d %B %Y at %H:%M %Z}. Your teacher can give you more time."
            )
        return "You have used all your attempts." if self.attempts_left == 0 else ""


def allowance(*, assignment: Assignment, member: Member, used: int) -> Allowance:
    """`used` is the count of the member's attempts so far."""
    if member.is_staff:
        return Allowance(None, None)
    return allowances(assignment=assignment, used={member.pk: used})[member.pk]


def allowances(*, assignment: Assignment, used: Mapping[int, int]) -> dict[int, Allowance]:
    """For several students. `used` and the result are keyed by the member's id."""
    seats = {"assignment": assignment.pk, "member__in": used}
    from_lms = dict(LmsDueDate.objects.filter(**seats).values_list("member", "due_at"))
    is_limited = from_lms or assignment.due_at or assignment.attempt_limit
    granted = Extension.objects.filter(**seats) if is_limited else ()
    extensions = {extension.member_id: extension for extension in granted}
    closings = _closings(assignment, [member for member, count in used.items() if count])
    found = {}
    for member, count in used.items():
        due_at, limit = from_lms.get(member, assignment.due_at), assignment.attempt_limit
        closed_at = closings.get(member)
        if extension := extensions.get(member):
            due_at = due_at and max(due_at, extension.due_at or due_at)
            limit = limit and limit + extension.extra_attempts
            if closed_at and extension.saved_at and extension.saved_at > closed_at:
                closed_at = None
        found[member] = Allowance(
            due_at=due_at,
            attempts_left=None if limit is None else max(limit - count, 0),
            closed_by_release=closed_at is not None,
            has_ended=assignment.ended_at is not None,
        )
    return found


def _closings(assignment: Assignment, members: list[int]) -> dict[int, datetime]:
    """When the work was closed, for each student whose last release by a teacher closed it."""
    if not assignment.is_graded:
        return {}
    entries = ReleasedGrade.objects.filter(
        release__assignment=assignment, release__automatic=False, member__in=members
    )
    rows = entries.order_by("pk").values_list("member", "release__closes", "created_at")
    newest = {member: at if closes else None for member, closes, at in rows}
    return {member: at for member, at in newest.items() if at}


def note_lms_due_date(*, assignment: Assignment, member: Member, due_at: datetime | None) -> None:
    if due_at:
        assignment.lms_due_dates.update_or_create(member=member, defaults={"due_at": due_at})
    else:
        assignment.lms_due_dates.filter(member=member).delete()


def copy_assignment(*, assignment: Assignment, question: Question, title: str = "") -> Assignment:
    settings = {name: getattr(assignment, name) for name in SETTINGS}
    return Assignment.objects.create(question=question, title=title or assignment.title, **settings)


def must_start_afresh(*, assignment: Assignment, purpose: str) -> bool:
    """Whether the change of purpose would make practice attempts count."""
    attempts = assignment.submissions.filter(member__role__in=(Role.STUDENT, Role.TEST_STUDENT))
    return purpose == Assignment.Purpose.GRADED and not assignment.is_graded and attempts.exists()


@transaction.atomic
def end_and_replace(*, assignment: Assignment) -> Assignment:
    """End the assignment, and return one with its key and settings, and with no answer or date."""
    successor = copy_assignment(assignment=assignment, question=assignment.question)
    assignment.key, successor.key = uuid.uuid4(), assignment.key
    successor.offered = assignment.offered
    assignment.ended_at, assignment.auto_release = timezone.now(), False
    assignment.title = f"{assignment.title[:170]} (until {timezone.localdate():%d %B %Y})"
    assignment.save(update_fields=["key", "ended_at", "auto_release", "title"])
    successor.save(update_fields=["key", "offered"])
    return successor
