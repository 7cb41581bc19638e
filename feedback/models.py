from django.db import models

from assessment.models import RubricVersion, Submission
from assessment.models.record import Record


class GivenHint(Record):
    """The one hint that a submission got. A regrade never replaces it."""

    submission = models.OneToOneField(Submission, models.CASCADE, related_name="hint")
    rubric = models.ForeignKey(RubricVersion, models.PROTECT, related_name="+")
    text = models.TextField()
    subject = models.CharField(max_length=20)  # this and the next two: see `feedback.ladder.Hint`
    index = models.PositiveIntegerField(null=True, blank=True)
    rung = models.PositiveIntegerField()
    policy = models.CharField(max_length=50)

    def __str__(self) -> str:
        return self.text
