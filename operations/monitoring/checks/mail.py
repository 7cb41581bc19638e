"""Whether audit digests can be sent."""

from collections.abc import Iterator

from django.conf import settings
from django.core.mail import get_connection, send_mail
from django.urls import reverse
from django.utils import timezone

from operations.monitoring import errors
from operations.monitoring.findings import Finding, counted, fault, ok, warning
from robustness import notices
from robustness.models import Notice

TIMEOUT_SECONDS = 3
FIX = "Check the scheme, host, port, user and password in `EMAIL_URL`."
UNSET_FIX = "Set `EMAIL_URL`, such as `smtp+tls://user:password@host:587`."


def server() -> Iterator[Finding]:
    """Connects and signs in, but sends nothing."""
    if not settings.EMAIL_HOST:
        yield warning("No mail server is set, so nobody is told of a failed audit.", UNSET_FIX)
        return
    place = f"The mail server at {settings.EMAIL_HOST}:{settings.EMAIL_PORT}"
    try:
        with get_connection(timeout=TIMEOUT_SECONDS):
            pass
    except (OSError, ValueError) as error:
        yield fault(f"{place} cannot be used ({errors.cause(error)}).", FIX)
    else:
        yield ok(f"{place} answers.")


def unsent() -> Iterator[Finding]:
    recent = Notice.objects.filter(created_at__gt=timezone.now() - notices.STALE_AFTER)
    if settings.EMAIL_HOST and (count := recent.filter(sent_at=None).exclude(error="").count()):
        yield warning(
            f"{counted(count, 'notice')} to administrators could not be sent.",
            "The audit schedule’s page says why. Gradeloop keeps trying for a week.",
            reverse("admin:robustness_auditschedule_changelist"),
        )


def send_test(address: str) -> Finding:
    if not settings.EMAIL_HOST:
        return fault("No mail server is set.", UNSET_FIX)
    body = f"The Gradeloop site at {settings.SITE_URL} can send mail.\n"
    try:
        sent = send_mail("[Gradeloop] A test", body, None, [address])
    except (OSError, ValueError) as error:
        return fault(
            f"The test mail was not sent ({errors.cause(error)}).",
            f"{FIX} The server must also accept the address, and `GRADELOOP_EMAIL_FROM` as sender.",
        )
    if not sent:
        return fault("There is no address to send the test mail to.", "Give an email address.")
    return ok(f"The mail server took a test mail for {address}.")
