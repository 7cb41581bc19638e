from django.db import models
from django.utils import timezone

from assessment.models import Person


class DataPolicy(models.Model):
    """How long the site keeps students' work. It has at most one row."""

    keep_days = models.PositiveIntegerField(null=True, blank=True)  # with none, nothing expires
    applied_on = models.DateField(null=True, blank=True)  # the last day whose work is all done

    class Meta:
        verbose_name_plural = "privacy"

    def __str__(self) -> str:
        return "Data policy"


class Erasure(models.Model):
    """That a person was erased, or what expired on one day. It says how much, never whose."""

    class Cause(models.TextChoices):
        REQUEST = "request"
        AGE = "age"

    created_at = models.DateTimeField(default=timezone.now)
    cause = models.CharField(max_length=20, choices=Cause)
    erased_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    counts = models.JSONField(default=dict)  # see `privacy.tally`
    # The ids of the questions that lost the grader in use, and of those that lost their policy.
    graders_of = models.JSONField(default=list)
    policies_of = models.JSONField(default=list)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Erasure {self.pk}"


class DoomedFile(models.Model):
    """A stored file that is to be deleted. The row outlasts a crash, and goes after the file."""

    name = models.CharField(max_length=255, primary_key=True)

    def __str__(self) -> str:
        return self.name
