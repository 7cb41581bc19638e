"""Starts a round of audits when it is due, and tells administrators how it went."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from assessment import jobs
from assessment.models import Question, Role
from robustness import audits, notices
from robustness.models import Audit, AuditSchedule
from scoring.errors import InputError

LATE_AFTER = timedelta(hours=2)
GIVE_UP_AFTER = timedelta(hours=12)
IN_USE_FOR = timedelta(days=180)  # since a question's last answer


def current() -> AuditSchedule:
    first_run = AuditSchedule().first_after(timezone.now())
    return AuditSchedule.objects.get_or_create(pk=1, defaults={"next_run": first_run})[0]


def is_overdue() -> bool:
    """For pages: while the schedule itself is down, nothing can send a mail about it."""
    return AuditSchedule.objects.filter(next_run__lt=timezone.now() - LATE_AFTER).exists()


@transaction.atomic
def advance() -> None:
    schedule, now = _locked(), timezone.now()
    if schedule.round_began:
        _end_round_if_done(schedule, schedule.round_began)
    elif schedule.next_run and schedule.next_run <= now:
        if now > schedule.next_run + LATE_AFTER:
            notices.began_late(schedule.next_run)
        _begin_round(schedule, Audit.Trigger.SCHEDULE)
        schedule.next_run = schedule.first_after(now)
    schedule.save()


@transaction.atomic
def run_now() -> int:
    """Begins an extra round, and returns its count of questions.

    Raises `InputError` if a round is under way, or there is nothing to audit.
    """
    schedule = _locked()
    if schedule.round_began:
        raise InputError("A round of audits is under way already.")
    if not _begin_round(schedule, Audit.Trigger.ROUND):
        raise InputError("No published question was answered in the last six months.")
    schedule.save()
    return len(schedule.round_questions)


def _locked() -> AuditSchedule:
    return AuditSchedule.objects.select_for_update(no_key=True).get(pk=current().pk)


def _begin_round(schedule: AuditSchedule, trigger: str) -> bool:
    """Says whether there is any question to audit."""
    now = timezone.now()
    in_use = Question.objects.filter(
        published_at__isnull=False,
        archived_at=None,
        assignments__submissions__member__role=Role.STUDENT,
        assignments__submissions__created_at__gt=now - IN_USE_FOR,
    ).distinct()
    for question in in_use:
        jobs.queue_audit(question=question, trigger=trigger)
    if in_use:
        schedule.round_began, schedule.round_questions = now, [question.pk for question in in_use]
    return bool(in_use)


def _end_round_if_done(schedule: AuditSchedule, began: datetime) -> None:
    questions, now = Question.objects.filter(pk__in=schedule.round_questions), timezone.now()
    newest = (audits.finished(question).first() for question in questions)
    done = [audit for audit in newest if audit and audit.finished_at and audit.finished_at >= began]
    missed = questions.exclude(audits__in=done)
    if jobs.any_open(jobs.Kind.AUDIT, missed) and now < began + GIVE_UP_AFTER:
        return
    if done:
        notices.digest(done, schedule.last_digest_at)
        schedule.last_digest_at = now
    if missed:
        notices.did_not_run(list(missed))
    schedule.round_began, schedule.round_questions = None, []
