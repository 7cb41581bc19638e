"""An activity's page of totals: each student's questions, and one release for all of them."""

from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest

from assessment import allowances, reach, releases, trust_gate
from assessment.admin.scope import person_of
from assessment.models import Activity, Assignment, Role
from assessment.releases import Candidate
from review import activity_table, gradebook_column, posted
from review.activity_table import ActivityTable
from robustness import audits
from robustness.models import Audit

PER_PAGE = 100


@dataclass(frozen=True)
class QuestionSummary:
    assignment: Assignment
    answered: int
    ready: int
    by_machine: int  # of those that are ready
    ungraded: int
    appealed: int
    is_trusted: bool
    failed_audit: Audit | None


def act(request: HttpRequest, activity: Activity) -> Activity:
    """Returns the activity whose page comes next."""
    if (action := request.POST.get("action", "")) in gradebook_column.ACTIONS:
        return gradebook_column.act(request, activity, action)
    seen = set(posted.ids(request.POST, "seen", most=None))
    students = activity.course.members.filter(
        role=Role.STUDENT, pk__in=posted.ids(request.POST, "students", most=None)
    )
    released = releases.release_activity(
        activity=activity,
        by=person_of(request),
        grade_ids=seen,
        members=list(students.order_by("pk").values_list("pk", flat=True)),
        may_revise="may_revise" in request.POST,
    )
    grades, totals = released.grade_count, len(released.totals)
    messages.success(request, f"Grades released: {grades}. Totals released: {totals}.")
    if (left_out := len(seen) - released.grade_count) > 0:
        messages.warning(request, f"Left out, as they changed meanwhile: {left_out}.")
    return activity


def context(request: HttpRequest, activity: Activity) -> dict[str, Any]:
    among = reach.members(person_of(request))
    table = activity_table.table_of(activity, among)
    page = Paginator(table.rows, PER_PAGE).get_page(request.GET.get("page"))
    sent = gradebook_column.deliveries(activity, [row.member.pk for row in page])
    ready = [row for row in table.rows if row.is_ready]
    ready_grades = [answer for row in ready for answer in row.answers if answer.is_ready]
    return gradebook_column.context(activity, among) | {
        "title": f"Totals for “{activity}”",
        "assignment": table.assignments[0],
        "questions": [
            _summary(assignment, table.column(place), ready_grades)
            for place, assignment in enumerate(table.assignments)
        ],
        "page": page,
        "rows": [(row, sent.get(row.member.pk)) for row in page],
        "ready": len(ready),
        "ready_ids": " ".join(str(answer.grade_id) for answer in ready_grades),
        "student_ids": " ".join(str(row.member.pk) for row in ready),
        "incomplete": sum(bool(row.gaps) for row in ready),
        "drops": sum(row.drops for row in ready),
        "ungraded": sum(not row.is_graded for row in table.rows),
        "still_open": len(_still_open(table) & {row.member.pk for row in ready}),
        "silent": activity_table.not_answered(activity).filter(pk__in=among),
    }


def _summary(
    assignment: Assignment, answers: list[Candidate], ready_grades: list[Candidate]
) -> QuestionSummary:
    ready = set(answers) & set(ready_grades)
    return QuestionSummary(
        assignment=assignment,
        answered=len(answers),
        ready=len(ready),
        by_machine=sum(not answer.is_mark for answer in ready),
        ungraded=sum(answer.grade_id is None for answer in answers),
        appealed=sum(answer.appealed for answer in answers),
        is_trusted=trust_gate.is_trusted(assignment.question),
        failed_audit=audits.stops_release(assignment.question),
    )


def _still_open(table: ActivityTable) -> set[int]:
    """The ids of the students who may still answer some question."""
    members = [row.member.pk for row in table.rows]
    return {
        member
        for assignment in table.assignments
        if assignment.question.published_at
        for member, allowance in allowances.of_students(assignment, members).items()
        if not allowance.closed
    }
