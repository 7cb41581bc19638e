from django.db import models
from django.utils import timezone

from assessment.models import Person, SubmissionText
from assessment.models.record import Record


class Token(models.Model):
    """Lets a program act as its owner, with whatever rights the owner has at that moment."""

    owner = models.ForeignKey(Person, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=100)
    digest = models.CharField(max_length=64, unique=True)
    opening = models.CharField(max_length=12)  # enough of the secret to recognise it by
    may_write = models.BooleanField()
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    last_used_at = models.DateTimeField(null=True, blank=True)
    revoked_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = "API token"
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def is_live(self) -> bool:
        return self.revoked_at is None and timezone.now() < self.expires_at


class Receipt(Record):
    """What came of an `Idempotency-Key`."""

    sender = models.ForeignKey(Person, models.CASCADE, related_name="+")
    key = models.CharField(max_length=255)
    digest = models.CharField(max_length=64)  # of the request
    # The digest could confirm a guess at the text, so it is erased with the text.
    answer = models.ForeignKey(SubmissionText, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sender", "key"], name="one_receipt")]

    def __str__(self) -> str:
        return f"Receipt {self.pk}"
