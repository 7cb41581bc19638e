"""Whether audit digests can be sent."""

from collections.abc import Iterator

from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from operations.monitoring.findings import Finding, counted, fault, ok, warning
from robustness import mail, outbox
from robustness.models import Notice

TIMEOUT_SECONDS = 3
FIX = "Check the scheme, host, port, user and password in `EMAIL_URL`."
UNSET_FIX = "Set `EMAIL_URL`, such as `smtp+tls://user:password@host:587`."
SCHEDULE = "admin:robustness_auditschedule_changelist"


def server() -> Iterator[Finding]:
    """Connects and signs in, but sends nothing."""
    if not settings.EMAIL_HOST:
        yield warning("No mail server is set, so nobody is told of a failed audit.", UNSET_FIX)
    elif cause := mail.connection_fault(TIMEOUT_SECONDS):
        yield fault(cause, FIX)
    else:
        yield ok(f"{mail.server()} answers.")


def recipients() -> Iterator[Finding]:
    if count := len(outbox.recipients()):
        yield ok(f"Audit reports are addressed to {counted(count, 'recipient')}.")
    else:
        yield warning(
            "No administrator has an email address, so nobody gets audit reports.",
            "Add an address to an administrator’s account, or on the audit schedule’s page.",
            reverse(SCHEDULE),
        )


def unsent() -> Iterator[Finding]:
    recent = Notice.objects.filter(created_at__gt=timezone.now() - outbox.STALE_AFTER)
    if settings.EMAIL_HOST and (count := recent.filter(sent_at=None).exclude(error="").count()):
        yield warning(
            f"{counted(count, 'notice')} to administrators did not reach everybody.",
            "The audit schedule’s page says why. Gradeloop keeps trying for a week.",
            reverse(SCHEDULE),
        )


def send_test(address: str) -> Finding:
    if not settings.EMAIL_HOST:
        return fault("No mail server is set.", UNSET_FIX)
    if not address:
        return fault("There is no address to send the test mail to.", "Give an email address.")
    body = f"The Gradeloop site at {settings.SITE_URL} can send mail.\n"
    receipt = mail.send("A test", body, [address])
    if receipt.error:
        fix = FIX if receipt.fault else "Check the address, and that the server may deliver to it."
        return fault(f"The test mail was not sent. {receipt.error}", fix)
    return ok(f"The mail server took a test mail for {address}.")
