"""Mail to administrators. It names courses, questions and edits, and never quotes a student."""

import logging
import smtplib
from collections.abc import Sequence
from datetime import datetime, timedelta

from django.conf import settings
from django.core.mail import send_mail
from django.urls import reverse
from django.utils import formats, timezone

from assessment.models import Person, Question
from robustness.findings import Verdict
from robustness.models import Audit, AuditSchedule, Notice

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=15)
STALE_AFTER = timedelta(days=7)


def digest(audits: Sequence[Audit]) -> None:
    failed = sum(audit.verdict == Verdict.FAIL and not audit.is_quick for audit in audits)
    entries = []
    for audit in sorted(audits, key=lambda audit: (audit.is_quick, -Verdict(audit.verdict).rank)):
        verdict = Verdict.TOO_FEW if audit.is_quick else Verdict(audit.verdict)
        weak = [
            f"  {row['label']}: {row['failed']['value']:.0%} of {row['tried']} went wrong"
            for row in audit.weak_points
            if Verdict(row["verdict"]).rank > Verdict.PASS.rank and not audit.is_quick
        ]
        entries.append(
            "\n".join([f"{verdict.label}: {_name(audit.question)}", *weak, _link(audit)])
        )
    _add(f"Audit digest: {failed} of {len(audits)} questions failed", *entries)


def worsened(audit: Audit, labels: Sequence[str]) -> None:
    _add(
        "An audit result got worse",
        f"{_name(audit.question)} now fails these checks: {'; '.join(labels)}.",
        "Its machine grades are not released automatically until an audit no longer fails.",
        _link(audit),
    )


def did_not_run(questions: Sequence[Question]) -> None:
    _add(
        "A scheduled audit did not run",
        "\n".join(map(_name, questions)),
        "Check that a background worker runs, and look for failed jobs:\n"
        + settings.SITE_URL
        + reverse("admin:assessment_job_changelist"),
    )


def began_late(due: datetime) -> None:
    when = formats.date_format(timezone.localtime(due), "l j F, H:i T")
    _add("A scheduled audit did not run on time", f"It was due on {when}, and has begun only now.")


def send_due() -> None:
    now = timezone.now()
    due = Notice.objects.filter(sent_at=None, try_after__lte=now, created_at__gt=now - STALE_AFTER)
    for notice in due.order_by("pk"):
        row = Notice.objects.filter(pk=notice.pk)
        if due.filter(pk=notice.pk).update(try_after=now + RETRY_AFTER):  # one sender at a time
            error = _send(notice)
            row.update(error=error, sent_at=None if error else timezone.now())
            if error:
                return


def _send(notice: Notice) -> str:
    """Why it could not be sent, if so."""
    administrators = Person.objects.filter(is_superuser=True, is_active=True).exclude(email="")
    named = (address for schedule in AuditSchedule.objects.all() for address in schedule.addresses)
    if not (to := sorted({*administrators.values_list("email", flat=True), *named})):
        return "There is no address to send it to."
    if not settings.EMAIL_HOST:
        return "No mail server is set: see EMAIL_URL."
    try:
        send_mail(f"[Gradeloop] {notice.subject}", notice.body, None, to)
    except (OSError, smtplib.SMTPException, ValueError) as error:
        logger.warning("Notice %s could not be sent: %s", notice.pk, error)
        return f"The mail server did not take it ({error})."
    return ""


def _add(subject: str, *paragraphs: str) -> None:
    Notice.objects.create(subject=subject, body="\n\n".join(paragraphs) + "\n")


def _name(question: Question) -> str:
    return " ".join(f"“{question}” in {question.course}".split())


def _link(audit: Audit) -> str:
    return settings.SITE_URL + reverse("admin:robustness_audit_change", args=[audit.pk])
