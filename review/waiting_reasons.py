"""Says why a student's grade has not gone out."""

from collections.abc import Iterable

from django.db.models import F, Q

from assessment import overview
from assessment.models import Submission
from assessment.releases import Candidate
from review import auto_release
from review.release_plan import ReleasePlan


def of(plan: ReleasePlan, candidates: Iterable[Candidate], *, is_stopped: bool) -> dict[int, str]:
    """By the member's id, for each whose grade is not the released one.

    `is_stopped` says that something keeps automatic release from the whole assignment.
    """
    shown, is_automatic = list(candidates), plan.assignment.auto_release
    ungraded = Submission.objects.filter(pk__in=[c.submission_id for c in shown if not c.grade_id])
    for_teacher = overview.with_standing(ungraded).filter(Q(needs_teacher=True))
    is_held = dict(for_teacher.values_list("pk", F("held")))
    held_back = auto_release.held_back(plan) if is_automatic and not is_stopped else {}

    def reason(candidate: Candidate) -> str:
        if candidate.excused:
            return "The student is excused."
        if candidate.submission_id in is_held:
            why = "It is held" if is_held[candidate.submission_id] else "The grader failed on it"
            return f"{why}, and waits for a teacher’s mark."
        if not candidate.grade_id:
            return "It is waiting for the grader."
        if not candidate.is_ready:
            return "" if candidate.released_id else "The student has been erased."
        if candidate.is_mark:
            return "It is marked, and waits for a release."
        if doubt := plan.doubt_about(candidate):
            return doubt
        if is_automatic and not is_stopped:
            return held_back.get(candidate, "It goes out by itself within a minute.")
        if plan.failed_audit:
            return "The grader failed its audit."
        if not plan.is_vouched_for:
            return "It is sure, but random checks do not vouch for it yet."
        return "It is sure, and waits for a release."

    return {candidate.member_id: reason(candidate) for candidate in shown}
