"""An assignment's grades page: the evidence for a release, its switches, and each student."""

from typing import Any, NamedTuple

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest

from assessment import (
    allowances,
    dates,
    jobs,
    new_points,
    overview,
    questions,
    reach,
    release_checks,
    releases,
    totals,
    trust_gate,
    upgrades,
)
from assessment.admin.scope import person_of
from assessment.models import Assignment, Course, Release, Total
from lms.models import Delivery
from review import auto_release, gradebook_column, posted, waiting_reasons
from review.release_plan import ReleasePlan
from robustness import audits, exports
from robustness.models import Audit
from scoring.agreement.release_risk import CONFIDENT
from scoring.errors import InputError

PER_PAGE = 100


class StudentRow(NamedTuple):
    standing: releases.Standing
    total: Total | None
    delivery: Delivery | None
    is_blind: bool
    release: Release | None  # that gave them their final grade
    why_waiting: str


def act(request: HttpRequest, assignment: Assignment) -> Assignment:
    """Returns the assignment whose page comes next."""
    question, action = assignment.question, request.POST.get("action", "release")
    if action == "begin_sample":
        upgrades.catch_up(question=question)  # it may have been dormant
        try:
            trust_gate.begin(question=question, by=person_of(request))
        except InputError as error:
            messages.warning(request, str(error))
        else:
            if (
                not Audit.of_version_in_use(question)
                .filter(is_quick=False)
                .exclude(finished_at=None)
            ):
                jobs.queue_audit(question=question, trigger=Audit.Trigger.DEMAND)
    elif action == "end_sample":
        trust_gate.end(question=question)
    elif action == "set_limit":
        percent = next(iter(posted.ids(request.POST, "limit")), 0)
        try:
            release_checks.set_limit(course=question.course, limit=percent / 100)
        except InputError as error:
            messages.warning(request, str(error))
        else:
            messages.success(request, f"The limit is now {percent}% for the whole course.")
    elif action in ("auto_on", "auto_off"):
        Assignment.objects.filter(pk=assignment.pk).update(auto_release=action == "auto_on")
    elif action in ("stop", "resume"):
        questions.set_release_stopped(question=question, stopped=action == "stop")
    elif action in gradebook_column.ACTIONS:
        activity = gradebook_column.act(request, assignment.activity, action)
        assignment = activity.assignments.get(question=question)
    else:
        seen = set(posted.ids(request.POST, "seen", most=None))
        release = releases.release(
            assignment=assignment,
            by=person_of(request),
            grade_ids=seen,
            may_revise="may_revise" in request.POST,
        )
        count = release.entries.count() if release else 0
        messages.success(request, f"Grades released: {count}.")
        if count < len(seen):
            messages.warning(request, f"Left out, as they changed meanwhile: {len(seen) - count}.")
    return assignment


def context(request: HttpRequest, assignment: Assignment) -> dict[str, Any]:
    among = reach.members(person_of(request))
    question, candidates = assignment.question, releases.candidates(assignment, among)
    page = Paginator(candidates, PER_PAGE).get_page(request.GET.get("page"))
    members = [candidate.member_id for candidate in page]
    standings = {row.member.pk: row for row in releases.standings(assignment, members=members)}
    activity = assignment.activity
    siblings, final = activity.in_order(), totals.newest(activity, members)
    sent = gradebook_column.deliveries(activity, members)
    blind = set(
        assignment.submissions.filter(trust_gate.BLIND, member__in=members).values_list(
            "pk", flat=True
        )
    )
    plan, obstacles = ReleasePlan(assignment, candidates), auto_release.obstacles(assignment)
    ready, released_by = plan.ready.grades, releases.last_releases(assignment, members)
    waiting = waiting_reasons.of(plan, page, is_stopped=bool(obstacles))
    automatic = releases.released_automatically(assignment, among)
    allowed = allowances.of_students(assignment, [student.member_id for student in ready]).values()
    audit = audits.standing(question)
    return gradebook_column.context(activity, among) | {
        "title": f"Grades for “{assignment}”",
        "assignment": assignment,
        "siblings": siblings,
        "had_several": len(siblings) == 1 and activity.totals.filter(question_count__gt=1).exists(),
        "owed": len(totals.owed(activity, among)),
        "late": dates.late_ids(assignment.submissions.filter(member__in=members)),
        "page": page,
        "rows": [
            StudentRow(
                standing=row,
                total=final.get(pk),
                delivery=sent.get(pk),
                is_blind=row.submission.pk in blind,
                release=released_by.get(pk),
                why_waiting=waiting.get(pk, ""),
            )
            for pk in members
            if (row := standings.get(pk))
        ],
        "silent": overview.not_answered(assignment).filter(pk__in=among),
        "ready": len(ready),
        "plan": plan,
        "old_points": new_points.left_in([assignment], person_of(request)),
        "limits": Course.FAR_OFF_LIMITS,
        "automatic_count": automatic.count(),
        "last_automatic": automatic.first(),
        "still_open": sum(not allowance.closed for allowance in allowed),
        "not_over": sum(not auto_release.is_over(assignment, allowance) for allowance in allowed),
        "drops": sum(candidate.drops for candidate in ready),
        "appeals": sum(candidate.appealed for candidate in candidates),
        "ungraded": sum(candidate.grade_id is None for candidate in candidates),
        "sample": trust_gate.current(question),
        "verdicts": trust_gate.earlier_verdicts(question),
        "trust_ended": trust_gate.has_ended_by_upgrade(question),
        "audit": audit,
        "audit_verdict": exports.shown(audit.verdict) if audit else None,
        "obstacles": obstacles,
        "min_confidence": CONFIDENT,
    }
