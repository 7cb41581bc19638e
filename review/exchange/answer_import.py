"""Works out what a sheet would add to an assignment, and adds it."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction

from assessment import grade_history, submissions
from assessment.models import Assignment, Course, Grade, Person, Submission
from review.exchange import students
from review.exchange.students import Student
from scoring.errors import InputError
from scoring.formats.entries import Entry
from scoring.grader import Mark
from scoring.question import Question
from scoring.text import check_length

MAX_ANSWERS = 3000  # an import is one transaction, and on SQLite other writers wait for it


@dataclass(frozen=True)
class Attempt:
    line: int
    student: Student
    text: str
    mark: Mark | None
    stored: Submission | None = None  # from an earlier import
    standing: Grade | None = None  # the mark that it has here, which stays

    @property
    def adds_mark(self) -> bool:
        return self.mark is not None and self.standing is None

    @property
    def differs(self) -> bool:
        return bool(self.mark and self.standing and self.mark.score != self.standing.score)


@dataclass(frozen=True)
class Plan:
    attempts: tuple[Attempt, ...]
    blank: int

    @property
    def new(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.stored is None]

    @property
    def known(self) -> int:
        return len(self.attempts) - len(self.new)

    @property
    def marks(self) -> int:
        return sum(attempt.adds_mark for attempt in self.attempts)

    @property
    def differing(self) -> int:
        return sum(attempt.differs for attempt in self.attempts)

    @property
    def later_attempts(self) -> int:
        return len(self.attempts) - len({attempt.student.subject for attempt in self.attempts})


def plan(*, assignment: Assignment, entries: Sequence[Entry], with_marks: bool) -> Plan:
    """Checks every row, and changes nothing.

    Raises `InputError` if there are too many answers, or rows contradict each other.
    """
    written = [entry for entry in entries if entry.text.strip()]
    if len(written) > MAX_ANSWERS:
        raise InputError(f"One import takes {MAX_ANSWERS:,} answers, and this has {len(written):,}")
    question, stored = assignment.question.rubric.definition, _stored(assignment)
    attempts = []
    for student, student_answers in _by_student(assignment, written):
        for attempt in _attempts(student, student_answers, question if with_marks else None):
            same = stored[student.subject, _wording(attempt.text)]
            submission = same.pop(0) if same else None
            grade = submission.usable_grade if submission else None
            standing = grade if grade and grade.is_mark else None
            attempts.append(dataclasses.replace(attempt, stored=submission, standing=standing))
    return Plan(tuple(attempts), blank=len(entries) - len(written))


@transaction.atomic
def import_answers(
    *, assignment: Assignment, entries: Sequence[Entry], with_marks: bool, marker: Person
) -> Plan:
    """All or nothing. A double click waits for the lock, and then finds nothing new.

    Raises `InputError` as `plan` does, and `Conflict` as `grade_history.record_mark` does.
    """
    course = Course.objects.select_for_update(no_key=True).get(pk=assignment.question.course_id)
    planned = plan(assignment=assignment, entries=entries, with_marks=with_marks)
    members = students.members_for(
        course=course, students=[attempt.student for attempt in planned.new]
    )
    answers = [(members[attempt.student.subject], attempt.text) for attempt in planned.new]
    added = iter(submissions.add_imported(assignment=assignment, answers=answers))
    for attempt in planned.attempts:
        submission = attempt.stored or next(added)
        if attempt.mark and attempt.adds_mark:
            score, traits = attempt.mark.score, attempt.mark.traits
            grade_history.record_mark(
                submission=submission, marker=marker, score=score, traits=traits
            )
    return planned


def _by_student(
    assignment: Assignment, entries: Sequence[Entry]
) -> list[tuple[Student, list[Entry]]]:
    groups: dict[str, tuple[Student, list[Entry]]] = {}
    nameless = Counter[tuple[str, str]]()
    for entry in entries:
        name = entry.student_name or entry.student_id
        if entry.student_id:
            student = students.student(name, "id", entry.student_id.casefold())
        elif name:
            student = students.student(name, "name", name.casefold())
        else:  # each row is somebody else, even if two wrote the same
            key = (entry.answer_id, _wording(entry.text))
            nameless[key] += 1
            label = f"Answer {entry.answer_id}" if entry.answer_id else f"Row {entry.row.line}"
            student = students.student(label, assignment.pk, key, nameless[key])
        _, student_answers = groups.setdefault(student.subject, (student, []))
        with entry.naming_the_row():
            if student_answers:
                _check_same_student(student_answers, entry)
        student_answers.append(entry)
    return list(groups.values())


def _check_same_student(earlier: Sequence[Entry], entry: Entry) -> None:
    first = earlier[0]
    if entry.student_name.casefold() != first.student_name.casefold():
        raise InputError(f"row {first.row.line} has the same student id, but another name")
    if not entry.student_id and entry.attempt in (
        None,
        *(submission.attempt for submission in earlier),
    ):
        raise InputError(
            f"row {first.row.line} has the name “{entry.student_name[:100]}” too. Add a column "
            "“email” to tell two students apart, or “attempt” to number one student’s answers"
        )


def _attempts(
    student: Student, entries: Sequence[Entry], marked_on: Question | None
) -> list[Attempt]:
    """Oldest first. As on the student's page, the same text twice in a row is one attempt."""
    attempts: list[Attempt] = []
    for entry in sorted(entries, key=_attempt_number):
        with entry.naming_the_row():
            check_length(entry.text)
            mark = entry.mark(marked_on) if marked_on and entry.is_marked else None
            if attempts and _wording(attempts[-1].text) == _wording(entry.text):
                repeated = attempts.pop()
                if mark and repeated.mark and mark.shares != repeated.mark.shares:
                    raise InputError(
                        f"row {repeated.line} gives this student’s answer another mark"
                    )
                mark = mark or repeated.mark
        attempts.append(Attempt(entry.row.line, student, entry.text, mark))
    return attempts


def _attempt_number(entry: Entry) -> float:
    with entry.naming_the_row():
        return entry.attempt or 0


def _stored(assignment: Assignment) -> dict[tuple[str, str], list[Submission]]:
    imported = assignment.submissions.filter(
        member__person__platform=students.platform_of(assignment.question.course)
    )
    rows = imported.select_related("answer", "member__person").prefetch_related("grades")
    stored = defaultdict(list)
    for submission in rows.order_by("attempt"):
        stored[submission.member.person.subject, _wording(submission.text)].append(submission)
    return stored


def _wording(text: str) -> str:
    return " ".join(text.replace("\x00", "").split())
