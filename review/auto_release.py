"""Releases confident machine grades with no teacher's say, once everything allows it."""

from django.db import transaction

from assessment import allowances, overview, release_checks, releases, totals, trust_gate
from assessment.allowances import Allowance
from assessment.models import Assignment, BlindSample, Question, ReleaseSwitch
from assessment.releases import Candidate
from review.release_plan import ReleasePlan
from robustness import audits
from robustness.findings import Verdict
from scoring.agreement.release_risk import CONFIDENT


def obstacles(assignment: Assignment) -> list[str]:
    """Why nothing is released automatically just now."""
    question, found = assignment.question, []
    if ReleaseSwitch.objects.exists():
        found.append("An administrator has stopped it for the whole site.")
    if question.archived_at:
        found.append("The question is archived.")
    if question.release_stopped:
        found.append("It is stopped for this question.")
    if lacking := _lack_of_evidence(question):
        found.append(lacking)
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


def held_back(plan: ReleasePlan) -> dict[Candidate, str]:
    """The sure grades that it would leave even with no obstacle, and why."""
    assignment = plan.assignment
    marked = set(assignment.submissions.filter(overview.MARKED).values_list("member", flat=True))
    allowed = allowances.of_students(assignment, [grade.member_id for grade in plan.sure.grades])
    reasons = {}
    for grade in plan.sure.grades:
        if (grade.confidence or 0) < CONFIDENT:
            reasons[grade] = f"Automatic release takes only what is {CONFIDENT:.0%} sure."
        elif grade.member_id in marked:
            reasons[grade] = "Automatic release leaves it, as a teacher marked another attempt."
        elif not is_over(assignment, allowed[grade.member_id]):
            reasons[grade] = "Automatic release waits until this student’s work closes."
    return reasons


def run() -> None:
    for pk in Assignment.objects.filter(auto_release=True).values_list("pk", flat=True):
        with transaction.atomic():
            # Under the lock, neither a new version nor the stop switch can slip in between.
            Question.objects.select_for_update(of=["self"], no_key=True).get(assignments=pk)
            assignment = Assignment.objects.get(pk=pk)
            if not obstacles(assignment):
                plan = ReleasePlan(assignment, releases.candidates(assignment))
                left = held_back(plan)
                ids = [g.grade_id for g in plan.sure.grades if g.grade_id and g not in left]
                releases.release(assignment=assignment, by=None, grade_ids=ids)
                totals.record_first(activity=assignment.activity)


def _lack_of_evidence(question: Question) -> str:
    """A blind sample or the random checks may vouch for the grader, and either may overrule it.

    A version that has only learned a few more marks does not escape its forerunner's verdict.
    """
    bound = release_checks.bound(question)
    if bound.is_contradicted:
        return "Too many of this question’s random checks were far off."
    if trust_gate.is_trusted(question):
        return ""
    if trust_gate.open_sample(question):
        return "A blind sample is still judging this grader version."
    last = trust_gate.verdicts(question).first()
    if last and last.state == BlindSample.State.NOT_TRUSTED:
        return "The last blind sample did not trust the grader, and no later one has."
    if not bound.holds:
        return "Neither random checks nor a blind sample vouch for this grader version yet."
    return ""
