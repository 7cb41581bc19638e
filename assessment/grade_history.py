"""Adding grades and marks to a submission's history."""

from collections.abc import Collection, Mapping, Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from assessment import earlier_grades, evidence, jobs, trust_gate
from assessment.errors import Conflict, ScaleChanged
from assessment.models import (
    Assignment,
    BlindSample,
    Grade,
    Person,
    Question,
    Queue,
    Rationale,
    ReleasedGrade,
    Role,
    Submission,
    SubmissionText,
    UndoneMark,
)
from assessment.ticks import Ticks
from scoring import question as scoring
from scoring.agreement.release_risk import CONFIDENT, is_sure
from scoring.breakdown import Findings
from scoring.errors import InputError
from scoring.grader import Result
from scoring.scale import format_score

# A regrade that changes nothing else is recorded once the confidence has moved this far.
CONFIDENCE_SHIFT = 0.1
UNDO_WITHIN = timedelta(minutes=30)
MAX_COMMENT_LENGTH = 5000


def record_grades(*, question: Question, results: Mapping[Submission, Result]) -> None:
    """Store what the question's rubric and pinned grader made of the submissions."""
    earlier = Grade.objects.filter(submission__in=results, is_mark=False).order_by("pk")
    last = {grade.submission_id: grade for grade in earlier.select_related("rationale")}
    new, same, texts = [], [], []
    for submission, result in results.items():
        grade, old = _machine_grade(submission, question, result), last.get(submission.pk)
        if old and _says_the_same(old, grade, result):
            same.append(Grade(pk=old.pk, risk=grade.risk))  # it only orders the queue
        else:
            new.append((grade, result))
        if bytes(submission.answer.fingerprint) != result.fingerprint:
            texts.append(SubmissionText(pk=submission.pk, fingerprint=result.fingerprint))
    SubmissionText.objects.bulk_update(texts, ["fingerprint"])
    Grade.objects.bulk_update(same, ["risk"])
    Grade.objects.bulk_create(grade for grade, _ in new)
    Rationale.objects.bulk_create(evidence.rationale_for(grade, result) for grade, result in new)


@transaction.atomic
def record_mark(
    *,
    submission: Submission,
    marker: Person,
    score: float,
    traits: Sequence[float] = (),
    comment: str = "",
    replaces: int | None = None,
    ideas: Sequence[int] | None = None,
    misconceptions: Collection[str] = (),
    extra_credit: float = 0,
    blind: bool = False,
    marked_on: scoring.Question | None = None,
) -> Grade:
    """Store a teacher's mark. `replaces` is the id of the mark that the teacher saw, if any.

    A `blind` one was given with no sight of a grade or an appeal. The scores and `ideas` are meant
    for the rubric `marked_on`, by default the one that the submission's question has loaded.

    `ideas` has the places of those that were ticked, and `misconceptions` the ids. With None for
    `ideas`, the marker had no boxes to tick, and a mark of the same score keeps the earlier ticks.

    Raises `ScaleChanged` if the rubric in force has other scales, `InputError` if the scores do not
    fit them, and `Conflict` if another mark stands than the one that `replaces` names.
    """
    question = submission.assignment.question
    marked_on = marked_on or question.rubric.definition
    question.lock()
    rubric = question.newest_rubric()
    definition = rubric.definition
    if not definition.has_scales_of(marked_on):
        raise ScaleChanged("The question’s scale has just been changed, so no mark was saved.")
    definition.check_mark(score, traits)
    check_extra_credit(extra_credit, definition)
    standing = submission.grades.filter(is_mark=True).first()
    if standing and standing.pk != replaces:
        sent = (marker, list(traits) or [score], extra_credit, comment)
        scores = standing.scores_on(definition)
        if sent == (standing.marker, scores, standing.extra_credit, standing.comment):
            return standing  # a double click
        raise Conflict(
            f"{standing.marker or 'Somebody'} marked this answer {standing} while you had it "
            "open. What you typed is still here: save again to replace their mark.",
            newest=standing.pk,
        )
    mark = Grade.objects.create(
        submission=submission,
        rubric=rubric,
        score=score,
        max_score=definition.max_score,
        traits=list(traits),
        is_mark=True,
        marker=marker,
        extra_credit=extra_credit,
        judge_revision="",
    )
    if ideas is not None:
        ticks = Ticks.on(definition, ideas, misconceptions, made_on=marked_on)
    elif standing and standing.scores_on(definition) == (list(traits) or [score]):
        ticks = Ticks.of(standing, definition)
    else:
        ticks = Ticks()
    ticks.rationale(mark, comment).save(force_insert=True)
    if blind:
        trust_gate.note_mark(mark)
    else:
        submission.appeals.filter(answered_by=None).update(answered_by=mark)
    if submission.member.role == Role.STUDENT:
        jobs.queue_refit(question=question)
    # The grader may have given full marks, and so no hint. A mark on traits gets its own.
    if score < definition.max_score and not jobs.crashing().filter(submission=submission).exists():
        jobs.queue_grading(question=question, submission_ids=[submission.pk], queue=Queue.LIVE)
    return mark


def check_extra_credit(points: float, definition: scoring.Question) -> None:
    """Raises `InputError`. More than the question is worth is taken for a slip."""
    if not 0 <= points <= definition.max_score:
        raise InputError(f"Extra credit runs from 0 to {format_score(definition.max_score)}.")


@transaction.atomic
def undo_mark(*, mark: Grade, by: Person) -> None:
    """For a slip of the finger. The mark goes, and leaves a note.

    Raises `InputError` unless it is the person's own newest mark, recent and not yet used.
    """
    submission = mark.submission
    question = submission.assignment.question
    question.lock()
    # A release holds the first of these while it takes up a mark, and an appeal the second.
    Assignment.objects.select_for_update(no_key=True).get(pk=submission.assignment_id)
    Submission.objects.select_for_update(no_key=True).get(pk=submission.pk)
    is_own = mark.is_mark and mark.marker == by and not mark.is_carried
    if not is_own or submission.grades.first() != mark:
        raise InputError("Only your own newest mark can be undone.")
    is_judged = submission.samplings.filter(mark=mark).exclude(sample__state=BlindSample.State.OPEN)
    is_used = (
        ReleasedGrade.objects.filter(grade=mark).exists() or hasattr(mark, "appeal") or is_judged
    )
    if is_used or timezone.now() > mark.created_at + UNDO_WITHIN:
        raise InputError("It is too late to undo that mark. Open the answer and mark it again.")
    UndoneMark.objects.create(
        submission=submission, marker=by, score=mark.score, max_score=mark.max_score
    )
    mark.delete()
    trust_gate.note_undo(submission)
    jobs.queue_refit(question=question)
    jobs.queue_grading(question=question, submission_ids=[submission.pk], queue=Queue.LIVE)


def queue_regrade(*, question: Question) -> None:
    """Grade again what no teacher has marked, unless an earlier judge's grade is to stay."""
    answered = Submission.objects.filter(assignment__question=question, answer__isnull=False)
    unmarked = answered.exclude(grades__is_mark=True).exclude(pk__in=jobs.crashing())
    unmarked = unmarked.exclude(pk__in=earlier_grades.kept(question))
    jobs.queue_grading(
        question=question,
        submission_ids=unmarked.values_list("pk", flat=True),
        queue=Queue.BACKGROUND,
    )


def _machine_grade(submission: Submission, question: Question, result: Result) -> Grade:
    definition = question.rubric.definition
    return Grade(
        submission=submission,
        rubric=question.rubric,
        grader=question.grader,
        score=min(result.score, definition.max_score),
        max_score=definition.max_score,
        traits=list(result.traits),
        raw_score=result.raw_score,
        confidence=result.confidence,
        risk=result.risk(definition),
        far_off_chance=result.far_off_chance(definition),
        held=result.held,
        reasons=list(result.reasons),
    )


def _says_the_same(old: Grade, new: Grade, result: Result) -> bool:
    if not evidence.reads_the_same(evidence.findings_of(old), Findings.of(result)):
        return False
    fields = ("rubric_id", "judge_revision", "score", "traits", "reasons")
    was, now = old.confidence or 0, new.confidence or 0
    is_as_sure = abs(was - now) < CONFIDENCE_SHIFT and (was >= CONFIDENT) == (now >= CONFIDENT)
    is_as_sure &= is_sure(was, old.far_off_chance) == is_sure(now, new.far_off_chance)
    return is_as_sure and all(getattr(old, f) == getattr(new, f) for f in fields)
