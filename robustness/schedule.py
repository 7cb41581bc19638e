"""Starts a round of audits when it is due, and tells administrators how it went."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from assessment import jobs
from assessment.models import Question, Role
from robustness import audits, notices
from robustness.models import Audit, AuditSchedule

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
    schedule = AuditSchedule.objects.select_for_update(no_key=True).get(pk=current().pk)
    now = timezone.now()
    if schedule.round_began:
        questions = Question.objects.filter(pk__in=schedule.round_questions)
        done = [audit for question in questions if (audit := audits.finished(question).first())]
        done = [
            audit
            for audit in done
            if audit.finished_at and audit.finished_at >= schedule.round_began
        ]
        missed = questions.exclude(audits__in=done)
        if jobs.any_open(jobs.Kind.AUDIT, missed) and now < schedule.round_began + GIVE_UP_AFTER:
            return
        if done:
            notices.digest(done)
        if missed:
            notices.did_not_run(list(missed))
        schedule.round_began, schedule.round_questions = None, []
    elif schedule.next_run and schedule.next_run <= now:
        if now > schedule.next_run + LATE_AFTER:
            notices.began_late(schedule.next_run)
        in_use = Question.objects.filter(
            published_at__isnull=False,
            assignments__submissions__member__role=Role.STUDENT,
            assignments__submissions__created_at__gt=now - IN_USE_FOR,
        ).distinct()
        for question in in_use:
            jobs.queue_audit(question=question, trigger=Audit.Trigger.SCHEDULE)
        schedule.round_began, schedule.round_questions = now, [question.pk for question in in_use]
        schedule.next_run = schedule.first_after(now)
    schedule.save()
