"""What a student may know of their own attempts. Nothing of the rubric is in it but hints."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Prefetch, prefetch_related_objects

from assessment import allowances, appeals, evidence, jobs, overview, releases
from assessment.allowances import Allowance
from assessment.evidence import Piece
from assessment.models import Appeal, Assignment, Grade, Submission
from feedback import hints, model_feedback
from feedback.ladder import Subject
from feedback.models import GivenHint, ModelFeedback
from feedback.quotes import Quotes, quotes_from
from lms.student_pages.score_lines import ScoreLine, score_lines
from lms.tokens import Seat
from scoring.grader import Verdict


@dataclass(frozen=True)
class Attempt:
    number: int
    submitted_at: datetime
    is_late: bool
    pieces: list[Piece]
    ideas_covered: int
    is_contradicted: bool
    quotes: Quotes
    sum: list[ScoreLine]
    grade: Grade | None
    is_final: bool
    is_unscored: bool  # the grader held it, or failed
    is_passed_over: bool  # another attempt counts, so no teacher is asked to score this one
    pending: bool
    given_hint: GivenHint | None
    model_feedback: ModelFeedback | None
    hint_is_placed: bool  # at a part of the text
    hint_adds: bool  # it asks for more, not for a change
    hint_unhelpful: bool
    hint_hides_score: bool
    held_because: list[str]
    may_appeal: bool
    appeal: Appeal | None

    @property
    def hint(self) -> str:
        return self.given_hint.text if self.given_hint else ""

    @property
    def feedback(self) -> str:
        return model_feedback.passed_text(self.model_feedback)

    @property
    def awaits_feedback(self) -> bool:
        return model_feedback.is_awaited(self.model_feedback)

    @property
    def shows_doubt(self) -> bool:
        """Whether words that had it held are marked, beyond any that the hint is about."""
        return any(piece.is_doubted and not piece.is_hinted for piece in self.pieces)


@dataclass(frozen=True)
class Progress:
    attempts: list[Attempt]  # newest first
    released: Grade | None
    allowance: Allowance
    best_counts: bool

    @property
    def pending(self) -> bool:
        return any(attempt.pending or attempt.awaits_feedback for attempt in self.attempts)


def progress_of(seat: Seat) -> Progress:
    """A whole class asks for this at a deadline, so what cannot exist yet is not looked for."""
    assignment, member = seat.assignment, seat.member
    submitted = list(
        assignment.submissions.filter(member=member)
        .annotate(graded=overview.GRADED, failed=jobs.GRADING_FAILED)
        .select_related("answer")
        .order_by("-attempt")
    )
    graded = [submission for submission in submitted if submission.graded]
    grades = Prefetch("grades", Grade.objects.select_related("rationale", "rubric"))
    prefetch_related_objects(graded, grades, "appeals", hints.with_hints())
    released = releases.released_grades(assignment=assignment, member=member) if graded else []
    allowance = allowances.allowance(assignment=assignment, member=member, used=len(submitted))
    return Progress(
        attempts=[
            _attempt(submission, assignment, released, len(submitted), allowance)
            for submission in submitted
        ],
        released=released[-1] if released else None,
        allowance=allowance,
        best_counts=assignment.counts == Assignment.Counts.BEST,
    )


def _attempt(
    submission: Submission,
    assignment: Assignment,
    released: list[Grade],
    attempt_count: int,
    allowance: Allowance,
) -> Attempt:
    # This was read before the hints, so a grade is never shown ahead of its hint.
    graded = submission.graded  # type: ignore[attr-defined]
    appeal = next(iter(submission.appeals.all()), None) if graded else None
    own_release = next((g for g in reversed(released) if g.submission_id == submission.pk), None)
    grade = _visible_grade(submission, assignment, own_release, appeal) if graded else None
    is_unscored = submission.usable_grade is None if graded else submission.failed  # type: ignore[attr-defined]
    is_unscored = is_unscored and not grade
    hints_open = assignment.shows_hints(is_released=own_release is not None)
    hint = _visible_hint(submission, assignment, grade) if hints_open and graded else None
    # Once a teacher has spoken, the machine's evidence could only contradict them.
    shown = grade if grade and not grade.is_mark else None
    findings = evidence.findings_of(shown)
    ideas = findings.ideas
    is_told_why = is_unscored and graded and (hints_open or assignment.scores_at_once)
    hint_hides_score = assignment.hints_hide_score and not is_unscored
    doubted = evidence.doubted_spans(submission.grades.all()[0]) if is_told_why else []
    return Attempt(
        number=submission.attempt,
        submitted_at=submission.created_at,
        is_late=submission.was_late and allowance.dates.makes_late(submission.created_at),
        pieces=evidence.pieces(submission.text, shown, hint.place if hint else None, doubted),
        ideas_covered=sum(idea.found for idea in ideas),
        is_contradicted=any(idea.verdict == Verdict.CONTRADICTED for idea in ideas),
        quotes=quotes_from(submission.text, findings, hint.place if hint else None),
        sum=score_lines(submission.text, grade, is_released=own_release is not None),
        grade=grade,
        is_final=grade is not None and grade in released[-1:],
        is_unscored=is_unscored,
        is_passed_over=graded and not _may_count(submission.attempt, attempt_count, assignment),
        pending=not (graded or is_unscored) and hasattr(submission, "answer"),
        given_hint=hint,
        model_feedback=model_feedback.beside(hint, assignment, grade),
        hint_is_placed=bool(hint and hint.span),
        hint_adds=bool(hint and hint.subject == Subject.IDEA and (grade or not hint_hides_score)),
        hint_unhelpful=hasattr(hint, "unhelpful"),
        hint_hides_score=hint_hides_score and not grade,
        may_appeal=bool(grade and appeals.may_appeal(submission, grade)),
        appeal=appeal,
        held_because=submission.grades.all()[0].explanations if is_told_why else [],
    )


def _visible_grade(
    submission: Submission, assignment: Assignment, released: Grade | None, appeal: Appeal | None
) -> Grade | None:
    standing = submission.usable_grade
    # The reply to an appeal waits for no release: after a later attempt, none would come.
    reply_id = appeal.answered_by_id if appeal else None
    if reply_id and not (released and released.pk >= reply_id):
        return standing
    grade = standing if assignment.scores_at_once else None
    # Only a teacher changes what was released, never a regrade.
    return released if released and not (grade and grade.is_mark) else grade


def _visible_hint(
    submission: Submission, assignment: Assignment, grade: Grade | None
) -> GivenHint | None:
    if grade and grade.share == 1:
        return None
    hint = hints.hint_beside(submission, grade)
    # It may date from before the scores were hidden, and the level that it quotes would tell one.
    tells_score = hint and hint.subject == Subject.TRAIT and assignment.hints_hide_score
    return None if tells_score and not grade else hint


def _may_count(attempt: int, attempt_count: int, assignment: Assignment) -> bool:
    if assignment.counts == Assignment.Counts.BEST:
        return True
    return attempt == (1 if assignment.counts == Assignment.Counts.FIRST else attempt_count)
