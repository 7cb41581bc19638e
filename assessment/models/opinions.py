from django.db import models
from django.utils import timezone

from assessment.models.submissions import SubmissionText
from scoring.llm.server import MAX_MODEL_LENGTH


class StoredOpinion(models.Model):
    """A language model's verdicts on one answer, or why it gave none. Erased with the text."""

    # The constraint's index serves for finding an answer's rows.
    answer = models.ForeignKey(
        SubmissionText, models.CASCADE, related_name="opinions", db_index=False
    )
    key = models.CharField(max_length=32)  # see `scoring.reading.llm_judge.key_of`
    model = models.CharField(max_length=MAX_MODEL_LENGTH)
    prompt_version = models.PositiveSmallIntegerField()
    verdicts = models.JSONField(null=True)  # a `scoring.reading.opinions.Opinion`
    failure = models.TextField(blank=True)
    asked_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["answer", "key"], name="asked_once")]

    def __str__(self) -> str:
        return f"Opinion {self.pk}"
