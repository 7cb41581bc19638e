"""Readies restored rows for a world that has moved on since the backup."""

from datetime import UTC, datetime

from django.utils import timezone

from assessment import jobs
from assessment.models import Assignment, Member, Person, Question, ReleaseSwitch
from lms import passback
from lms.adapter.services import Column
from lms.models import Delivery, Platform
from operations.backup import sequences
from privacy import retention
from robustness.models import AuditSchedule, Notice

NEVER = datetime(2999, 1, 1, tzinfo=UTC)
PEOPLE_PER_SECOND = 1000  # more than any site enrols
HELD = (
    "Held since the site was restored from a backup: the LMS may already have this grade, or a "
    "newer one. Compare it with the gradebook, and resend it if it is right."
)
UNSENT = "Held since the site was restored from a backup: it may have been sent already."


def resume() -> list[str]:
    """Take back what the old site's workers held. Returns what the operator should know."""
    jobs.take_back_all()
    Delivery.objects.exclude(claim=None).update(claim=None, lease_until=timezone.now())
    return [
        f"“{question}” in {question.course} has lost its grader's file. It learns again from its "
        "marks when the next answer arrives."
        for question in Question.objects.filter(grader__file="").select_related("course")
    ]


def repeat_nothing(*, since: datetime) -> list[str]:
    """The old site may have run on after the backup, and sent what these rows still owe."""
    notes = []
    if held := _hold_deliveries():
        notes.append(
            f"Grades held because the LMS may have them, or newer ones: {held:,}. "
            "Instructors find them under Deliveries."
        )
    if Assignment.objects.filter(auto_release=True).exists() and not ReleaseSwitch.objects.exists():
        ReleaseSwitch.objects.create()  # or it would release grades that a lost mark had replaced
        notes.append("Automatic release is stopped. An administrator resumes it on the home page.")
    if days := retention.keep_days():
        notes.append(
            f"Retention is set to {days} days. Once the site runs, it erases the answers and "
            "people that are older than that by today's date."
        )
    _hold_mail()
    Platform.objects.update(invited_until=None)  # a registration link is for one use
    # A student's token names a member by id, and an operator may erase a person by number.
    # Neither must fit whoever enrols next.
    seconds = max(int((timezone.now() - since).total_seconds()), 0) + 1
    for model in (Member, Person):
        sequences.advance(model, sequences.last_id(model) + seconds * PEOPLE_PER_SECOND)
    return notes


def _hold_deliveries() -> int:
    """A held grade waits until it is resent, or until a new release replaces it."""
    passback.collect()
    waiting = Delivery.objects.filter(status=Delivery.Status.WAITING)
    held = 0
    for delivery in waiting.select_related("link", "total", "offered", "accepted").iterator():
        row, grade = waiting.filter(pk=delivery.pk), delivery.total
        if grade is None:  # the report of a submission goes only to an unused cell
            continue
        if Column(delivery.link).is_readable:
            # The sender posts over an empty cell, or over an earlier score of ours. But that
            # score could also be a newer grade that went back to it.
            row.update(overwrite=False)
            earlier = filter(None, (delivery.offered, delivery.accepted))
            if all(earlier_grade.share == grade.share for earlier_grade in earlier):
                continue
        else:
            # Taken as arrived but not as posted, a resend posts it and counts no new attempt.
            row.update(accepted=grade, offered=None)
        held += row.update(run_after=NEVER, detail=HELD)
    return held


def _hold_mail() -> None:
    Notice.objects.filter(sent_at=None).update(try_after=NEVER, error=UNSENT)
    AuditSchedule.objects.update(round_began=None, round_questions=[])
    for schedule in AuditSchedule.objects.filter(next_run__lte=timezone.now()):
        schedule.next_run = schedule.first_after(timezone.now())
        schedule.save()
