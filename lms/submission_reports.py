"""Tells the LMS that a student has handed work in, before there is a grade to send.

Otherwise a module that requires a submission stays locked, and Blackboard gives automatic zeros.
"""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from assessment.models import Assignment, Member, Role
from lms import claims
from lms.adapter.services import Column
from lms.errors import AttemptsUsed, LmsError, Locked, Outdated, Rejected
from lms.models import Delivery, ResourceLink


def queue(*, assignment: Assignment, member: Member) -> None:
    """For a student who has just submitted. Only their first answer to an activity is reported."""
    if not (assignment.is_graded and member.role == Role.STUDENT):
        return
    unreported = ResourceLink.objects.filter(
        activity=assignment.activity_id, retired=False
    ).exclude(deliveries__member=member)
    link = unreported.select_related("registration", "context__platform").first()
    if link and _takes_reports(link) and member.person.platform == link.context.platform.label:
        submission = assignment.submissions.filter(member=member).latest("attempt")
        report = Delivery(link=link, member=member, submission=submission)
        Delivery.objects.bulk_create([report], ignore_conflicts=True)


def send(
    column: Column, delivery: Delivery, claimed: QuerySet[Delivery], *, lease: timedelta
) -> Delivery.Status:
    """A report has no score, and would empty the cell. So it goes only to one that is unused.

    Raises `LmsError`, or a subclass, if the LMS cannot be reached or refuses it.
    """
    if not (delivery.submission and _takes_reports(column.link)):
        return Delivery.Status.KEPT
    subject = delivery.member.person.subject
    cell = column.read(subject)
    # Canvas lists a cell with no score only once it has been used, if only by our last try.
    is_used = cell.is_listed and column.link.registration.is_canvas
    if cell.resultScore is not None:
        claimed.update(reported=False)  # if the cell is empty later, it is not from our report
        return Delivery.Status.KEPT
    if is_used or cell.comment:
        return Delivery.Status.REPORTED if delivery.reported else Delivery.Status.KEPT
    stamp = timezone.now()
    if not claimed.update(reported=True, offered_at=stamp, lease_until=stamp + lease):
        raise LmsError("Another worker took over.")
    try:
        column.report(subject, delivery.submission, stamp)
    except (AttemptsUsed, Locked, Outdated):  # the LMS has its own record of the student's work
        claimed.update(reported=False)
        return Delivery.Status.KEPT
    except Rejected:
        claimed.update(reported=False)
        raise
    return Delivery.Status.REPORTED


def _takes_reports(link: ResourceLink) -> bool:
    """Only where the cell can be read first, and is known to be empty.

    Moodle hides the feedback in a cell that has no grade. Once a report had used the cell, nothing
    would show that a teacher had written there, and the score would erase it.
    """
    is_safe = Column(link).is_readable and not link.registration.is_moodle
    return is_safe and claims.SCORE in link.scopes
