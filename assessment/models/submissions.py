from typing import TYPE_CHECKING

from django.db import models

from assessment.models.assignments import Assignment
from assessment.models.people import Member, Person
from assessment.models.questions import RubricVersion
from assessment.models.record import Record

if TYPE_CHECKING:
    from assessment.models.grades import Grade


class Submission(Record):
    """One attempt. Its text is a row of its own, so that it can be erased and the grades kept."""

    assignment = models.ForeignKey(Assignment, models.PROTECT, related_name="submissions")
    member = models.ForeignKey(Member, models.PROTECT, related_name="submissions")
    attempt = models.PositiveIntegerField()
    rubric = models.ForeignKey(RubricVersion, models.PROTECT, related_name="+")  # as it was asked
    was_late = models.BooleanField(default=False)  # when it came; see `assessment.dates.late_ids`

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["assignment", "member", "attempt"], name="one_submission_per_attempt"
            )
        ]

    def __str__(self) -> str:
        return f"{self.member}, attempt {self.attempt}"

    @property
    def text(self) -> str:
        """Empty once it has been erased."""
        return self.answer.text if hasattr(self, "answer") else ""

    @property
    def usable_grade(self) -> "Grade | None":
        """The grade that stands, unless it is held."""
        grade = next(iter(self.grades.all()), None)
        return None if grade is None or grade.held else grade


class SubmissionText(models.Model):
    submission = models.OneToOneField(
        Submission, models.CASCADE, primary_key=True, related_name="answer"
    )
    text = models.TextField()
    fingerprint = models.BinaryField(default=b"")  # see `scoring.grader.Result`

    def __str__(self) -> str:
        return f"Text of submission {self.pk}"


class MarkingClaim(models.Model):
    submission = models.OneToOneField(
        Submission, models.CASCADE, primary_key=True, related_name="marking_claim"
    )
    marker = models.ForeignKey(Person, models.CASCADE, related_name="+")
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"Claim on submission {self.pk}"


class Draft(models.Model):
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="drafts")
    member = models.ForeignKey(Member, models.CASCADE, related_name="drafts")
    text = models.TextField()
    saved_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "member"], name="one_draft")]

    def __str__(self) -> str:
        return f"Draft {self.pk}"
