"""Submitting under an `Idempotency-Key`, so that a retry never uses up an attempt."""

import hashlib
import json

from django.db import transaction

from api.errors import Clash
from api.models import Receipt
from assessment import submissions
from assessment.models import Assignment, Member, Person


@transaction.atomic
def submit_once(
    *, sender: Person, key: str, assignment: Assignment, member: Member, text: str
) -> tuple[int, bool]:
    """The submission's id, and whether the key had been used. A refusal leaves the key unused."""
    digest = hashlib.sha256(json.dumps([assignment.pk, member.pk, text]).encode()).hexdigest()
    # A retry can overtake the first request; it waits here for that one's receipt.
    Person.objects.select_for_update(no_key=True).get(pk=sender.pk)
    if receipt := Receipt.objects.filter(sender=sender, key=key).first():
        if receipt.digest != digest:
            raise Clash("This Idempotency-Key was used with another body.", "key_reused")
        return receipt.answer_id, True
    submission = submissions.submit(assignment=assignment, member=member, text=text)
    Receipt.objects.create(sender=sender, key=key, digest=digest, answer_id=submission.pk)
    return submission.pk, False
