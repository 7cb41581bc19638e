"""Works out what a sheet would add to an assignment, and adds it."""

import dataclasses
import functools
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Count, Max

from assessment import imported_marks, submissions
from assessment.imported_marks import SheetMark
from assessment.models import Assignment, Course, Grade, Member, Person, Submission
from review.exchange import students
from review.exchange.counts import counted
from review.exchange.lms_students import LmsStudents, Match
from review.exchange.students import Student
from scoring.errors import InputError
from scoring.formats.attempts import oldest_first
from scoring.formats.entries import Entry
from scoring.question import Question
from scoring.text import check_length

MAX_ANSWERS = 3000  # an import is one transaction, and on SQLite other writers wait for it

# By an imported student's subject or by the LMS's member, and then by wording.
Stored = dict[str | Member, dict[str, list[Submission]]]


@dataclass(frozen=True)
class Attempt:
    line: int
    student: Student
    text: str
    mark: SheetMark | None
    stored: Submission | None = None  # from an earlier import, or the one that was exported
    standing: Grade | None = None  # the mark that it has here, which stays
    match: Match = Match()  # noqa: RUF009 (it is frozen)

    @property
    def adds_mark(self) -> bool:
        return self.mark is not None and self.standing is None

    @property
    def shown_mark(self) -> str:
        if self.mark is None:
            return ""
        mark, top = self.mark, self.mark.question.max_score
        return str(Grade(score=mark.score, max_score=top, extra_credit=mark.extra_credit))

    @property
    def differs(self) -> bool:
        if not (self.mark and self.standing):
            return False
        here = (self.standing.score, self.standing.extra_credit)
        return (self.mark.score, self.mark.extra_credit) != here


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
    def marks_for_the_lms(self) -> int:
        """Our own export may bring marks for answers that students wrote here."""
        marked = (
            attempt.stored
            for attempt in self.attempts
            if attempt.adds_mark and not attempt.match.member
        )
        return sum(not students.is_imported(answer.member.person) for answer in marked if answer)

    @property
    def matched(self) -> int:
        return len({attempt.match.member for attempt in self.attempts} - {None})

    @property
    def in_doubt(self) -> int:
        return len({attempt.student for attempt in self.attempts if attempt.match.doubt})

    @property
    def has_imported_students(self) -> bool:
        return any(not attempt.match.member for attempt in self.new)

    @property
    def later_attempts(self) -> int:
        return len(self.attempts) - len({attempt.student.subject for attempt in self.attempts})


def plan(
    *,
    assignment: Assignment,
    entries: Sequence[Entry],
    with_marks: bool,
    zeros_are_marks: bool = False,
    match_by_id: bool = False,
) -> Plan:
    """Checks every row, and changes nothing.

    With `match_by_id`, an answer goes to the LMS's own student who has its row's ID.

    Raises `InputError` if there are too many answers, or rows contradict each other.
    """
    written = [entry for entry in entries if entry.is_written]
    if len(written) > MAX_ANSWERS:
        raise InputError(f"One import takes {MAX_ANSWERS:,} answers, and this has {len(written):,}")
    question, stored = rubric_as_named(assignment, entries), _stored(assignment)

    def mark_of(entry: Entry) -> SheetMark | None:
        if not (with_marks and entry.is_marked(question, zeros_are_marks=zeros_are_marks)):
            return None
        mark, extra_credit = entry.mark(question), entry.extra_credit(question)
        return SheetMark(question, mark.text, mark.score, mark.traits, extra_credit, entry.comment)

    attempts, exported = [], _exported(assignment, written)
    for entry in written:
        if answer := exported.get(entry.row.line):
            student = Student(f"member {answer.member_id}", str(answer.member))
            attempts.append(_with_stored(_attempts(student, [entry], mark_of)[0], answer))
    others = [entry for entry in written if entry.row.line not in exported]
    groups = _by_student(assignment, others)
    matches = _matches(assignment, groups, stored) if match_by_id else {}
    for student, student_answers in groups:
        match = matches.get(student, Match())
        here = stored.get(match.member or student.subject, {})
        for attempt in _attempts(student, student_answers, mark_of):
            planned = dataclasses.replace(attempt, match=match)
            same = here.get(_wording(attempt.text))
            attempts.append(_with_stored(planned, same.pop(0)) if same else planned)
    return Plan(tuple(attempts), blank=sum(not entry.text.strip() for entry in entries))


def import_answers(
    *,
    assignment: Assignment,
    entries: Sequence[Entry],
    with_marks: bool,
    marker: Person,
    zeros_are_marks: bool = False,
    match_by_id: bool = False,
) -> Plan:
    """All or nothing. A double click waits for the lock, and then finds nothing new.

    Raises `InputError` as `plan` and `imported_marks.record` do.
    """
    make_plan = functools.partial(
        plan,
        assignment=assignment,
        entries=entries,
        with_marks=with_marks,
        zeros_are_marks=zeros_are_marks,
        match_by_id=match_by_id,
    )
    # On SQLite a student's submit waits for the transaction, so the planning comes before it.
    before, planned = _extent(assignment), make_plan()
    with transaction.atomic():
        course = Course.objects.select_for_update(no_key=True).get(pk=assignment.question.course_id)
        if match_by_id:  # as a submission does, so that nobody answers between plan and import
            list(course.members.select_for_update(no_key=True).order_by("pk").values_list("pk"))
        assignment.question.lock()  # as a mark does
        if _extent(assignment) != before:
            planned = make_plan()
        _store(assignment, planned, marker)
    return planned


def _extent(assignment: Assignment) -> list[object]:
    """It changes whenever the assignment gains or loses an answer or a mark."""
    marks = Grade.objects.filter(submission__assignment=assignment, is_mark=True)
    return [rows.aggregate(Count("pk"), Max("pk")) for rows in (assignment.submissions, marks)]


def _store(assignment: Assignment, planned: Plan, marker: Person) -> None:
    course = assignment.question.course
    filled_in = students.fill_in(
        course=course, students=[attempt.student for attempt in planned.attempts]
    )
    members = students.members_for(
        course=course,
        students=[attempt.student for attempt in planned.new if not attempt.match.member],
    )
    answers = [
        (attempt.match.member or members[attempt.student.subject], attempt.text)
        for attempt in planned.new
    ]
    added = submissions.add_imported(assignment=assignment, answers=answers)
    in_turn = iter(added)
    stored = [(attempt.stored or next(in_turn), attempt) for attempt in planned.attempts]
    marks = imported_marks.record(
        assignment=assignment,
        marks={answer: row.mark for answer, row in stored if row.mark and row.adds_mark},
        marker=marker,
    )
    if added or marks:
        course.imports.create(
            assignment=assignment,
            imported_by=marker,
            summary=counted(answers=len(added), marks=len(marks)),
            submission_ids=[submission.pk for submission in added],
            mark_ids=[mark.pk for mark in marks],
            filled_in=filled_in,
        )


def rubric_as_named(assignment: Assignment, entries: Sequence[Entry]) -> Question:
    """The rubric in force. Its traits take their earlier names if the sheet still has those."""
    today = assignment.question.rubric.definition
    if not entries or all(map(entries[0].has_column_for, today.traits)):
        return today
    for rubric in assignment.question.rubrics.order_by("-number"):
        earlier = rubric.definition
        traits = tuple(earlier.traits[at] for at in today.trait_places(earlier) if at is not None)
        tops = [[trait.max_score for trait in side] for side in (traits, today.traits)]
        if tops[0] == tops[1] and all(map(entries[0].has_column_for, traits)):
            return today.model_copy(update={"traits": traits})
    return today


def _with_stored(attempt: Attempt, submission: Submission) -> Attempt:
    grade = submission.usable_grade
    standing = grade if grade and grade.is_mark else None
    return dataclasses.replace(attempt, stored=submission, standing=standing)


def _exported(assignment: Assignment, entries: Sequence[Entry]) -> dict[int, Submission]:
    """By row, the answers of this assignment that a sheet of our own lists."""
    if not entries or not entries[0].layout.is_own_export:
        return {}
    rows = assignment.submissions.select_related("answer", "member__person")
    here = defaultdict(list)
    for submission in rows.prefetch_related("grades").order_by("pk"):  # as namesakes are exported
        here[_wording(str(submission.member)), _wording(submission.text)].append(submission)
    found = {}
    for entry in entries:
        same = here[_wording(entry.student_name), _wording(entry.text)]
        with entry.naming_the_row():
            fitting = [answer for answer in same if _may_be(answer, entry)]
        if fitting:
            found[entry.row.line] = fitting[0]
            same.remove(fitting[0])
    return found


def _may_be(submission: Submission, entry: Entry) -> bool:
    person = submission.member.person
    known_id = person.student_id or person.email
    is_another = known_id and entry.student_id and known_id != entry.student_id
    return not is_another and entry.attempt in (None, submission.attempt)


def _by_student(
    assignment: Assignment, entries: Sequence[Entry]
) -> list[tuple[Student, list[Entry]]]:
    groups: dict[str, tuple[Student, list[Entry]]] = {}
    nameless, namesakes = Counter[tuple[str, str]](), Counter[str]()
    for entry in entries:
        name = entry.student_name.removesuffix(students.SUFFIX) or entry.student_id
        if entry.student_id:
            student = students.student(
                name,
                *("id", entry.student_id.casefold()),
                email=entry.email,
                student_id="" if entry.student_id == entry.email else entry.student_id,
            )
        elif name:
            student = students.student(name, "name", name.casefold())
            if entry.layout.is_own_export and student.subject in groups:  # it has a row per student
                namesakes[name.casefold()] += 1
                student = students.student(
                    name, "name", name.casefold(), namesakes[name.casefold()]
                )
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


def _matches(
    assignment: Assignment, groups: Sequence[tuple[Student, list[Entry]]], stored: Stored
) -> dict[Student, Match]:
    """An imported answer never displaces one that the student wrote here."""
    in_lms = LmsStudents(assignment.question.course)
    matches = {student: in_lms.match(entries[0]) for student, entries in groups}
    claims = Counter(match.member for match in matches.values())
    for student, entries in groups:
        if (member := matches[student].member) is None:
            continue
        here = list(stored.get(member, ()))
        in_sheet = list(dict.fromkeys(_wording(entry.text) for entry in oldest_first(entries)))
        if student.subject in stored:
            matches[student] = Match(doubt="An earlier import kept this student apart")
        elif claims[member] > 1:
            matches[student] = Match(doubt=f"Another student in the sheet also fits {member}")
        elif here != in_sheet[: len(here)] and not set(in_sheet) <= set(here):
            matches[student] = Match(doubt=f"{member} has another answer here, which stays")
    return matches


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
    student: Student, entries: Sequence[Entry], mark_of: Callable[[Entry], SheetMark | None]
) -> list[Attempt]:
    """Oldest first. As on the student's page, the same text twice in a row is one attempt."""
    attempts: list[Attempt] = []
    for entry in oldest_first(entries):
        with entry.naming_the_row():
            check_length(entry.text)
            mark = mark_of(entry)
            if attempts and _wording(attempts[-1].text) == _wording(entry.text):
                repeated = attempts.pop()
                if mark and repeated.mark and mark.shares != repeated.mark.shares:
                    raise InputError(
                        f"row {repeated.line} gives this student’s answer another mark"
                    )
                mark = mark or repeated.mark
        attempts.append(Attempt(entry.row.line, student, entry.text, mark))
    return attempts


def _stored(assignment: Assignment) -> Stored:
    rows = assignment.submissions.select_related("answer", "member__person")
    stored: Stored = {}
    for submission in rows.prefetch_related("grades").order_by("attempt"):
        person = submission.member.person
        owner = person.subject if students.is_imported(person) else submission.member
        stored.setdefault(owner, {}).setdefault(_wording(submission.text), []).append(submission)
    return stored


def _wording(text: str) -> str:
    return " ".join(text.replace("\x00", "").split())
