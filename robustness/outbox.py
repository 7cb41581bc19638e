"""Sends each notice until every recipient's copy has been taken, or a week has passed."""

import logging
from datetime import timedelta

from django.utils import timezone

from assessment import administrators
from robustness import mail
from robustness.models import AuditSchedule, Notice

logger = logging.getLogger(__name__)

SHORTEST_WAIT, LONGEST_WAIT = timedelta(minutes=15), timedelta(hours=4)
STALE_AFTER = timedelta(days=7)


def recipients() -> list[str]:
    of_accounts = administrators.active().exclude(email="").values_list("email", flat=True)
    named = (address for schedule in AuditSchedule.objects.all() for address in schedule.addresses)
    return sorted({address.casefold(): address for address in (*named, *of_accounts)}.values())


def send_due() -> None:
    now = timezone.now()
    due = Notice.objects.filter(sent_at=None, try_after__lte=now, created_at__gt=now - STALE_AFTER)
    for notice in due.order_by("pk"):
        wait = min(max((now - notice.created_at) / 2, SHORTEST_WAIT), LONGEST_WAIT)
        if due.filter(pk=notice.pk).update(try_after=now + wait):  # one sender at a time
            receipt = _send(notice)
            if receipt.error:
                logger.warning("Notice %s did not reach every recipient", notice.pk)
            Notice.objects.filter(pk=notice.pk).update(
                sent_to="\n".join([*notice.sent_to.splitlines(), *receipt.taken]),
                error=receipt.error,
                sent_at=None if receipt.error else timezone.now(),
            )
            if receipt.fault:
                return


def _send(notice: Notice) -> mail.Receipt:
    if not (addresses := recipients()):
        return mail.Receipt(fault="There is no address to send it to.")
    reached = notice.sent_to.casefold().splitlines()
    waiting = [address for address in addresses if address.casefold() not in reached]
    return mail.send(notice.subject, notice.body, waiting) if waiting else mail.Receipt()
