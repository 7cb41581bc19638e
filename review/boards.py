"""What the home page and a course's page show of a course: what needs a teacher, and its work."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Count

from assessment import overview, reach, trust_gate
from assessment.models import Activity, Assignment, Course, Person, Question
from assessment.models.people import AUTHORING
from lms import reconciling
from lms.models import Delivery, ResourceLink
from review.next_steps import NextSteps, Step
from robustness import audits
from robustness.models import Audit


@dataclass(frozen=True)
class Part:
    assignment: Assignment
    tally: dict[str, Any]  # from `overview.tallies`


@dataclass(frozen=True)
class Row:
    activity: Activity
    parts: list[Part]
    step: Step


@dataclass
class Board:
    course: Course
    may_author: bool
    undelivered: int
    rows: list[Row] = field(default_factory=list)
    left_out: int = 0  # rows beyond the limit
    archived: list[Assignment] = field(default_factory=list)
    urgent: list[Part] = field(default_factory=list)  # with appeals or held answers
    release_waits: list[Assignment] = field(default_factory=list)
    reset: list[ResourceLink] = field(default_factory=list)
    failed_audits: list[Audit] = field(default_factory=list)


def of_courses(person: Person, courses: Sequence[Course], most: int | None = None) -> list[Board]:
    """Of a course with more activities than `most`, those for which students wait come first, and
    then the newest.
    """
    among = reach.members(person)
    authored = set(person.courses(AUTHORING).filter(pk__in=[course.pk for course in courses]))
    stuck = Delivery.objects.filter(member__in=among, total__isnull=False).exclude(detail="")
    undelivered = dict(stuck.values_list("member__course").annotate(Count("pk")))
    boards = {
        course.pk: Board(course, course in authored, undelivered.get(course.pk, 0))
        for course in courses
    }
    _add_activities(boards, person)
    _add_faults(boards, courses)
    for board in boards.values():
        if most and len(board.rows) > most:
            ranked = sorted(board.rows, key=lambda row: (row.step.students_wait, row.activity.pk))
            board.left_out = len(ranked) - most
            board.rows = sorted(ranked[-most:], key=lambda row: row.activity.pk)
    return list(boards.values())


def _add_activities(boards: dict[int, Board], person: Person) -> None:
    among = reach.members(person)
    assignments = Assignment.objects.filter(question__course__in=list(boards))
    tallies = overview.tallies(assignments, among)
    in_order = list(
        assignments.select_related("activity__link", "question").order_by(
            "activity", "position", "pk"
        )
    )
    by_activity: dict[Activity, list[Part]] = defaultdict(list)
    for assignment in in_order:
        board = boards[assignment.question.course_id]
        part = Part(assignment, tallies.get(assignment.pk, {}))
        by_activity[assignment.activity].append(part)
        is_archived = assignment.question.archived_at is not None
        if is_archived:
            board.archived.append(assignment)
        if part.tally.get("appealed") or (part.tally.get("waiting") and not is_archived):
            board.urgent.append(part)
    steps = NextSteps(in_order, among, tallies)
    for activity, parts in by_activity.items():
        if not all(part.assignment.question.archived_at for part in parts):
            step = steps.of(activity, [part.assignment for part in parts])
            boards[activity.course_id].rows.append(Row(activity, parts, step))


def _add_faults(boards: dict[int, Board], courses: Sequence[Course]) -> None:
    in_use = Question.objects.filter(course__in=courses, archived_at=None)
    untrusted = trust_gate.ended_by_upgrade(in_use)
    waiting = Assignment.objects.filter(auto_release=True, question__in=untrusted)
    for assignment in waiting.select_related("question"):
        boards[assignment.question.course_id].release_waits.append(assignment)
    emptied = ResourceLink.objects.filter(
        pk__in=Delivery.objects.filter(status=Delivery.Status.REMOVED).values("link"),
        context__course__in=courses,
    )
    for link in filter(reconciling.looks_reset, emptied):
        boards[link.context.course_id].reset.append(link)
    for audit in audits.failed_in(Course.objects.filter(pk__in=list(boards))):
        if not audit.question.archived_at:
            boards[audit.question.course_id].failed_audits.append(audit)
