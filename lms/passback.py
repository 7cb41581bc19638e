"""Released grades go to the LMS through an outbox, which a background worker empties."""

import uuid
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Max, QuerySet
from django.utils import timezone

from assessment.models import Assignment, ReleasedGrade
from lms import claims
from lms.adapter.services import Column
from lms.errors import LmsError, Outdated, Rejected, Unavailable
from lms.models import Delivery, Registration, ResourceLink
from scoring.scale import format_score

LEASE = timedelta(minutes=2)
BETWEEN_POSTS = timedelta(seconds=1)  # Moodle compares time stamps in whole seconds
FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 15, 900
PAUSE_SECONDS = 15  # of the column or the registration, so that a class does not queue up to fail


class _Edited(LmsError):
    """The gradebook holds a score that we did not put there."""


def collect() -> None:
    """Put new releases into the outbox. It works from the releases, so none can be missed."""
    behind = (
        ResourceLink.objects.filter(assignment__purpose=Assignment.Purpose.GRADED)
        .annotate(newest=Max("assignment__releases"))
        .filter(newest__gt=F("collected_release"))
    )
    for link_id in behind.values_list("pk", flat=True):
        with transaction.atomic():
            link = ResourceLink.objects.select_for_update(no_key=True).get(pk=link_id)
            releases = link.assignment.releases.filter(pk__gt=link.collected_release)
            for release in releases.order_by("pk"):
                entries = ReleasedGrade.objects.filter(release=release)
                for entry in entries.filter(member__person__platform=link.context.platform.label):
                    fields = {"grade_id": entry.grade_id, "overwrite": False, **_afresh()}
                    link.deliveries.update_or_create(member_id=entry.member_id, defaults=fields)
                link.collected_release = release.pk
            link.save(update_fields=["collected_release"])


def resend(*, deliveries: QuerySet[Delivery]) -> int:
    """Send again, over whatever the gradebook holds. A waiting grade is only hurried along."""
    with transaction.atomic():
        waiting = deliveries.filter(status=Delivery.Status.WAITING).update(**_afresh())
        # A rejected grade was never compared with a teacher's edit, so it still will be.
        rejected = deliveries.filter(status=Delivery.Status.REJECTED).update(**_afresh())
        others = deliveries.exclude(status=Delivery.Status.WAITING)
        return waiting + rejected + others.update(overwrite=True, **_afresh())


def send_next() -> bool:
    """Whether there was anything to send."""
    now, claim = timezone.now(), uuid.uuid4()
    due = Delivery.objects.filter(
        status=Delivery.Status.WAITING, run_after__lte=now, lease_until__lte=now
    )
    first = (
        due.filter(link__registration__paused_until__lte=now, link__context__platform__active=True)
        .filter(link__paused_until__lte=now)
        .exclude(offered_at__gt=now - BETWEEN_POSTS)
        .order_by("run_after", "pk")
        .first()
    )
    if first is None:
        return False
    if due.filter(pk=first.pk, offered_at=first.offered_at).update(
        claim=claim, lease_until=now + LEASE
    ):
        claimed = Delivery.objects.filter(pk=first.pk, claim=claim)
        if delivery := claimed.first():  # unless its student has just been erased
            _attempt(delivery, claimed)
    return True


def _afresh() -> dict[str, object]:
    return {
        "status": Delivery.Status.WAITING,
        "detail": "",
        "failures": 0,
        "run_after": timezone.now(),
    }


def _attempt(delivery: Delivery, claimed: QuerySet[Delivery]) -> None:
    outcome: dict[str, object]
    try:
        _deliver(delivery, claimed)
        claimed.update(accepted=delivery.grade)
        outcome = {"status": Delivery.Status.DELIVERED, "detail": "", "overwrite": False}
    except _Edited as error:
        outcome = {"status": Delivery.Status.EDITED, "detail": str(error)}
    except Rejected as error:
        outcome = {"status": Delivery.Status.REJECTED, "detail": str(error)}
    except LmsError as error:
        wait = min(FIRST_WAIT_SECONDS * 2**delivery.failures, LONGEST_WAIT_SECONDS)
        outcome = {
            "detail": f"{error} Gradeloop keeps trying.",
            "failures": delivery.failures + 1,
            "run_after": timezone.now() + timedelta(seconds=wait),
        }
        if isinstance(error, Unavailable):
            pause = timedelta(seconds=max(error.wait_seconds, PAUSE_SECONDS))
            registration = Registration.objects.filter(pk=delivery.link.registration_id)
            registration.update(paused_until=timezone.now() + pause)
        elif not isinstance(error, Outdated):
            until = timezone.now() + timedelta(seconds=PAUSE_SECONDS)
            ResourceLink.objects.filter(pk=delivery.link_id).update(paused_until=until)
    # A release or a resend that came meanwhile leaves the row waiting.
    claimed.filter(grade=delivery.grade, run_after=delivery.run_after).update(**outcome)
    claimed.update(claim=None, lease_until=timezone.now())


def _deliver(delivery: Delivery, claimed: QuerySet[Delivery]) -> None:
    link, grade, subject = delivery.link, delivery.grade, delivery.member.person.subject
    if link.retired:
        raise Rejected("The activity in the LMS now has another question.")
    if claims.SCORE not in link.scopes:
        raise Rejected("The LMS does not let Gradeloop send scores for this activity.")
    column = Column(link)
    if not link.line_item_url:
        link.line_item_url = column.find_or_create()
        link.save(update_fields=["line_item_url"])
    if not delivery.overwrite and _is_there(column, delivery, claimed):
        return

    stamp = timezone.now()
    if not claimed.update(offered=grade, offered_at=stamp, lease_until=stamp + LEASE):
        raise LmsError("Another worker took over.")
    accepted = delivery.accepted
    try:
        new_attempt = not accepted or accepted.submission_id != grade.submission_id
        column.post(subject, grade, stamp, new_attempt=new_attempt)
    except Outdated:
        cell = column.read(subject) if column.is_readable else None
        if not (cell and cell.shows(grade)):
            raise


def _is_there(column: Column, delivery: Delivery, claimed: QuerySet[Delivery]) -> bool:
    """Whether the gradebook needs no post. Raises if somebody has edited it."""
    grade, accepted = delivery.grade, delivery.accepted
    unchanged = bool(accepted and accepted == delivery.offered and accepted.share == grade.share)
    if not column.is_readable:
        return unchanged
    cell = column.read(delivery.member.person.subject)
    if cell is None:
        return False
    if cell.shows(grade):
        return True
    if cell.shows(delivery.offered):  # a post that seemed to fail did arrive
        delivery.accepted = delivery.offered
        claimed.update(accepted=delivery.offered)
    elif not cell.shows(accepted):
        held = f"{format_score(cell.resultScore)} of {format_score(cell.resultMaximum)}"
        raise _Edited(
            f"The gradebook has {held}, which is not from Gradeloop. Resend to replace it."
        )
    return False
