"""How far a student has got with an activity's questions, and their total."""

from dataclasses import dataclass

from assessment import activities
from assessment.models import Assignment, Total
from lms.tokens import Seat


@dataclass(frozen=True)
class Step:
    number: int
    assignment: Assignment
    is_current: bool
    is_answered: bool
    has_draft: bool


@dataclass(frozen=True)
class Outline:
    steps: list[Step]
    total: Total | None  # the last that was released

    @property
    def answered(self) -> int:
        return sum(step.is_answered for step in self.steps)

    @property
    def current(self) -> Step:
        return next(step for step in self.steps if step.is_current)

    @property
    def previous(self) -> Step | None:
        return self._numbered(self.current.number - 1)

    @property
    def following(self) -> Step | None:
        return self._numbered(self.current.number + 1)

    def _numbered(self, number: int) -> Step | None:
        return next((step for step in self.steps if step.number == number), None)


def outline_of(seat: Seat) -> Outline | None:
    """An activity of one question has none."""
    member, activity = seat.member, seat.assignment.activity
    shown = activities.shown_to(member, activity)
    if len(shown) < 2 or seat.assignment not in shown:
        return None
    attempts = member.submissions.filter(assignment__in=shown)
    answered = set(attempts.values_list("assignment", flat=True))
    drafts = member.drafts.filter(assignment__in=shown).exclude(text="")
    drafted = set(drafts.values_list("assignment", flat=True))
    steps = [
        Step(
            number=number,
            assignment=assignment,
            is_current=assignment == seat.assignment,
            is_answered=assignment.pk in answered,
            has_draft=assignment.pk in drafted,
        )
        for number, assignment in enumerate(shown, 1)
    ]
    return Outline(steps, activity.totals.filter(member=member).order_by("pk").last())
