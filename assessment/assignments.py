"""Setting a question for a class, and what each student is allowed."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from assessment.models import Assignment, Extension, LmsDueDate, Member, Question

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

    @property
    def closed(self) -> str:
        """Why no answer is taken now, if none is."""
        if self.due_at and self.due_at + GRACE < timezone.now():
            due = timezone.localtime(self.due_at)
            return (
                f"This was due on {due:%d %B %Y at %H:%M %Z}. Your teacher can give you more time."
            )
        return "You have used all your attempts." if self.attempts_left == 0 else ""


def allowance(*, assignment: Assignment, member: Member, used: int) -> Allowance:
    """`used` is the count of the member's attempts so far."""
    if member.is_staff:
        return Allowance(None, None)
    seat = {"assignment": assignment.pk, "member": member.pk}
    from_lms = LmsDueDate.objects.filter(**seat).values_list("due_at", flat=True)
    due_at = next(iter(from_lms), assignment.due_at)
    if due_at is None and assignment.attempt_limit is None:
        return Allowance(None, None)
    extension = next(iter(Extension.objects.filter(**seat)), None)
    if due_at and extension and extension.due_at:
        due_at = max(due_at, extension.due_at)
    if assignment.attempt_limit is None:
        return Allowance(due_at, None)
    limit = assignment.attempt_limit + (extension.extra_attempts if extension else 0)
    return Allowance(due_at, max(limit - used, 0))


def note_lms_due_date(*, assignment: Assignment, member: Member, due_at: datetime | None) -> None:
    if due_at:
        assignment.lms_due_dates.update_or_create(member=member, defaults={"due_at": due_at})
    else:
        assignment.lms_due_dates.filter(member=member).delete()


def copy_assignment(*, assignment: Assignment, question: Question) -> Assignment:
    settings = {name: getattr(assignment, name) for name in SETTINGS}
    return Assignment.objects.create(question=question, title=assignment.title, **settings)
