"""What a student may know of their own attempts. Nothing of the rubric is in it but hints."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Prefetch, prefetch_related_objects

from assessment import appeals, assignments, evidence, jobs, overview, releases
from assessment.assignments import Allowance
from assessment.evidence import Piece
from assessment.models import Assignment, Grade, Submission
from feedback.ladder import Subject
from lms.student_pages.score_lines import ScoreLine, score_lines
from lms.tokens import Seat
from scoring.grader import Verdict


@dataclass(frozen=True)
class Attempt:
    number: int
    submitted_at: datetime
    pieces: list[Piece]
    ideas_covered: int
    is_contradicted: bool
    sum: list[ScoreLine]
    grade: Grade | None
    is_final: bool
    needs_teacher: bool
    pending: bool
    hint: str
    hint_is_placed: bool  # at a part of the text
    hint_adds: bool  # it asks for more, not for a change
    hint_unhelpful: bool
    held_because: list[str]
    may_appeal: bool
    is_appealed: bool  # and no teacher has looked yet


@dataclass(frozen=True)
class Progress:
    attempts: list[Attempt]  # newest first
    released: Grade | None
    allowance: Allowance

    @property
    def pending(self) -> bool:
        return any(attempt.pending for attempt in self.attempts)


def progress_of(seat: Seat) -> Progress:
    """A whole class asks for this at a deadline, so what cannot exist yet is not looked for."""
    assignment, member = seat.assignment, seat.member
    submitted = list(
        assignment.submissions.filter(member=member)
        .annotate(graded=overview.GRADED, failed=jobs.GRADING_FAILED)
        .select_related("answer", "hint__unhelpful")
        .order_by("-attempt")
    )
    graded = [submission for submission in submitted if submission.graded]
    grades = Prefetch("grades", Grade.objects.select_related("rationale", "rubric"))
    prefetch_related_objects(graded, grades, "appeals")
    released = releases.released_grade(assignment=assignment, member=member) if graded else None
    return Progress(
        attempts=[_attempt(submission, assignment, released) for submission in submitted],
        released=released,
        allowance=assignments.allowance(assignment=assignment, member=member, used=len(submitted)),
    )


def _attempt(submission: Submission, assignment: Assignment, released: Grade | None) -> Attempt:
    # This came in one query with the hint, so a grade is never shown ahead of its hint.
    graded = submission.graded  # type: ignore[attr-defined]
    needs_teacher = submission.usable_grade is None if graded else submission.failed  # type: ignore[attr-defined]
    grade = submission.usable_grade if graded and assignment.scores_at_once else None
    # Only a teacher changes what was released, never a regrade.
    if released and released.submission_id == submission.pk and not (grade and grade.is_mark):
        grade = released
    hints_open = assignment.hints_shown == Assignment.Hints.AT_ONCE or (
        assignment.hints_shown == Assignment.Hints.ON_RELEASE and released
    )
    hint = getattr(submission, "hint", None) if hints_open else None
    if grade and grade.share == 1:
        hint = None
    # Once a teacher has spoken, the machine's evidence could only contradict them.
    shown = grade if grade and not grade.is_mark else None
    ideas = evidence.findings_of(shown).ideas
    is_told_why = needs_teacher and graded and (hints_open or assignment.scores_at_once)
    return Attempt(
        number=submission.attempt,
        submitted_at=submission.created_at,
        pieces=evidence.pieces(submission.text, shown, hint.place if hint else None),
        ideas_covered=sum(idea.found for idea in ideas),
        is_contradicted=any(idea.verdict == Verdict.CONTRADICTED for idea in ideas),
        sum=score_lines(submission.text, shown),
        grade=grade,
        is_final=grade is not None and grade == released,
        needs_teacher=needs_teacher,
        pending=not (graded or needs_teacher) and hasattr(submission, "answer"),
        hint=hint.text if hint else "",
        hint_is_placed=bool(hint and hint.span),
        hint_adds=bool(hint and hint.subject == Subject.IDEA),
        hint_unhelpful=hasattr(hint, "unhelpful"),
        may_appeal=bool(grade and appeals.may_appeal(submission, grade)),
        is_appealed=graded
        and any(appeal.answered_by_id is None for appeal in submission.appeals.all()),
        held_because=submission.grades.all()[0].explanations if is_told_why else [],
    )
