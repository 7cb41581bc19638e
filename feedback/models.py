from django.db import models
from django.utils import timezone

from assessment.models import Grade, GraderVersion, Question, RubricVersion, Submission
from assessment.models.judge import revision_field
from assessment.models.record import Record
from feedback.agent import STATE_VERSION
from feedback.vetting import Fault
from scoring.text import Span


def state_version_in_use() -> int:
    """Migrations name this function, so it stays here."""
    return STATE_VERSION


class PolicyVersion(Record):
    """One training run of a question's DQN."""

    question = models.ForeignKey(Question, models.CASCADE, related_name="policies")
    rubric = models.ForeignKey(RubricVersion, models.PROTECT, related_name="+")
    grader = models.ForeignKey(GraderVersion, models.PROTECT, null=True, related_name="+")
    judge_revision = revision_field()
    state_version = models.PositiveSmallIntegerField(default=state_version_in_use)
    answer_count = models.PositiveIntegerField()  # that the question had
    report = models.JSONField()  # see `feedback.training.course`; only `skipped` if nothing ran
    file = models.FileField(upload_to="policies", blank=True)  # only the newest keep theirs

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Policy {self.pk}"


class GivenHint(Record):
    """A submission's own hint, or that of a mark on its traits. A regrade never replaces it."""

    submission = models.ForeignKey(Submission, models.CASCADE, related_name="hints")
    mark = models.OneToOneField(
        Grade,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="hint",
        help_text="The teacher's mark that it follows. The student reads it only beside that mark.",
    )
    rubric = models.ForeignKey(RubricVersion, models.PROTECT, related_name="+")
    text = models.TextField()
    subject = models.CharField(max_length=20)  # this and the next four: see `feedback.ladder.Hint`
    index = models.PositiveIntegerField(null=True, blank=True)
    rung = models.PositiveIntegerField()
    span = models.JSONField(null=True, blank=True)  # {"start": 0, "end": 42}
    still_applies = models.BooleanField(default=False)
    policy = models.CharField(max_length=50)
    version = models.ForeignKey(
        PolicyVersion, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    found = models.JSONField(default=list, blank=True)  # whether the answer held each idea

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["submission"], condition=models.Q(mark=None), name="one_hint_of_its_own"
            )
        ]

    def __str__(self) -> str:
        return self.text

    @property
    def place(self) -> Span | None:
        return Span(**self.span) if self.span else None


class HintOutcome(Record):
    """What the student's next attempt made of a hint."""

    hint = models.OneToOneField(GivenHint, models.CASCADE, related_name="outcome")
    revised = models.BooleanField()  # in more than spelling, and not by pasting
    resolved = models.BooleanField()  # the idea came, the fault went, or else the score rose
    gain = models.FloatField()  # as a share of the top score

    def __str__(self) -> str:
        return f"Outcome of hint {self.hint_id}"


class UnhelpfulHint(Record):
    """The student said so."""

    hint = models.OneToOneField(GivenHint, models.CASCADE, related_name="unhelpful")

    def __str__(self) -> str:
        return f"Complaint about hint {self.hint_id}"


class ModelFeedback(models.Model):
    """What a language model wrote to go beside a hint. A student reads only what has passed."""

    class Status(models.TextChoices):
        ASKED = "asked", "Not written yet"
        WRITTEN = "written", "Not checked yet"
        PASSED = "passed", "Passed for the student"
        WITHHELD = "withheld", "Withheld"
        FAILED = "failed", "None came"

    hint = models.OneToOneField(GivenHint, models.CASCADE, related_name="feedback")
    status = models.CharField(max_length=20, choices=Status, default=Status.ASKED)
    language = models.CharField(max_length=10)  # one of `settings.LANGUAGES`
    text = models.TextField(blank=True)
    fault = models.CharField(
        max_length=20, blank=True, choices=[(fault.value, fault.explanation) for fault in Fault]
    )
    error = models.TextField(blank=True)
    model = models.CharField(max_length=200, blank=True)
    prompt_version = models.PositiveSmallIntegerField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        return f"Feedback beside hint {self.hint_id}"
