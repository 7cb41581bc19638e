"""Releases confident machine grades with no teacher's say, once everything allows it."""

from django.db import transaction

from assessment import allowances, earlier_grades, overview, releases, totals, trust_gate
from assessment.allowances import Allowance
from assessment.grade_history import CONFIDENT
from assessment.models import Assignment, Grade, Question, ReleaseSwitch
from robustness import audits
from robustness.findings import Verdict
from scoring.grader import Reason


def obstacles(assignment: Assignment) -> list[str]:
    """Why nothing is released automatically just now."""
    question, found = assignment.question, []
    if ReleaseSwitch.objects.exists():
        found.append("An administrator has stopped it for the whole site.")
    if question.archived_at:
        found.append("The question is archived.")
    if question.release_stopped:
        found.append("It is stopped for this question.")
    if not trust_gate.is_trusted(question):
        found.append("No blind sample has found this grader version trustworthy.")
    if trust_gate.is_regrading(question):
        found.append("Some answers have not been graded by this version yet.")
    audit = audits.standing(question)
    if audits.stops_release(question):
        found.append("The grader failed its audit.")
    elif not (audit and audit.is_current):
        found.append("This grader version has not been audited yet.")
    elif audit.verdict == Verdict.TOO_FEW:
        found.append("The audit had too few answers to judge by.")
    return found


def is_over(assignment: Assignment, allowance: Allowance) -> bool:
    """Whether one student's work is over. Until its dates have passed, classmates may be writing.

    Late work is taken, so a due date alone ends nothing.
    """
    dates = allowance.dates
    if dates.closes_at:
        return dates.has_closed
    if dates.is_early or (dates.due_at and not dates.is_overdue):
        return False
    return bool(allowance.closed) or not (assignment.is_graded or assignment.attempt_limit)


def run() -> None:
    for pk in Assignment.objects.filter(auto_release=True).values_list("pk", flat=True):
        with transaction.atomic():
            # Under the lock, neither a new version nor the stop switch can slip in between.
            Question.objects.select_for_update(of=["self"], no_key=True).get(assignments=pk)
            assignment = Assignment.objects.get(pk=pk)
            if not obstacles(assignment):
                releases.release(assignment=assignment, by=None, grade_ids=_confident(assignment))
                totals.record_first(activity=assignment.activity)


def _confident(assignment: Assignment) -> list[int]:
    """Once a teacher has marked any attempt of a student's, the machine does not decide alone.

    Nor does an earlier judge, since the blind sample and the audit measured the one in use.
    Nor does the built-in judge, where it stood in for a language model.
    """
    earlier = earlier_grades.of_earlier_judge(assignment.submissions.all())
    unmeasured = set(earlier.values_list("pk", flat=True))
    unmeasured |= _graded_without_the_llm(assignment)
    marked = set(assignment.submissions.filter(overview.MARKED).values_list("member", flat=True))
    ready = releases.ready(assignment)
    allowed = allowances.of_students(assignment, [candidate.member_id for candidate in ready])
    return [
        candidate.grade_id
        for candidate in ready
        if is_over(assignment, allowed[candidate.member_id])
        if candidate.grade_id and (candidate.confidence or 0) >= CONFIDENT
        if candidate.submission_id not in unmeasured
        if not (candidate.drops or candidate.appealed or candidate.member_id in marked)
    ]


def _graded_without_the_llm(assignment: Assignment) -> set[int]:
    if assignment.question.rubric.definition.judge != "llm":
        return set()
    grades = Grade.objects.filter(submission__assignment=assignment, is_mark=False).order_by("pk")
    newest = dict(grades.values_list("submission", "reasons"))
    return {pk for pk, reasons in newest.items() if Reason.LLM_FAILED in reasons}
