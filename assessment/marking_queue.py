"""Hands each marker the next answer, and keeps colleagues off it for a while."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from assessment import overview
from assessment.models import Assignment, MarkingClaim, Person, Role, Submission

CLAIM_LASTS = timedelta(minutes=10)


@transaction.atomic
def claim_next(*, assignment: Assignment, marker: Person) -> Submission | None:
    """An attempt that counts: one that needs a teacher, else the one most in doubt.

    Ties fall at random, so the first marks of a question without a rubric are a fair sample.
    """
    Assignment.objects.select_for_update(no_key=True).get(pk=assignment.pk)
    claims = MarkingClaim.objects.filter(submission__assignment=assignment)
    (claims.filter(marker=marker) | claims.filter(until__lt=timezone.now())).delete()
    waiting = assignment.submissions.filter(
        ~overview.MARKED, overview.COUNTS, member__role=Role.STUDENT, marking_claim=None
    )
    order = (F("needs_teacher").desc(), F("confidence").asc(nulls_last=True), "?")
    if submission := overview.with_standing(waiting).order_by(*order).first():
        claims.create(submission=submission, marker=marker, until=timezone.now() + CLAIM_LASTS)
    return submission
