"""Gives a graded submission its hint, and logs what came of the one before."""

import dataclasses
import itertools
from collections.abc import Mapping
from typing import Any

from django.db.models import Prefetch, QuerySet

from assessment import jobs
from assessment.models import Assignment, Grade, Queue, ReleasedGrade, RubricVersion, Submission
from assessment.models.judge import judge_in_use
from feedback import ladder, model_feedback, revision, versions
from feedback.discreet import DiscreetPolicy
from feedback.ladder import ABOUT_AN_IDEA, Hint, Subject, every_hint
from feedback.models import GivenHint, HintOutcome, PolicyVersion, UnhelpfulHint
from feedback.policy import Policy, RulePolicy
from feedback.situation import Reaction, Situation, Taken
from scoring.grader import Answer, Result, Verdict
from scoring.question import Question


def answer_of(submission: Submission) -> Answer:
    """The text as it is graded: with every hint that its writer or a classmate may have seen."""
    earlier = (
        text
        for attempt in _before(submission)
        for text in (*(hint.text for hint in attempt.hints.all()), *_feedback_on(attempt))
    )
    possible = every_hint(submission.assignment.question.rubric.definition)
    retired = (text for text in earlier if text not in possible)
    return Answer(submission.text, (*possible, *retired))


def give_hints(
    *, rubric: RubricVersion, results: Mapping[Submission, Result], serving: versions.Serving
) -> None:
    """In the order given, since an attempt's hint depends on those before it."""
    policy, version = serving.policy, serving.version
    done = set(GivenHint.objects.filter(submission__in=results).values_list("submission", "mark"))
    grades = Grade.objects.filter(submission__in=results).reverse()
    standing = {grade.submission_id: grade for grade in grades}
    for submission, result in results.items():
        grade = standing.get(submission.pk)
        if grade is None or submission.assignment.hints_shown == Assignment.Hints.NEVER:
            continue
        if (submission.pk, None) not in done:
            _give_hint(submission, rubric, result, grade, policy, version)
        if _has_own_hint(grade) and (submission.pk, grade.pk) not in done:
            _give_marks_hint(grade, result)


def hint_beside(submission: Submission, grade: Grade | None) -> GivenHint | None:
    """For a student who sees this grade, or none. The hint of a mark waits for that mark."""
    by_mark = {hint.mark_id: hint for hint in submission.hints.all()}
    return by_mark.get(grade.pk if grade else None) or by_mark.get(None)


def with_hints() -> "Prefetch[Any]":
    """For submissions that are passed to `hint_beside`."""
    return Prefetch("hints", GivenHint.objects.select_related("unhelpful", "feedback"))


def follow_settings(*, assignment: Assignment, before: Assignment) -> None:
    """Give the answers that are already in the hints that the assignment's new settings call for.

    None was chosen while hints were never shown. One that was to wait for the release would give a
    hidden score away if it were read before it, since an answer with full marks got none.
    """
    answers = assignment.submissions.filter(answer__isnull=False)
    if assignment.hints_hide_score and not before.hints_at_once:
        released = ReleasedGrade.objects.filter(grade__submission__in=answers)
        waiting = answers.exclude(pk__in=released.values("grade__submission"))
        GivenHint.objects.filter(submission__in=waiting).delete()
        _queue_hints(assignment, waiting)
    if before.hints_shown == Assignment.Hints.NEVER != assignment.hints_shown:
        _queue_hints(assignment, answers)


def mark_unhelpful(*, hint: GivenHint) -> None:
    UnhelpfulHint.objects.get_or_create(hint=hint)


def _queue_hints(assignment: Assignment, answers: QuerySet[Submission]) -> None:
    """A hint is chosen as its answer is graded, and the judge's stored verdicts make that quick."""
    ids = answers.exclude(pk__in=jobs.crashing()).order_by("pk").values_list("pk", flat=True)
    jobs.queue_grading(question=assignment.question, submission_ids=ids, queue=Queue.BACKGROUND)


def _give_hint(
    submission: Submission,
    rubric: RubricVersion,
    result: Result,
    standing: Grade,
    policy: Policy,
    version: PolicyVersion | None,
) -> None:
    """Whether a hint is due goes by the grade that stands, which may be a teacher's mark."""
    assignment = submission.assignment
    if assignment.is_graded or assignment.hints_hide_score:
        policy, version = DiscreetPolicy(hides_score=assignment.hints_hide_score), None
    question = rubric.definition
    attempts = [*_before(submission), submission]
    revised = _revised(question, attempts)
    last_hint = _last_read(attempts[-2], assignment) if len(attempts) > 1 else None
    # A hint that was chosen after this attempt was written can have had no effect on it.
    if last_hint and assignment.hints_at_once and last_hint.created_at <= submission.created_at:
        _log_outcome(last_hint, rubric, result, revised=attempts[-2] in revised)
    if _has_own_hint(standing) and not assignment.hints_hide_score:
        return
    history = [
        _taken(read, rubric, is_revised=attempt in revised, hides_score=assignment.hints_hide_score)
        for attempt in _with_open_hints(assignment, attempts[:-1])
        if (read := _last_read(attempt, assignment))
    ]
    hint = policy.choose(
        Situation(
            question,
            Answer(submission.text),
            dataclasses.replace(result, score=standing.share * question.max_score),
            assignment.reveal_key_phrases,
            tuple(history),
        )
    )
    if hint:
        given = GivenHint.objects.create(
            submission=submission,
            rubric=rubric,
            policy=policy.name,
            version=version,
            found=[idea.found for idea in result.ideas],
            **dataclasses.asdict(hint),
        )
        model_feedback.ask_for(hint=given, result=result)


def _feedback_on(attempt: Submission) -> list[str]:
    written = (getattr(hint, "feedback", None) for hint in attempt.hints.all())
    return list(filter(None, map(model_feedback.passed_text, written)))


def _taken(read: GivenHint, rubric: RubricVersion, *, is_revised: bool, hides_score: bool) -> Taken:
    """With its idea's place in today's rubric."""
    index = read.index
    if read.rubric_id != rubric.pk and index is not None and read.subject in ABOUT_AN_IDEA:
        index = next(iter(rubric.definition.places_of([index], read.rubric.definition)), None)
    outcome = getattr(read, "outcome", None)
    reaction = Reaction.MISREAD if is_revised else Reaction.IGNORED
    # While scores are hidden, a new hint after a small change would tell that the change worked.
    if outcome and outcome.resolved and not hides_score:
        reaction = Reaction.FOLLOWED
    return Taken(Hint(read.text, Subject(read.subject), index, read.rung), reaction)


def _has_own_hint(grade: Grade) -> bool:
    return grade.is_mark and bool(grade.traits)


def _give_marks_hint(mark: Grade, result: Result) -> None:
    """The teacher has said what is weakest, so the machine's findings do not come first."""
    if hint := ladder.trait_hint(mark.rubric.definition, mark.traits, result):
        GivenHint.objects.create(
            submission_id=mark.submission_id,
            mark=mark,
            rubric=mark.rubric,
            policy=RulePolicy.name,
            **dataclasses.asdict(hint),
        )


def _last_read(attempt: Submission, assignment: Assignment) -> GivenHint | None:
    """Where hints come before scores, a student revises with no sight of a mark."""
    if assignment.hints_hide_score:
        return hint_beside(attempt, None)
    return max(attempt.hints.all(), key=lambda hint: hint.pk, default=None)


def _before(submission: Submission) -> list[Submission]:
    if submission.attempt == 1:
        return []
    earlier = Submission.objects.filter(
        assignment=submission.assignment_id,
        member=submission.member_id,
        attempt__lt=submission.attempt,
    )
    hints = Prefetch("hints", GivenHint.objects.select_related("outcome", "feedback"))
    return list(earlier.select_related("answer").prefetch_related(hints).order_by("attempt"))


def _revised(question: Question, attempts: list[Submission]) -> list[Submission]:
    """The attempts whose hint was followed by a real revision."""
    return [
        earlier
        for earlier, later in itertools.pairwise(attempts)
        if earlier.hints.all()
        if revision.is_real(question, earlier.text, later.text, _feedback_on(earlier))
    ]


def _with_open_hints(assignment: Assignment, attempts: list[Submission]) -> list[Submission]:
    """A ladder does not climb past a hint that the student was never shown."""
    if assignment.hints_at_once or not attempts:
        return attempts
    entries = ReleasedGrade.objects.filter(grade__submission__in=attempts)
    released = set(entries.values_list("grade__submission", flat=True))
    return [attempt for attempt in attempts if attempt.pk in released]


def _log_outcome(hint: GivenHint, rubric: RubricVersion, result: Result, *, revised: bool) -> None:
    """Across a rubric edit or a change of judge, neither ideas nor scores can be compared."""
    before = Grade.objects.filter(submission=hint.submission_id, is_mark=False).first()
    if not (before and hint.rubric == rubric and before.judge_revision == judge_in_use()):
        return
    index = hint.index or 0  # only a hint on an idea or a misconception has one
    if hint.subject == Subject.IDEA and hint.found[index]:
        return  # it was given to hide the score, and had nothing to mend
    gain = result.score / rubric.definition.max_score - before.share
    if hint.subject == Subject.IDEA:
        resolved = result.ideas[index].found
    elif hint.subject == Subject.MISCONCEPTION:
        resolved = not result.misconceptions[index].found
    elif hint.subject == Subject.CONTRADICTION:
        resolved = result.ideas[index].verdict != Verdict.CONTRADICTED
    elif hint.subject == Subject.SPAN:
        resolved = revised and not (result.doubts or result.stray)
    else:
        resolved = gain > 0
    facts = {"revised": revised, "resolved": resolved, "gain": gain}
    hint.outcome, _ = HintOutcome.objects.get_or_create(hint=hint, defaults=facts)
