"""Released grades go to the LMS through an outbox, which a background worker empties.

A reply of 200 proves little, so a grade is delivered only once it has been read back.
"""

import uuid
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Max, QuerySet
from django.utils import timezone

from assessment.models import Activity, Total
from lms import claims, comments, grade_service, submission_reports
from lms.adapter.services import Cell, Column
from lms.errors import LmsError, Locked, Outdated, Rejected, ServiceOff, Unavailable
from lms.models import Delivery, Registration, ResourceLink

LEASE = timedelta(minutes=2)
BETWEEN_POSTS = timedelta(seconds=1)  # Moodle compares time stamps in whole seconds
FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 15, 900
PAUSE_SECONDS = 15  # of the column or the registration, so that a class does not queue up to fail
LOOK_AGAIN_AFTER = timedelta(minutes=1)  # some gradebooks take a moment to show a score
LOCKED = "The grade is locked in the LMS. Gradeloop sends it once it is unlocked."


class Outcome(NamedTuple):
    status: Delivery.Status
    detail: str = ""


def judge(delivery: Delivery, cell: Cell) -> Outcome:
    """What the student's cell in the gradebook makes of a delivery."""
    if delivery.total and cell.cuts_off(delivery.total):
        return Outcome(
            Delivery.Status.DELIVERED,
            f"The gradebook stops at {cell}, so it leaves out the extra credit beyond that.",
        )
    if cell.shows(delivery.total):
        return Outcome(Delivery.Status.DELIVERED)
    if cell.resultScore is None:
        if cell.is_listed and not delivery.accepted_id and delivery.link.registration.is_moodle:
            return Outcome(
                Delivery.Status.REMOVED,
                "The gradebook’s cell has no grade, but may hold feedback that a score would "
                "erase. To keep it, type this grade into the cell. Otherwise, resend.",
            )
        return Outcome(
            Delivery.Status.REMOVED,
            "The gradebook’s cell has been emptied, as when a student is excused or a course is "
            "reset. Resend to fill it, which also ends an excuse.",
        )
    return Outcome(
        Delivery.Status.EDITED,
        f"The gradebook has {cell}, which is not this grade. To replace it, take off any override "
        "in the LMS, and resend.",
    )


def collect() -> None:
    """Put new totals into the outbox. It works from the stored totals, so none can be missed."""
    behind = (
        ResourceLink.objects.filter(activity__purpose=Activity.Purpose.GRADED)
        .annotate(newest=Max("activity__totals"))
        .filter(newest__gt=F("collected_total"))
    )
    for link_id in behind.values_list("pk", flat=True):
        with transaction.atomic():
            link = ResourceLink.objects.select_for_update(no_key=True).get(pk=link_id)
            totals = link.activity.totals.filter(pk__gt=link.collected_total)
            platform = link.context.platform.label
            for total in totals.select_related("member__person").order_by("pk"):
                if total.member.person.platform == platform:
                    fields = {"total": total, "overwrite": False, **afresh()}
                    link.deliveries.update_or_create(member=total.member, defaults=fields)
                link.collected_total = total.pk
            link.save(update_fields=["collected_total"])


def resend(*, deliveries: QuerySet[Delivery]) -> int:
    """Send again, over whatever the gradebook holds. A waiting grade is only hurried along."""
    with transaction.atomic():
        # None of these has been found to differ from the gradebook, so it will still be compared.
        unsent = (Delivery.Status.WAITING, Delivery.Status.REJECTED, Delivery.Status.LOCKED)
        hurried = deliveries.filter(status__in=unsent).update(**afresh())
        others = deliveries.exclude(status=Delivery.Status.WAITING)
        return hurried + others.update(overwrite=True, **afresh())


def retry_rejected(link: ResourceLink) -> None:
    """The link has gained a service or a column. Nobody asked, so no edit there is replaced."""
    link.deliveries.filter(status=Delivery.Status.REJECTED).update(overwrite=False, **afresh())


def leave(*, deliveries: QuerySet[Delivery]) -> int:
    """Let the gradebook keep what it has, until the student's next release."""
    differing = deliveries.exclude(status__in=(Delivery.Status.WAITING, *Delivery.SETTLED))
    return differing.update(status=Delivery.Status.KEPT, detail="")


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


def afresh() -> dict[str, object]:
    """The fields of a delivery that is to be tried now."""
    return {
        "status": Delivery.Status.WAITING,
        "detail": "",
        "failures": 0,
        "run_after": timezone.now(),
    }


def _attempt(delivery: Delivery, claimed: QuerySet[Delivery]) -> None:
    outcome: dict[str, object]
    try:
        outcome = {**_deliver(delivery, claimed)._asdict(), "overwrite": False}
    except Locked:
        outcome = {"status": Delivery.Status.LOCKED, "detail": LOCKED, "overwrite": False}
    except ServiceOff:
        detail = grade_service.switched_off(delivery.link.registration)
        outcome = {"status": Delivery.Status.REJECTED, "detail": detail}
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
    claimed.filter(total=delivery.total, run_after=delivery.run_after).update(**outcome)
    claimed.update(claim=None, lease_until=timezone.now())


def _deliver(delivery: Delivery, claimed: QuerySet[Delivery]) -> Outcome:
    link, total = delivery.link, delivery.total
    if link.retired:
        raise Rejected("The activity in the LMS has since started afresh, or has other questions.")
    is_from_before = total and total.activity_id != link.activity_id
    if is_from_before or link.activity.extensions.filter(member=delivery.member, excused=True):
        return Outcome(Delivery.Status.KEPT)
    if claims.SCORE not in link.scopes:
        grade_service.look_again(link)
    column = Column(link)
    if not link.line_item_url:
        link.line_item_url = column.find_or_create()
        link.save(update_fields=["line_item_url"])
    if total is None:
        return Outcome(submission_reports.send(column, delivery, claimed, lease=LEASE))
    return _send_total(column, delivery, total, claimed)


def _send_total(
    column: Column, delivery: Delivery, total: Total, claimed: QuerySet[Delivery]
) -> Outcome:
    link, subject = delivery.link, delivery.member.person.subject
    if not column.is_readable:
        if delivery.overwrite or not _was_sent(delivery, total):
            _post(column, delivery, total, claimed, Cell())
        claimed.update(accepted=total)
        return Outcome(Delivery.Status.SENT)

    cell = column.read(subject)
    if delivery.offered != delivery.accepted and cell.shows(delivery.offered):
        delivery.accepted = delivery.offered  # a post that seemed to fail did arrive
        claimed.update(accepted=delivery.offered)
    if not delivery.overwrite and _was_changed_there(delivery, cell):
        claimed.update(reported=False)  # if the cell is empty later, it is not from our report
        return judge(delivery, cell)
    # In Moodle the right score may be an override's, over an older one of ours. So it gets a post.
    # So does a full cell anywhere, until it has been offered the extra credit beyond that.
    is_ours = _was_sent(delivery, total) or (
        link.registration.is_canvas and not cell.cuts_off(total)
    )
    is_there = is_ours and cell.shows(total) and _has_comment(delivery, total, cell)
    if delivery.overwrite or not is_there:
        try:
            _post(column, delivery, total, claimed, cell)
        except Outdated:
            if not column.read(subject).shows(total):
                raise
        claimed.update(accepted=total)  # now, in case the next request fails
        cell = column.read(subject)
    claimed.update(accepted=total)
    if cell.shows(total):
        return judge(delivery, cell)
    soon = timezone.now() + LOOK_AGAIN_AFTER
    ResourceLink.objects.filter(pk=link.pk, reconcile_after__gt=soon).update(reconcile_after=soon)
    return Outcome(
        Delivery.Status.EDITED,
        f"The LMS took the grade, but its gradebook still has {cell}. Take off the override there.",
    )


def _post(
    column: Column, delivery: Delivery, total: Total, claimed: QuerySet[Delivery], cell: Cell
) -> None:
    accepted, stamp = delivery.accepted, timezone.now()
    if not claimed.update(offered=total, offered_at=stamp, lease_until=stamp + LEASE):
        raise LmsError("Another worker took over.")
    if delivery.link.registration.is_canvas:  # it adds each comment to a thread
        comment = "" if _has_comment(delivery, total, cell) else total.comment
    else:
        earlier = [sent.comment for sent in (accepted, delivery.offered) if sent]
        comment = comments.beside_theirs(ours=total.comment, held=cell.comment, sent_before=earlier)
    reported = delivery.submission_id if delivery.reported and cell.is_listed else None
    new_attempt = total.submission_id != (accepted.submission_id if accepted else reported)
    subject = delivery.member.person.subject
    # A report blanks the result that a tool reads, also where Canvas kept a teacher's grade.
    only_if_empty = bool(reported) and cell.resultScore is None and not delivery.overwrite
    column.post(
        subject, total, stamp, comment=comment, new_attempt=new_attempt, only_if_empty=only_if_empty
    )


def _was_sent(delivery: Delivery, total: Total) -> bool:
    """Whether the last post arrived, and said the same."""
    accepted = delivery.accepted
    if not accepted or accepted != delivery.offered:
        return False
    return (accepted.share, accepted.comment) == (total.share, total.comment)


def _has_comment(delivery: Delivery, total: Total, cell: Cell) -> bool:
    """Whether the LMS has been given what the markers now say."""
    last = delivery.accepted.comment if delivery.accepted else ""
    return total.comment == last or bool(total.comment and total.comment == cell.comment)


def _was_changed_there(delivery: Delivery, cell: Cell) -> bool:
    """Whether a post would undo what somebody did in the LMS."""
    accepted = delivery.accepted
    if cell.resultScore is not None:
        return not (cell.shows(delivery.total) or cell.shows(accepted))
    if delivery.reported and not accepted:
        return False  # our own report has listed the cell
    # These two list a cell with no score only once somebody has used it. In Canvas, an excuse may
    # have cleared the score. Moodle may hold feedback, which it shows only beside a score.
    registration = delivery.link.registration
    if cell.is_listed and (registration.is_canvas or registration.is_moodle):
        return True
    return bool(accepted and accepted.activity_id == delivery.link.activity_id)
