from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator
from django.db import models

from assessment.models.activities import Activity
from assessment.models.questions import Question

GRADED_ATTEMPTS = 3  # enough to act on two hints, too few to probe the grader


class Assignment(models.Model):
    """A question as it is set in an activity, with its own attempts and rules."""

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

    activity = models.ForeignKey(Activity, models.CASCADE, related_name="assignments")
    question = models.ForeignKey(Question, models.CASCADE, related_name="assignments")
    position = models.PositiveSmallIntegerField(default=1)
    title = models.CharField(max_length=200)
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
    model_feedback = models.BooleanField(
        "feedback from the language model",
        default=True,
        db_default=True,
        help_text="A sentence or two beside each hint, where the model is the question's judge. "
        "Switching it off also hides what it has written from students.",
    )
    min_words = models.PositiveIntegerField(
        "least words", null=True, blank=True, validators=[MinValueValidator(1)]
    )
    max_words = models.PositiveIntegerField(
        "most words", null=True, blank=True, validators=[MinValueValidator(1)]
    )
    auto_release = models.BooleanField(default=False, editable=False)  # set on the grades page
    # When it joined its activity. Null if it has been there from the start.
    added_at = models.DateTimeField(null=True, editable=False)
    taken_from = models.ForeignKey(
        Activity, models.SET_NULL, null=True, editable=False, related_name="+"
    )

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["activity", "question"], name="question_set_once")
        ]

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        if self.min_words and self.max_words and self.max_words < self.min_words:
            raise ValidationError({"max_words": "This cannot be below the least words."})

    @property
    def is_graded(self) -> bool:
        return self.activity.is_graded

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
