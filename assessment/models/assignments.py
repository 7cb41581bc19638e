import uuid

from django.core.validators import MinValueValidator
from django.db import models

from assessment.models.people import Member
from assessment.models.questions import Question

GRADED_ATTEMPTS = 3  # enough to act on two hints, too few to probe the grader


class Assignment(models.Model):
    """A question as it is set for the class."""

    class Purpose(models.TextChoices):
        PRACTICE = "practice"
        GRADED = "graded"

    class Scores(models.TextChoices):
        USUAL = "usual", "At once in practice, on release in graded work"
        AT_ONCE = "at_once", "At once"
        ON_RELEASE = "on_release", "On release"

    class Hints(models.TextChoices):
        USUAL = "usual", "At once in practice, on release in graded work"
        AT_ONCE = "at_once", "At once"
        ON_RELEASE = "on_release", "On release"
        NEVER = "never"

    class Counts(models.TextChoices):
        LAST = "last"
        BEST = "best"
        FIRST = "first"

    question = models.ForeignKey(Question, models.CASCADE, related_name="assignments")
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
    max_attempts = models.PositiveSmallIntegerField(
        "limit on attempts",
        null=True,
        blank=True,
        validators=[MinValueValidator(1)],
        help_text=f"If empty, {GRADED_ATTEMPTS} in graded work and no limit in practice.",
    )
    counts = models.CharField(
        "attempt that counts", max_length=20, choices=Counts, default=Counts.LAST
    )
    scores_shown = models.CharField(
        "students see scores", max_length=20, choices=Scores, default=Scores.USUAL
    )
    hints_shown = models.CharField(
        "students see hints", max_length=20, choices=Hints, default=Hints.USUAL
    )
    reveal_key_phrases = models.BooleanField(
        default=False, help_text="Once an idea's hints are used up, name its first key phrase."
    )
    auto_release = models.BooleanField(default=False, editable=False)  # set on the grades page
    due_at = models.DateTimeField(
        "due date",
        null=True,
        blank=True,
        help_text="No answer is taken after it. A due date that the LMS sends takes its place.",
    )
    # Set once another assignment has taken over its activity. Its answers stay, as history.
    ended_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title

    @property
    def is_graded(self) -> bool:
        return self.purpose == self.Purpose.GRADED

    @property
    def attempt_limit(self) -> int | None:
        return self.max_attempts or (GRADED_ATTEMPTS if self.is_graded else None)

    @property
    def scores_at_once(self) -> bool:
        if self.scores_shown == self.Scores.USUAL:
            return not self.is_graded
        return self.scores_shown == self.Scores.AT_ONCE

    @property
    def hints_at_once(self) -> bool:
        if self.hints_shown == self.Hints.USUAL:
            return not self.is_graded
        return self.hints_shown == self.Hints.AT_ONCE

    @property
    def hints_hide_score(self) -> bool:
        """Whether a hint is read before the score, and so must not give it away."""
        return self.hints_at_once and not self.scores_at_once

    def shows_hints(self, *, is_released: bool) -> bool:
        """For one attempt. The release of another attempt opens nothing."""
        return self.hints_at_once or (is_released and self.hints_shown != self.Hints.NEVER)


class Extension(models.Model):
    """More time or more attempts for one student, or an excuse."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="extensions")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+", verbose_name="student")
    due_at = models.DateTimeField("due date", null=True, blank=True)
    extra_attempts = models.PositiveSmallIntegerField(default=0)
    excused = models.BooleanField(default=False, help_text="No grade of theirs is released.")
    saved_at = models.DateTimeField(auto_now=True, null=True)  # it outranks earlier releases

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "member"], name="one_extension")
        ]

    def __str__(self) -> str:
        return str(self.member)


class LmsDueDate(models.Model):
    """What the LMS sent at the member's last launch. It can differ from student to student."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="lms_due_dates")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    due_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "member"], name="one_lms_due_date")
        ]

    def __str__(self) -> str:
        return str(self.due_at)
