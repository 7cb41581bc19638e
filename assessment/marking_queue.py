"""Hands each marker the next answer, and keeps colleagues off it for a while."""

from collections.abc import Collection
from datetime import timedelta
from enum import StrEnum
from typing import Any

import numpy as np
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from assessment import overview, reach, release_checks, trust_gate
from assessment.models import (
    Assignment,
    CourseGroup,
    Grade,
    MarkingClaim,
    Member,
    Person,
    Question,
    RandomDraw,
    ReleasedGrade,
    Role,
    Submission,
)
from scoring.agreement import marking_order
from scoring.agreement.marking_order import Turn
from scoring.vectors import unit

CLAIM_LASTS = timedelta(minutes=10)
SIMILAR_COSINE = 0.9
MAX_SIMILAR = 8

_RELEASED = Q(Exists(ReleasedGrade.objects.filter(grade__submission=OuterRef("pk"))))


class Mode(StrEnum):
    DOUBTFUL = "doubtful"
    CHECK = "check"  # sure grades, drawn at random until they are vouched for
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
    """An appeal, else an answer that needs a teacher, else the next in `marking_order`.

    A random draw is fair only of the whole class, so it takes no `group` and no limited marker.
    """
    question = Question.objects.select_for_update(no_key=True).get(pk=assignment.question_id)
    claims = MarkingClaim.objects.filter(submission__assignment__question=question)
    (claims.filter(marker=marker) | claims.filter(until__lt=timezone.now())).delete()
    is_limited = reach.is_limited(marker, question.course)
    if mode == Mode.DOUBTFUL:
        among = reach.members(marker, group)
        appealed = assignment.submissions.filter(
            overview.APPEALED, marking_claim=None, member__in=among
        )
        waiting = _waiting(assignment, among).exclude(pk__in=skipped)
        submission = appealed.exclude(pk__in=skipped).first() or _next_in_order(
            question, waiting, may_draw=not (group or is_limited)
        )
    elif is_limited:
        submission = None
    elif mode == Mode.CHECK:
        sure = release_checks.sure_among(_waiting(assignment, reach.members(marker)))
        is_done = release_checks.bound(question).holds
        submission = None if is_done else _draw(sure.filter(~overview.APPEALED, ~_RELEASED))
    elif sample := trust_gate.open_sample(question):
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


def _next_in_order(
    question: Question, waiting: QuerySet[Submission], *, may_draw: bool
) -> Submission | None:
    """Held answers come first, and those whose grade has gone out last."""
    ranked: QuerySet[Any] = overview.with_standing(waiting).annotate(is_released=_RELEASED)
    risk = Subquery(Grade.objects.filter(submission=OuterRef("pk")).values("risk")[:1])
    order = (F("needs_teacher").desc(), "is_released", risk.desc(nulls_last=True), "?")
    if not (riskiest := ranked.order_by(*order).first()):
        return None
    peers = ranked.filter(needs_teacher=riskiest.needs_teacher, is_released=riskiest.is_released)
    answers = Submission.objects.filter(assignment__question=question, member__role=Role.STUDENT)
    turn = marking_order.turn_after(answers.filter(overview.MARKED).count())
    if turn == Turn.TYPICAL:
        taken = answers.filter(overview.MARKED | Q(marking_claim__isnull=False))
        return _most_typical(peers, taken) or riskiest
    if riskiest.needs_teacher or not may_draw:
        return riskiest
    if left := peers.filter(random_draw__isnull=False).first():
        return left
    # Colleagues who ask at the same moment share one turn, and a skip does not roll again.
    is_drawn = answers.filter(~overview.MARKED, random_draw__isnull=False).exists()
    return _draw(peers) if turn == Turn.RANDOM and not is_drawn else riskiest


def _most_typical(waiting: QuerySet[Submission], taken: QuerySet[Submission]) -> Submission | None:
    rows = waiting.order_by("pk").values_list("pk", "answer__fingerprint")
    pk = marking_order.most_typical(
        {pk: bytes(fingerprint) for pk, fingerprint in rows[: marking_order.MAX_COMPARED]},
        [bytes(data or b"") for data in taken.values_list("answer__fingerprint", flat=True)],
    )
    return waiting.filter(pk=pk).first() if pk else None


def _draw(waiting: QuerySet[Submission]) -> Submission | None:
    """One that was drawn and left comes first, so that hard ones cannot be skipped for good."""
    if left := waiting.filter(random_draw__isnull=False).first():
        return left
    if submission := waiting.order_by("?").first():
        RandomDraw.objects.create(submission=submission)
    return submission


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
