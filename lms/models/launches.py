import secrets

from django.db import models
from django.utils import timezone

from assessment.models import Member
from lms.models.platforms import Registration


def new_secret() -> str:
    return secrets.token_urlsafe(24)


class Login(models.Model):
    """A launch that has begun. Finishing deletes it, so its state and nonce work once."""

    state = models.CharField(max_length=50, primary_key=True, default=new_secret)
    nonce = models.CharField(max_length=50, default=new_secret)
    proof = models.CharField(max_length=50, default=new_secret)  # only its browser holds this
    registration = models.ForeignKey(Registration, models.CASCADE, related_name="+")
    parameters = models.JSONField()  # as the platform sent them
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Login at {self.created_at}"


class Ticket(models.Model):
    """Carries a teacher from the frame to an admin session, once."""

    code = models.CharField(max_length=50, primary_key=True, default=new_secret)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Ticket of {self.member}"


class FailedLaunch(models.Model):
    created_at = models.DateTimeField("time", default=timezone.now)
    registration = models.ForeignKey(Registration, models.CASCADE, null=True, related_name="+")
    cause = models.TextField()
    deployment = models.CharField(max_length=255, blank=True)  # signed for, but not allowed

    class Meta:
        ordering = ["-pk"]
        verbose_name_plural = "failed launches"

    def __str__(self) -> str:
        return f"Failed launch {self.pk}"
