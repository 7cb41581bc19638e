"""Whether released grades reach the LMS."""

from collections.abc import Iterator
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from lms.models import Delivery
from operations.backup.resuming import NEVER
from operations.monitoring.findings import Finding, counted, fault, ok, warning

STUCK_AFTER = timedelta(minutes=30)
STUCK_FAILURES = 7  # with the waits between them, about as long


def by_state() -> dict[str, QuerySet[Delivery]]:
    """Each undelivered grade is in one state, unless its platform has been switched off."""
    rows = Delivery.objects.filter(link__context__platform__active=True, total__isnull=False)
    waiting = rows.filter(status=Delivery.Status.WAITING).exclude(run_after=NEVER)
    stuck = Q(failures__gte=STUCK_FAILURES) | Q(run_after__lt=timezone.now() - STUCK_AFTER)
    return {
        "waiting": waiting.exclude(stuck).filter(failures=0),
        "retrying": waiting.exclude(stuck).filter(failures__gt=0),
        "stuck": waiting.filter(stuck),
        "held": rows.filter(status=Delivery.Status.WAITING, run_after=NEVER),
        "rejected": rows.filter(status=Delivery.Status.REJECTED),
        "edited": rows.filter(status=Delivery.Status.EDITED),
        "locked": rows.filter(status=Delivery.Status.LOCKED),
        "removed": rows.filter(status=Delivery.Status.REMOVED),
    }


def check() -> Iterator[Finding]:
    counts = {state: rows.count() for state, rows in by_state().items()}
    grades = {state: counted(count, "grade") for state, count in counts.items()}
    page = reverse("admin:lms_delivery_changelist")
    if counts["stuck"]:
        yield fault(
            f"{grades['stuck']} could not be sent for half an hour or more.",
            "Deliveries shows what the LMS said. If it shows nothing, check the background worker "
            "and the schedule. Gradeloop keeps trying.",
            page,
        )
    if counts["retrying"]:
        yield warning(
            f"{grades['retrying']} could not be sent at the first try.",
            "Gradeloop keeps trying. Deliveries shows what the LMS said.",
            page,
        )
    if counts["rejected"]:
        yield warning(
            f"The LMS rejected {grades['rejected']}.",
            "Read why under Deliveries, put it right in the LMS, and send them again.",
            page,
        )
    if counts["held"]:
        yield warning(
            f"The restore from a backup held back {grades['held']}.",
            "An instructor compares each with the gradebook, and resends it under Deliveries.",
            page,
        )
    if not any(counts[state] for state in ("stuck", "retrying", "rejected", "held")):
        on_the_way = f", with {grades['waiting']} on the way" if counts["waiting"] else ""
        yield ok(f"Nothing is stuck{on_the_way}.")
