"""Submitting under an `Idempotency-Key`, so that a retry never uses up an attempt."""

import hashlib
import json
from typing import NamedTuple

from django.db import transaction

from api.errors import Clash
from api.models import Receipt
from assessment import submissions
from assessment.models import Assignment, Member, Person


class Submitted(NamedTuple):
    submission_id: int
    is_replay: bool  # the key had been used


@transaction.atomic
def submit_once(
    *, sender: Person, key: str, assignment: Assignment, member: Member, text: str
) -> Submitted:
    """A refusal leaves the key unused.

    Raises `Clash` if the key was used with another body, and `Closed` or `InputError` as
    `submissions.submit` does.
    """
    digest = hashlib.sha256(json.dumps([assignment.pk, member.pk, text]).encode()).hexdigest()
    # A retry can overtake the first request; it waits here for that one's receipt.
    Person.objects.select_for_update(no_key=True).get(pk=sender.pk)
    if receipt := Receipt.objects.filter(sender=sender, key=key).first():
        if receipt.digest != digest:
            raise Clash("This Idempotency-Key was used with another body.", "key_reused")
        return Submitted(receipt.answer_id, is_replay=True)
    submission = submissions.submit(assignment=assignment, member=member, text=text)
    Receipt.objects.create(sender=sender, key=key, digest=digest, answer_id=submission.pk)
    return Submitted(submission.pk, is_replay=False)
