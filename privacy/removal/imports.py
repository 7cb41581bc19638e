"""Undoing an import. What a student or a teacher has built on it since stays, with the reason."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from assessment import jobs, totals, trust_gate
from assessment.models import (
    Assignment,
    BlindSample,
    Draft,
    Extension,
    Grade,
    Import,
    Person,
    Question,
    Queue,
    Release,
    ReleasedGrade,
    Role,
    Submission,
    SubmissionText,
    Total,
    UndoneMark,
)
from assessment.models.people import IMPORTED
from lms.models import Delivery
from privacy import traces, unlearning
from privacy.removal import questions, rows
from review.exchange import students
from review.exchange.counts import counted
from scoring.errors import InputError


@dataclass(frozen=True)
class Kept:
    what: str
    why: str


@dataclass(frozen=True)
class Undo:
    """What undoing an import takes, and what it leaves."""

    question_ids: list[int] = field(default_factory=list)
    submission_ids: list[int] = field(default_factory=list)
    mark_ids: list[int] = field(default_factory=list)
    later_marks: int = 0  # given here, to answers that go
    kept: list[Kept] = field(default_factory=list)

    @property
    def summary(self) -> str:
        """Empty if nothing goes."""
        return counted(
            questions=len(self.question_ids),
            answers=len(self.submission_ids),
            marks=len(self.mark_ids) + self.later_marks,
        )


def plan(record: Import) -> Undo:
    return _plan_answers(record) if record.assignment_id else _plan_questions(record)


@transaction.atomic
def undo(*, record: Import, seen: str, by: Person) -> Undo:
    """`seen` is the summary that the teacher agreed to. A second undo takes what the first left.

    Raises `InputError` if another number of things would go by now, or none.
    """
    questions.lock_course(record.course)
    record.refresh_from_db()
    if record.assignment:
        _lock_answers(record.assignment)
    else:
        questions.lock_questions(record.question_ids)
    planned = plan(record)
    if not planned.summary or planned.summary != seen:
        raise InputError("Something has changed since you opened this page, so nothing was undone.")
    if record.assignment:
        _take_back_answers(record.assignment, planned, by)
        for name, people in record.filled_in.items():
            Person.objects.filter(pk__in=people).update(**{name: ""})
    else:
        questions.delete_locked(course=record.course, ids=planned.question_ids, by=by)
    record.question_ids = _ids(Question.objects.filter(pk__in=record.question_ids))
    record.submission_ids = _ids(Submission.objects.filter(pk__in=record.submission_ids))
    record.mark_ids = _ids(Grade.objects.filter(pk__in=record.mark_ids))
    record.filled_in, record.undone_at = {}, timezone.now()
    record.save()
    return planned


def _plan_questions(record: Import) -> Undo:
    imported = Question.objects.filter(pk__in=record.question_ids)
    begun = Draft.objects.filter(assignment__question__in=imported, member__role=Role.STUDENT)
    in_lms = Q(assignments__activity__offered=True) | Q(assignments__activity__link__isnull=False)
    going, kept = _sort_out(
        imported,
        "questions",
        {
            "Students have answered.": questions.with_history(imported),
            "Students have begun to answer.": imported.filter(assignments__drafts__in=begun),
            "An activity in the LMS would lose them.": imported.filter(in_lms),
            "Somebody has edited the rubric since.": imported.filter(
                rubrics__number__gt=1, rubrics__author__isnull=False
            ),
        },
    )
    return Undo(question_ids=going, kept=kept)


def _plan_answers(record: Import) -> Undo:
    """A student's imported attempts stay or go together, so that their numbers have no gap."""
    imported = Submission.objects.filter(pk__in=record.submission_ids)
    here = Submission.objects.filter(assignment=record.assignment_id)
    # Somebody who is known only from a sheet sees no grade, and has no cell in a gradebook.
    told = ReleasedGrade.objects.filter(release__assignment=record.assignment_id).exclude(
        member__person__platform__startswith=IMPORTED
    )
    later = here.filter(member=OuterRef("member"), attempt__gt=OuterRef("attempt"))
    built_on = {
        "The grade has been released to the student.": Q(pk__in=told.values("grade__submission")),
        "The student has appealed.": Q(appeals__isnull=False),
        "The student has handed the same text in here.": Q(
            Exists(Delivery.objects.filter(submission=OuterRef("pk")))
        ),
        "The student has a later attempt. If an import brought it, undo that one first.": Q(
            Exists(later.exclude(pk__in=record.submission_ids))
        ),
    }
    answers, kept_answers = _sort_out(
        imported,
        "answers",
        {
            why: imported.filter(member__in=imported.filter(condition).values("member"))
            for why, condition in built_on.items()
        },
    )
    own_marks = Grade.objects.filter(pk__in=record.mark_ids)
    marks, kept_marks = _sort_out(
        own_marks,
        "marks",
        {
            "It has been released. Mark the answer again to correct it.": own_marks.filter(
                pk__in=told.values("grade")
            ),
            "The student has appealed it.": own_marks.filter(appeal__isnull=False),
        },
    )
    all_marks = Grade.objects.filter(submission__in=answers, is_mark=True)
    return Undo(
        submission_ids=answers,
        mark_ids=marks,
        later_marks=len(set(_ids(all_marks)) - set(marks)),
        kept=kept_answers + kept_marks,
    )


Rows = QuerySet[Question] | QuerySet[Submission] | QuerySet[Grade] | QuerySet[Total]


def _sort_out(every: Rows, noun: str, staying: Mapping[str, Rows]) -> tuple[list[int], list[Kept]]:
    """The ids of those that go, and how many stay for each reason. A row counts for its first."""
    going, kept = set(_ids(every)), []
    for why, found in staying.items():
        if ids := going.intersection(_ids(found)):
            kept.append(Kept(counted(**{noun: len(ids)}), why))
            going -= ids
    return sorted(going), kept


def _lock_answers(assignment: Assignment) -> None:
    """Against marking, grading, a release and an appeal, in the order that those take."""
    unlearning.lock(unlearning.Source(assignment.submissions.all()))
    totals.lock(assignment.activity)
    answers = assignment.submissions.all()
    texts = SubmissionText.objects.filter(submission__in=answers)
    for locked in (Assignment.objects.filter(pk=assignment.pk), answers, texts):
        list(locked.select_for_update(no_key=True).order_by("pk").values_list("pk"))


def _take_back_answers(assignment: Assignment, planned: Undo, by: Person) -> None:
    question = assignment.question
    answers = Submission.objects.filter(pk__in=planned.submission_ids)
    marks = Grade.objects.filter(pk__in=planned.mark_ids)
    on_others = list(marks.exclude(submission__in=answers))
    unmarked = [mark.submission_id for mark in on_others]
    touched = Submission.objects.filter(pk__in=[*planned.submission_ids, *unmarked])
    unlearning.unlearn(unlearning.Source(touched.filter(answer__isnull=False)))
    jobs.drop_for(answers, [question.pk])
    _end_trust(question, answers)

    releases = ReleasedGrade.objects.filter(Q(grade__submission__in=answers) | Q(grade__in=marks))
    rows.remove(Total, _ids(Total.objects.filter(parts__released__in=releases)))
    rows.remove(Submission, planned.submission_ids)
    rows.remove(Grade, [mark.pk for mark in on_others])
    rows.remove(
        Release, list(assignment.releases.filter(entries=None).values_list("pk", flat=True))
    )
    _remove_students_with_no_answer(assignment)

    UndoneMark.objects.bulk_create(
        UndoneMark(submission_id=m.submission_id, marker=by, score=m.score, max_score=m.max_score)
        for m in on_others
    )
    # No regrade reached these answers while they had a mark.
    jobs.queue_grading(question=question, submission_ids=unmarked, queue=Queue.BACKGROUND)


def _end_trust(question: Question, answers: QuerySet[Submission]) -> None:
    """Where it rests on answers that go. A new blind sample goes on from the marks that stay."""
    resting = question.samples.filter(answers__submission__in=answers)
    if resting.filter(state=BlindSample.State.OPEN).exists():
        trust_gate.end(question=question)
    resting.filter(state=BlindSample.State.TRUSTED).update(state=BlindSample.State.ENDED)


def _remove_students_with_no_answer(assignment: Assignment) -> None:
    people = Person.objects.filter(
        platform=students.platform_of(assignment.question.course), memberships__submissions=None
    )
    if with_extension := set(people.filter(memberships__in=Extension.objects.values("member"))):
        traces.remove_mentions(with_extension)
    leaving = list(people.only("pk"))
    traces.log_entries_about(leaving).update(object_repr=traces.SOMEBODY)
    rows.remove(Person, [person.pk for person in leaving])


def _ids(found: Rows) -> list[int]:
    return sorted(set(found.values_list("pk", flat=True)))
