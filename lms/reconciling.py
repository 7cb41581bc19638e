"""Compares the outbox with the gradebook by the clock, since an LMS reports no change."""

from datetime import timedelta

from django.conf import settings
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from assessment.models import Activity
from lms import passback
from lms.adapter.services import Cell, Column
from lms.errors import LmsError, Rejected
from lms.models import Delivery, ResourceLink

Status = Delivery.Status

WATCHED = (
    Status.DELIVERED,
    Status.SENT,
    Status.EDITED,
    Status.REMOVED,
    Status.LOCKED,
    Status.REPORTED,
)
QUIET_AFTER = timedelta(days=30)  # with no release or reported submission
QUIET_SLOWDOWN = 24  # daily, where the others are compared hourly
FRESH_FOR = timedelta(minutes=5)  # so that a class that arrives at once causes one request


def ask(*, activity: Activity) -> None:
    """Somebody has opened the activity or its grades, so the comparison should be recent."""
    now = timezone.now()
    ResourceLink.objects.filter(
        activity=activity, reconciled_at__lt=now - FRESH_FOR, reconcile_after__gt=now
    ).update(reconcile_after=now)


def looks_reset(link: ResourceLink) -> bool:
    """Whether most of the grades that reached the column are gone. A reset keeps every id."""
    if link.retired or link.registration.is_canvas:  # its reset deletes columns, so it is excuses
        return False
    arrived = link.deliveries.exclude(accepted=None)
    return arrived.filter(status=Status.REMOVED).count() * 2 > arrived.count()


def reconcile_next() -> bool:
    """Whether a column was due."""
    now = timezone.now()
    due = ResourceLink.objects.filter(reconcile_after__lte=now)
    link = (
        due.filter(Exists(Delivery.objects.filter(link=OuterRef("pk"), status__in=WATCHED)))
        .filter(retired=False, context__platform__active=True, registration__paused_until__lte=now)
        .order_by("reconcile_after")
        .first()
    )
    if link is None:
        return False
    is_active = (
        link.activity.totals.filter(created_at__gt=now - QUIET_AFTER).exists()
        or link.deliveries.filter(offered_at__gt=now - QUIET_AFTER, total=None).exists()
    )
    wait = timedelta(seconds=settings.RECONCILE_SECONDS * (1 if is_active else QUIET_SLOWDOWN))
    if due.filter(pk=link.pk).update(reconcile_after=now + wait):
        row = ResourceLink.objects.filter(pk=link.pk)
        try:
            _reconcile(link)
            row.update(reconciled_at=now, reconcile_error="")
        except Rejected as error:  # as when the activity was deleted
            link.deliveries.filter(status=Status.DELIVERED).update(status=Status.SENT)
            row.update(reconciled_at=now, reconcile_error=str(error))
        except LmsError as error:
            row.update(reconcile_after=now + min(wait, FRESH_FOR), reconcile_error=str(error))
    return True


def _reconcile(link: ResourceLink) -> None:
    """Raises `LmsError`, or a subclass, if the gradebook cannot be read."""
    # Before the gradebook, or a grade that arrives meanwhile would be judged by an older cell.
    deliveries = list(
        link.deliveries.filter(status__in=WATCHED).select_related(
            "member__person", "total", "accepted"
        )
    )
    link.deliveries.filter(status=Status.LOCKED).update(**passback.afresh())  # only a post tells
    column = Column(link)
    if not column.is_readable:
        raise Rejected("The LMS does not let Gradeloop read this activity’s grades.")
    cells = column.read_all()
    for delivery in deliveries:
        cell = cells.get(delivery.member.person.subject, Cell())
        if delivery.status == Status.REPORTED:
            if cell.resultScore is not None:  # so if it is empty later, that may be an excuse
                _unchanged(delivery).update(status=Status.KEPT, reported=False)
            continue
        outcome = passback.judge(delivery, cell)
        if outcome.status == Status.REMOVED and not delivery.member.active:
            outcome = passback.Outcome(Status.REMOVED)  # it left the course with its student
        is_unsent = delivery.accepted != delivery.total
        if is_unsent and (cell.shows(delivery.accepted) or cell.shows(delivery.total)):
            _unchanged(delivery).update(**passback.afresh())  # the edit in its way is gone
        elif outcome != (delivery.status, delivery.detail):
            _unchanged(delivery).update(**outcome._asdict())


def _unchanged(delivery: Delivery) -> QuerySet[Delivery]:
    """Its row, unless it has been queued again since it was loaded."""
    return Delivery.objects.filter(
        pk=delivery.pk, status=delivery.status, run_after=delivery.run_after
    )
