from django.db import models

from assessment.models.judge import revision_field
from assessment.models.submissions import SubmissionText


class StoredJudgement(models.Model):
    """A `scoring.reading.judgements.Judgement`. It is erased with the answer's text."""

    # The constraint's index serves for finding an answer's rows.
    answer = models.ForeignKey(
        SubmissionText, models.CASCADE, related_name="judgements", db_index=False
    )
    key = models.CharField(max_length=128)
    judge_revision = revision_field()
    shown = models.FloatField()
    contradicted = models.FloatField()
    named = models.FloatField()
    absent = models.FloatField()
    credit = models.FloatField()
    span_start = models.IntegerField()
    span_end = models.IntegerField()

    class Meta:
        indexes = [models.Index(fields=["judge_revision"], name="judgement_revision")]
        constraints = [models.UniqueConstraint(fields=["answer", "key"], name="judged_once")]

    def __str__(self) -> str:
        return f"Judgement {self.pk}"
