"""Hands each marker the next answer, and keeps colleagues off it for a while."""

from collections.abc import Collection
from datetime import timedelta
from enum import StrEnum

import numpy as np
from django.db import transaction
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.utils import timezone

from assessment import overview, reach, trust_gate
from assessment.models import (
    Assignment,
    CourseGroup,
    Grade,
    MarkingClaim,
    Member,
    Person,
    Question,
    Role,
    Submission,
)
from scoring.vectors import unit

CLAIM_LASTS = timedelta(minutes=10)
SIMILAR_COSINE = 0.9
MAX_SIMILAR = 8


class Mode(StrEnum):
    DOUBTFUL = "doubtful"
    BLIND = "blind"
    SECOND = "second"  # blind, of what a colleague has marked blind


@transaction.atomic
def claim_next(
    *,
    assignment: Assignment,
    marker: Person,
    mode: Mode = Mode.DOUBTFUL,
    skipped: Collection[int] = (),
    group: CourseGroup | None = None,
) -> Submission | None:
    """An appeal, else an answer that needs a teacher, else the one most in doubt.

    Ties fall at random, so the first marks of a question without a rubric are a fair sample. A
    blind sample is fair only of the whole class, so it takes no `group` and no limited marker.
    """
    question = Question.objects.select_for_update(no_key=True).get(pk=assignment.question_id)
    claims = MarkingClaim.objects.filter(submission__assignment__question=question)
    (claims.filter(marker=marker) | claims.filter(until__lt=timezone.now())).delete()
    if mode == Mode.DOUBTFUL:
        among = reach.members(marker, group)
        appealed = assignment.submissions.filter(
            overview.APPEALED, marking_claim=None, member__in=among
        )
        risk = Subquery(Grade.objects.filter(submission=OuterRef("pk")).values("risk")[:1])
        waiting = overview.with_standing(_waiting(assignment, among).exclude(pk__in=skipped))
        order = (F("needs_teacher").desc(), risk.desc(nulls_last=True), "?")
        submission = appealed.exclude(pk__in=skipped).first() or waiting.order_by(*order).first()
    elif (sample := trust_gate.open_sample(question)) and not reach.is_limited(
        marker, question.course
    ):
        is_first = mode == Mode.BLIND
        submission = trust_gate.draw(sample) if is_first else trust_gate.draw_second(sample, marker)
    else:
        submission = None
    if submission:
        claim(submission=submission, marker=marker)
    return submission


@transaction.atomic
def claim(*, submission: Submission, marker: Person) -> None:
    submission.assignment.question.lock()
    held = {"marker": marker, "until": timezone.now() + CLAIM_LASTS}
    MarkingClaim.objects.update_or_create(submission=submission, defaults=held)


@transaction.atomic
def claim_similar(
    *, submission: Submission, marker: Person, group: CourseGroup | None = None
) -> list[Submission]:
    """Unmarked answers that mean nearly the same and scored the same, the nearest first."""
    if not (hasattr(submission, "answer") and submission.answer.fingerprint):
        return []
    submission.assignment.question.lock()
    mine = MarkingClaim.objects.filter(marker=marker, submission__assignment=submission.assignment)
    mine.exclude(submission=submission).delete()
    fingerprint = np.frombuffer(submission.answer.fingerprint, np.int8)
    score = Subquery(Grade.objects.filter(submission=OuterRef("pk")).values("score")[:1])
    same = submission.grades.filter(is_mark=False).values_list("score", flat=True).first()
    others = (
        _waiting(submission.assignment, reach.members(marker, group))
        .alias(score=score)
        .filter(score=same)
    )
    others = others.filter(~trust_gate.BLIND).exclude(pk=submission.pk)  # it would tell their score
    rows = others.values_list("pk", "answer__fingerprint")
    prints = {pk: bytes(data) for pk, data in rows if data and len(data) == len(fingerprint)}
    vectors = np.frombuffer(b"".join(prints.values()), np.int8).reshape(-1, len(fingerprint))
    cosines = dict(
        zip(prints, unit(vectors.astype("f4")) @ unit(fingerprint.astype("f4")), strict=True)
    )
    near = sorted(
        (pk for pk in prints if cosines[pk] >= SIMILAR_COSINE), key=lambda pk: -cosines[pk]
    )
    found = Submission.objects.select_related("answer").in_bulk(near[:MAX_SIMILAR])
    until = timezone.now() + CLAIM_LASTS
    MarkingClaim.objects.bulk_create(
        MarkingClaim(submission_id=pk, marker=marker, until=until) for pk in found
    )
    return [found[pk] for pk in near[:MAX_SIMILAR]]


def _waiting(assignment: Assignment, among: QuerySet[Member]) -> QuerySet[Submission]:
    return assignment.submissions.filter(
        ~overview.MARKED,
        overview.FOR_TEACHERS,
        ~trust_gate.DRAWN,
        member__in=among,
        member__role=Role.STUDENT,
        answer__isnull=False,
        marking_claim=None,
    )
