from django.db import models
from django.utils import timezone

from assessment.models.grades import Grade
from assessment.models.judge import revision_field
from assessment.models.people import Person
from assessment.models.questions import GraderVersion, Question, RubricVersion
from assessment.models.record import Record
from assessment.models.submissions import Submission


class BlindSample(models.Model):
    """Random answers, marked without the machine's score, which judge one grader version."""

    class State(models.TextChoices):
        OPEN = "undecided"
        TRUSTED = "trusted"
        NOT_TRUSTED = "not_trusted"
        ENDED = "ended", "Ended undecided"

    question = models.ForeignKey(Question, models.CASCADE, related_name="samples")
    rubric = models.ForeignKey(RubricVersion, models.PROTECT, related_name="+")
    grader = models.ForeignKey(GraderVersion, models.PROTECT, null=True, related_name="+")
    judge_revision = revision_field()
    begun_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    state = models.CharField(max_length=20, choices=State, default=State.OPEN)
    judgement = models.JSONField(default=dict)  # see `scoring.agreement.trust.Judgement`

    class Meta:
        ordering = ["-pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["question"], condition=models.Q(state="undecided"), name="one_open_sample"
            )
        ]

    def __str__(self) -> str:
        return f"Blind sample {self.pk}"

    @property
    def is_open(self) -> bool:
        return self.state == self.State.OPEN


class SampledAnswer(models.Model):
    sample = models.ForeignKey(BlindSample, models.CASCADE, related_name="answers")
    submission = models.ForeignKey(Submission, models.PROTECT, related_name="samplings")
    machine_score = models.FloatField()
    mark = models.ForeignKey(Grade, models.SET_NULL, null=True, related_name="+")
    # Another teacher's score, as blind as the first. It is no grade.
    second_score = models.FloatField(null=True, blank=True)
    second_marker = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sample", "submission"], name="drawn_once")]

    def __str__(self) -> str:
        return f"Sampled answer {self.pk}"


class RandomDraw(Record):
    """The queue drew this answer at random, so its mark may vouch for the other grades."""

    submission = models.OneToOneField(
        Submission, models.CASCADE, primary_key=True, related_name="random_draw"
    )

    def __str__(self) -> str:
        return f"Draw of submission {self.pk}"


class ReleaseSwitch(models.Model):
    """While the row exists, nothing on the site is released automatically."""

    stopped_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    stopped_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return "Automatic release is stopped"
