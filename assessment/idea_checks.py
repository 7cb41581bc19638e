"""Checking by idea: hands each marker a screenful of verdicts, and turns checks into marks."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from assessment import evidence, grade_history, jobs, marking_steps, overview, reach, trust_gate
from assessment.marking_queue import CLAIM_LASTS
from assessment.models import (
    Assignment,
    CourseGroup,
    Grade,
    IdeaCheck,
    MarkingClaim,
    MarkingStep,
    Member,
    Person,
    Question,
    Submission,
)
from assessment.ticks import Ticks
from scoring import checking
from scoring.breakdown import Findings
from scoring.checking import Row, Statement
from scoring.errors import InputError
from scoring.grader import Evidence, Reason

PAGE = "ideas"  # in `MarkingStep.page`

Verdicts = dict[Statement, bool]  # whether one answer shows each


@dataclass(frozen=True)
class Screen:
    statement: Statement | None  # none if nothing is left for this marker
    rows: list[Row]
    left: dict[Statement, int]  # how many answers still need each
    with_colleagues: int
    to_read_whole: int  # they are for the queue
    ungraded: int


@dataclass(frozen=True)
class Confirmed:
    checked: int
    marked: int
    overtaken: int  # answers that were marked, replaced or checked otherwise in the meantime


@dataclass(frozen=True)
class Undone:
    statement: Statement
    verdicts: dict[int, bool]  # that were taken back, by submission
    kept: int  # their answers have a mark that cannot be undone


@dataclass(frozen=True)
class _Graded:
    text: str
    evidence: dict[Statement, Evidence]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class _Class:
    """The answers that have no mark yet."""

    graded: dict[int, _Graded]  # those that can be checked by idea, by submission
    to_read_whole: int
    ungraded: int


def obstacle(question: Question) -> str:
    """Why the question cannot be checked by idea, if so."""
    definition = question.rubric.definition
    if definition.traits:
        return "This question is marked on traits, so its ideas do not add up to a mark."
    if not definition.ideas:
        return "This question has no written ideas, whose points could add up to a mark."
    if trust_gate.open_sample(question):
        return "A blind sample is open, so the grader’s verdicts are hidden until it has ended."
    return ""


def next_screen(
    *,
    assignment: Assignment,
    marker: Person,
    group: CourseGroup | None = None,
    wanted: Statement | None = None,
    again: Mapping[int, bool] | None = None,
) -> Screen:
    """For the `wanted` statement, or else the next one that has answers left.

    Colleagues are kept off its answers for a while. `again` has the verdicts of an undone screenful
    of `wanted`, which then comes back. Raises `InputError` if there is an `obstacle`.
    """
    question, again = assignment.question, again or {}
    if reason := obstacle(question):
        raise InputError(reason)
    definition = question.rubric.definition
    asked = checking.statements(definition)
    waiting = _waiting(assignment, reach.members(marker, group))
    unmarked = _read(waiting, asked)  # the slow part, so it comes before the lock
    start = asked.index(wanted) if wanted in asked else 0
    with transaction.atomic():
        question.lock()
        claims = MarkingClaim.objects.filter(submission__assignment__question=question)
        claims.filter(Q(marker=marker) | Q(until__lt=timezone.now())).delete()
        taken = set(claims.values_list("submission", flat=True))
        still = unmarked.graded.keys() & set(waiting.values_list("pk", flat=True))
        checked = verdicts_of(waiting)
        needs = {pk: _needed(asked, checked[pk]) for pk in sorted(still)}
        free = {s: [pk for pk in needs if s in needs[pk] and pk not in taken] for s in asked}
        statement = next((s for s in asked[start:] + asked[:start] if free[s]), None)
        rows: list[Row] = []
        if statement:
            back = [pk for pk in free[statement] if pk in again and statement == wanted]
            rows = checking.merged(
                _row(
                    pk,
                    unmarked.graded[pk],
                    statement,
                    again[pk] if back else checked[pk].get(statement),
                )
                for pk in back or free[statement]
            )
            rows = checking.screenful(rows, definition.base_language)
        until = timezone.now() + CLAIM_LASTS
        MarkingClaim.objects.bulk_create(
            MarkingClaim(submission_id=pk, marker=marker, until=until)
            for row in rows
            for pk in row.answers
        )
    return Screen(
        statement,
        rows,
        left={s: sum(s in needed for needed in needs.values()) for s in asked},
        with_colleagues=len(needs.keys() & taken),
        to_read_whole=unmarked.to_read_whole,
        ungraded=unmarked.ungraded,
    )


@transaction.atomic
def confirm(
    *, assignment: Assignment, marker: Person, statement: Statement, verdicts: Mapping[int, bool]
) -> Confirmed:
    """Store whether each submission shows the statement, and mark those that are then complete.

    A check or a mark that came first stays. Raises `InputError` if there is an `obstacle`, or the
    rubric in force no longer has the statement.
    """
    question = assignment.question
    question.lock()
    question.rubric = question.newest_rubric()
    definition = question.rubric.definition
    asked = checking.statements(definition)
    if reason := obstacle(question):
        raise InputError(f"Nothing was saved. {reason}")
    if statement not in asked:
        raise InputError("That part of the rubric has just been edited, so nothing was saved.")
    posted = assignment.submissions.filter(pk__in=verdicts, member__in=reach.members(marker))
    checked = verdicts_of(posted)
    waiting = _waiting(assignment, reach.members(marker)).filter(pk__in=verdicts)
    new = [pk for pk in _read(waiting, asked).graded if statement in _needed(asked, checked[pk])]
    overtaken = sum(
        checked[pk].get(statement) != verdicts[pk]
        for pk in posted.exclude(pk__in=new).values_list("pk", flat=True)
    )
    if not new:
        return Confirmed(0, 0, overtaken)
    for pk in new:
        checked[pk][statement] = verdicts[pk]
    complete = [pk for pk in new if checked[pk].keys() >= set(asked)]
    marks = [
        _mark(submission, marker, checked[submission.pk])
        for submission in assignment.submissions.filter(pk__in=complete)
        .select_related("member")
        .order_by("pk")
    ]
    step = marking_steps.record(assignment=assignment, marker=marker, page=PAGE, marks=marks)
    IdeaCheck.objects.bulk_create(
        IdeaCheck(
            answer_id=pk,
            rubric=question.rubric,
            place=statement.places_in(definition)[0],
            is_misconception=statement.is_misconception,
            shown=verdicts[pk],
            marker=marker,
            step=step,
        )
        for pk in new
    )
    jobs.queue_refit(question=question)
    return Confirmed(len(new), len(marks), overtaken)


def last_step(assignment: Assignment, marker: Person) -> MarkingStep | None:
    """The newest screenful that has something left to undo."""
    has_checks = Exists(_undoable(marker).filter(step=OuterRef("pk")))
    return marking_steps.recent(assignment, marker, PAGE).filter(has_checks).first()


@transaction.atomic
def undo(*, assignment: Assignment, marker: Person, step_id: int) -> Undone:
    """Take back a screenful's checks, and the marks that they completed.

    Raises `InputError` unless it is the marker's own, is recent and has something left to undo.
    """
    question = assignment.question
    question.lock()
    step = marking_steps.recent(assignment, marker, PAGE).filter(pk=step_id).first()
    checks = list(_undoable(marker).filter(step=step).prefetch_related("rubric")) if step else []
    if not (step and checks):
        raise InputError("It is too late to undo that. Open an answer to mark it again.")
    verdicts = {check.answer_id: check.shown for check in checks}
    for mark in step.marks.filter(submission__in=verdicts).order_by("submission"):
        grade_history.undo_mark(mark=mark, by=marker)
    IdeaCheck.objects.filter(pk__in=[check.pk for check in checks]).update(is_undone=True)
    jobs.queue_refit(question=question)
    return Undone(checks[0].statement, verdicts, kept=step.checks.filter(is_undone=False).count())


def verdicts_of(submissions: QuerySet[Submission]) -> defaultdict[int, Verdicts]:
    """The newest check of each statement, by submission."""
    checks = IdeaCheck.objects.filter(answer__submission__in=submissions, is_undone=False)
    verdicts: defaultdict[int, Verdicts] = defaultdict(dict)
    for check in checks.prefetch_related("rubric").order_by("pk"):
        verdicts[check.answer_id][check.statement] = check.shown
    return verdicts


def verdicts_in(submission: Submission) -> Verdicts:
    """For the statements of today's rubric, in its order."""
    verdicts = verdicts_of(Submission.objects.filter(pk=submission.pk))[submission.pk]
    asked = checking.statements(submission.assignment.question.rubric.definition)
    return {statement: verdicts[statement] for statement in asked if statement in verdicts}


def overruled(assignment: Assignment) -> set[int]:
    """The submissions whose machine grade rests on a verdict that a check has flipped.

    The next grader version follows most checks, but a trusted or chosen version stays in use.
    """
    checked = assignment.submissions.filter(overview.CHECKED, ~overview.MARKED)
    verdicts, found = verdicts_of(checked), set()
    for grade in _machine_grades(checked) if verdicts else ():
        definition, findings = grade.rubric.definition, evidence.findings_of(grade)
        for statement, shown in verdicts[grade.submission_id].items():
            if (read := statement.evidence_in(definition, findings)) and read.found != shown:
                found.add(grade.submission_id)
    return found


def _undoable(marker: Person) -> QuerySet[IdeaCheck]:
    """A check stays while a mark may rest on it, unless that mark goes with it."""
    marks = Grade.objects.filter(submission=OuterRef("answer"), is_mark=True)
    given_with_it = MarkingStep.marks.through.objects.filter(
        markingstep=OuterRef("step"),
        grade__submission=OuterRef("answer"),
        grade__in=marking_steps.undoable_marks(marker),
    )
    return IdeaCheck.objects.filter(
        ~Exists(marks) | Exists(given_with_it),
        is_undone=False,
        answer__submission__member__in=reach.members(marker),
    )


def _waiting(assignment: Assignment, among: QuerySet[Member]) -> QuerySet[Submission]:
    return overview.unmarked(assignment.question).filter(assignment=assignment, member__in=among)


def _machine_grades(unmarked: QuerySet[Submission]) -> QuerySet[Grade]:
    """The one that stands on each."""
    newest = Subquery(Grade.objects.filter(submission=OuterRef("pk")).values("pk")[:1])
    return (
        Grade.objects.filter(pk__in=unmarked.values_list(newest), is_mark=False)
        .select_related("rationale", "submission__answer")
        .prefetch_related("rubric")
        .order_by("submission")
    )


def _read(waiting: QuerySet[Submission], asked: Collection[Statement]) -> _Class:
    whole = set(
        waiting.filter(overview.APPEALED | jobs.GRADING_FAILED).values_list("pk", flat=True)
    )
    graded = {}
    for grade in _machine_grades(waiting):
        findings = evidence.findings_of(grade)
        if grade.submission_id in whole or checking.must_be_read_whole(
            map(Reason, grade.reasons), findings
        ):
            whole.add(grade.submission_id)
            continue
        found = {s: e for s in asked if (e := s.evidence_in(grade.rubric.definition, findings))}
        if len(found) == len(asked):  # or else it is being graded on an edited rubric
            graded[grade.submission_id] = _Graded(
                grade.submission.text, found, _notes(grade, findings)
            )
    return _Class(graded, len(whole), ungraded=max(waiting.count() - len(whole) - len(graded), 0))


def _notes(grade: Grade, findings: Findings) -> tuple[str, ...]:
    """What a marker should know of the whole answer. Each row says how sure it is already."""
    reasons = [Reason(reason).explanation for reason in grade.reasons if reason != Reason.UNSURE]
    wrong = zip(grade.rubric.definition.misconceptions, findings.misconceptions, strict=False)
    return (*reasons, *(f"It may hold the misconception “{m.text}”" for m, e in wrong if e.found))


def _needed(asked: list[Statement], checked: Verdicts) -> list[Statement]:
    """An unmarked answer with every check, as after an undone mark, is confirmed once more."""
    return [statement for statement in asked if statement not in checked] or asked[-1:]


def _row(pk: int, answer: _Graded, statement: Statement, shown: bool | None) -> Row:
    found = answer.evidence[statement]
    return Row((pk,), answer.text, found, found.found if shown is None else shown, answer.notes)


def _mark(submission: Submission, marker: Person, verdicts: Verdicts) -> Grade:
    definition = submission.assignment.question.rubric.definition
    ticks = Ticks.checked(definition, verdicts)
    return grade_history.record_mark(
        submission=submission,
        marker=marker,
        score=ticks.score(definition),
        ideas=ticks.ideas,
        misconceptions=ticks.misconceptions,
    )
