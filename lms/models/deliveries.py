from django.db import models
from django.utils import timezone

from assessment.models import Member, Submission, Total
from lms.models.courses import ResourceLink


class Delivery(models.Model):
    """The outbox: one student's cell in one grade column.

    It holds only the newest total, so an older one can never be sent after it. Until there is a
    total, it holds a submission to report.
    """

    class Status(models.TextChoices):
        WAITING = "waiting"
        DELIVERED = "delivered"  # it was read back from the gradebook
        SENT = "sent", "Sent, not confirmed"  # the gradebook cannot be read
        REJECTED = "rejected", "Rejected by the LMS"
        EDITED = "edited", "Edited in the LMS"
        LOCKED = "locked", "Locked in the LMS"
        REMOVED = "removed", "Removed in the LMS"
        KEPT = "kept", "Left as the LMS has it"
        REPORTED = "reported", "Submission reported"

    # Nobody needs to act on these.
    SETTLED = (Status.DELIVERED, Status.SENT, Status.KEPT, Status.REPORTED)

    link = models.ForeignKey(
        ResourceLink, models.CASCADE, related_name="deliveries", verbose_name="activity"
    )
    member = models.ForeignKey(
        Member, models.PROTECT, related_name="deliveries", verbose_name="student"
    )
    total = models.ForeignKey(
        Total, models.PROTECT, null=True, related_name="+", verbose_name="grade"
    )
    submission = models.ForeignKey(Submission, models.PROTECT, null=True, related_name="+")
    reported = models.BooleanField(default=False)  # a post of the submission may have arrived
    status = models.CharField(max_length=20, choices=Status, default=Status.WAITING)
    detail = models.TextField(blank=True)
    overwrite = models.BooleanField(default=False)  # a teacher asked for it to be sent again

    offered = models.ForeignKey(Total, models.PROTECT, null=True, related_name="+")  # last posted
    offered_at = models.DateTimeField(null=True)  # that post's time stamp
    accepted = models.ForeignKey(
        Total, models.PROTECT, null=True, related_name="+"
    )  # last to arrive

    failures = models.PositiveIntegerField(default=0)
    run_after = models.DateTimeField(default=timezone.now)
    claim = models.UUIDField(null=True)
    lease_until = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "deliveries"
        indexes = [models.Index(fields=["status", "run_after"])]
        constraints = [models.UniqueConstraint(fields=["link", "member"], name="one_delivery")]

    def __str__(self) -> str:
        return f"Delivery {self.pk}"
