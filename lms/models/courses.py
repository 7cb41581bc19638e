from django.db import models
from django.utils import timezone

from assessment.models import Activity, Course, Person
from lms.models.platforms import Platform, Registration


class Context(models.Model):
    """A course as its platform knows it."""

    course = models.OneToOneField(Course, models.CASCADE, related_name="context")
    platform = models.ForeignKey(Platform, models.PROTECT, related_name="contexts")
    lms_id = models.CharField(max_length=255)

    # The roster service, as the last launch named it.
    registration = models.ForeignKey(Registration, models.SET_NULL, null=True, related_name="+")
    roster_url = models.TextField(blank=True)
    roster_due_at = models.DateTimeField(null=True, blank=True)
    roster_read_at = models.DateTimeField(null=True, blank=True)
    roster_error = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["platform", "lms_id"], name="one_context")]

    def __str__(self) -> str:
        return str(self.course)


class ResourceLink(models.Model):
    """An activity's place in the LMS, with its grade column."""

    activity = models.OneToOneField(Activity, models.PROTECT, related_name="link")
    context = models.ForeignKey(Context, models.CASCADE, related_name="links")
    lms_id = models.CharField(max_length=255)
    # The activity's key that its launches carry; in a copied course, that is the original's.
    # Choosing content for the activity again changes it.
    key = models.UUIDField(null=True, blank=True, db_index=True)
    title = models.CharField(max_length=255, blank=True)  # in the LMS, at the last launch

    registration = models.ForeignKey(Registration, models.PROTECT, related_name="+")
    line_item_url = models.TextField(blank=True)
    line_items_url = models.TextField(blank=True)
    scopes = models.JSONField(default=list)
    retired = models.BooleanField(default=False)  # a newer link has taken over the column
    paused_until = models.DateTimeField(default=timezone.now)
    collected_total = models.BigIntegerField(default=0)  # the newest that is in the outbox
    reconcile_after = models.DateTimeField(default=timezone.now, db_index=True)
    reconciled_at = models.DateTimeField(null=True, blank=True)
    reconcile_error = models.TextField(blank=True)

    class Meta:
        indexes = [models.Index(fields=["context", "lms_id"])]

    def __str__(self) -> str:
        return str(self.activity)


class CopyRequest(models.Model):
    """A copied course asks for the questions of a course with which it shares no instructor."""

    source = models.ForeignKey(Course, models.CASCADE, related_name="+", verbose_name="from")
    target = models.ForeignKey(Course, models.CASCADE, related_name="+", verbose_name="to")
    allowed_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    allowed = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["source", "target"], name="one_copy_request")
        ]

    def __str__(self) -> str:
        return f"From {self.source} to {self.target}"
