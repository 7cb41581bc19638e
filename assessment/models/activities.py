import uuid
from datetime import datetime
from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.db import models

from assessment.models.people import Course, Member

if TYPE_CHECKING:
    from assessment.models.assignments import Assignment


class Activity(models.Model):
    """One or more questions that are set together, with one total and one gradebook column."""

    class Purpose(models.TextChoices):
        PRACTICE = "practice"
        GRADED = "graded"

    course = models.ForeignKey(Course, models.CASCADE, related_name="activities")
    key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)  # its name in the LMS
    offered = models.BooleanField(default=False, editable=False)  # the LMS has been given the key
    title = models.CharField(max_length=200)
    purpose = models.CharField(
        max_length=20,
        choices=Purpose,
        default=Purpose.PRACTICE,
        help_text="Only graded work goes to the LMS gradebook. Practice that you make graded "
        "starts afresh, and its attempts do not count.",
    )
    opens_at = models.DateTimeField(
        "opens", null=True, blank=True, help_text="Until then, students see no question."
    )
    due_at = models.DateTimeField(
        "due", null=True, blank=True, help_text="A later answer is taken, and flagged as late."
    )
    closes_at = models.DateTimeField(
        "closes", null=True, blank=True, help_text="No answer is taken after it."
    )
    # Set once another activity has taken over its place in the LMS. Its answers stay, as history.
    ended_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "activities"

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        deadline = self.due_at or self.closes_at
        if self.opens_at and deadline and deadline <= self.opens_at:
            raise ValidationError({"opens_at": "It must open before it is due or closes."})
        _check_closing(self.due_at, self.closes_at)

    @property
    def is_graded(self) -> bool:
        return self.purpose == self.Purpose.GRADED

    def in_order(self) -> list["Assignment"]:
        """Its assignments, as the teacher has ordered them."""
        return list(self.assignments.select_related("question").order_by("position", "pk"))

    def max_score(self) -> float:
        questions = (assignment.question for assignment in self.in_order())
        return round(sum(question.rubric.definition.max_score for question in questions), 6)


class Extension(models.Model):
    """More time or more attempts for one student, or an excuse."""

    activity = models.ForeignKey(Activity, models.CASCADE, related_name="extensions")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+", verbose_name="student")
    due_at = models.DateTimeField(
        "due", null=True, blank=True, help_text="The work stays open for them at least until then."
    )
    closes_at = models.DateTimeField("closes", null=True, blank=True)
    extra_attempts = models.PositiveSmallIntegerField(default=0, help_text="At each question.")
    excused = models.BooleanField(default=False, help_text="No grade of theirs is released.")
    saved_at = models.DateTimeField(auto_now=True, null=True)  # it outranks earlier releases

    class Meta:
        constraints = [models.UniqueConstraint(fields=["activity", "member"], name="one_extension")]

    def __str__(self) -> str:
        return str(self.member)

    def clean(self) -> None:
        _check_closing(self.due_at, self.closes_at)


class LmsDates(models.Model):
    """What the LMS sent at the member's last launch. It can differ from student to student."""

    activity = models.ForeignKey(Activity, models.CASCADE, related_name="lms_dates")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    opens_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True)
    closes_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "LMS dates"
        constraints = [
            models.UniqueConstraint(fields=["activity", "member"], name="one_set_of_lms_dates")
        ]

    def __str__(self) -> str:
        return f"Dates of {self.member}"


def _check_closing(due_at: datetime | None, closes_at: datetime | None) -> None:
    if due_at and closes_at and closes_at < due_at:
        raise ValidationError({"closes_at": "It cannot close before it is due."})
