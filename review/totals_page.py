"""An activity's page of totals: each student's questions, and one release for all of them."""

from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.utils.text import get_text_list

from assessment import allowances, new_points, reach, releases, trust_gate
from assessment.admin.scope import person_of
from assessment.models import Activity, Assignment, Grade, Role
from assessment.releases import Candidate
from review import activity_table, gradebook_column, posted
from review.activity_table import ActivityTable, Row
from review.release_plan import ReleasePlan

PER_PAGE = 100


@dataclass(frozen=True)
class QuestionSummary:
    assignment: Assignment
    answered: int
    plan: ReleasePlan  # of the grades of those students whose totals are ready
    ungraded: int
    appealed: int
    is_trusted: bool
    was_distrusted: bool  # by its last sample, which may be of an earlier version


def act(request: HttpRequest, activity: Activity) -> Activity:
    """Returns the activity whose page comes next."""
    if (action := request.POST.get("action", "")) in gradebook_column.ACTIONS:
        return gradebook_column.act(request, activity, action)
    seen = set(posted.ids(request.POST, "seen", most=None))
    students = activity.course.members.filter(
        role=Role.STUDENT, pk__in=posted.ids(request.POST, "students", most=None)
    )
    # The page's buttons share one list of grades, and differ in the students that they name.
    others = Grade.objects.filter(pk__in=seen).exclude(submission__member__in=students)
    seen -= set(others.values_list("pk", flat=True))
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
    summaries = [
        _summary(assignment, table.column(place), ready_grades)
        for place, assignment in enumerate(table.assignments)
    ]
    plans = [summary.plan for summary in summaries]
    by_default = {grade for plan in plans for grade in plan.default.grades}
    by_marks = {grade for plan in plans for grade in plan.marks.grades}
    safe = _made_of(ready, by_default)
    return gradebook_column.context(activity, among) | {
        "title": f"Totals for “{activity}”",
        "assignment": table.assignments[0],
        "questions": summaries,
        "old_points": new_points.left_in(table.assignments, person_of(request)),
        "page": page,
        "rows": [(row, sent.get(row.member.pk), _why_waiting(row, by_default)) for row in page],
        "automatic": releases.automatic_totals([row.released for row in page if row.released]),
        "safe": len(safe),
        "safe_ids": " ".join(str(row.member.pk) for row in safe),
        "safe_by_machine": len(safe) - len(_made_of(ready, by_marks)),
        "unchecked": len(ready) - len(safe),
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
    last = trust_gate.verdicts(assignment.question).first()
    return QuestionSummary(
        assignment=assignment,
        answered=len(answers),
        plan=ReleasePlan(assignment, set(answers) & set(ready_grades)),
        ungraded=sum(answer.grade_id is None for answer in answers),
        appealed=sum(answer.appealed for answer in answers),
        is_trusted=trust_gate.is_trusted(assignment.question),
        was_distrusted=bool(last and last.state == last.State.NOT_TRUSTED),
    )


def _made_of(rows: list[Row], grades: set[Candidate]) -> list[Row]:
    """Those whose new grades are all among these."""
    return [row for row in rows if all(a in grades for a in row.answers if a.is_ready)]


def _why_waiting(row: Row, by_default: set[Candidate]) -> str:
    if row.is_excused or row.is_blind:
        return ""  # the row says so itself
    answers = {number: entry.candidate for number, entry in enumerate(row.entries, 1) if entry}
    if ungraded := [number for number, answer in answers.items() if not answer.grade_id]:
        return f"It waits for a grade in {_questions(ungraded)}."
    if not row.is_ready:
        return ""
    if unchecked := [n for n, a in answers.items() if a.is_ready and a not in by_default]:
        return f"Its grade is doubtful or unchecked in {_questions(unchecked)}."
    return "It waits for a release."


def _questions(numbers: list[int]) -> str:
    return f"question{pluralize(numbers)} {get_text_list([str(n) for n in numbers], 'and')}"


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
