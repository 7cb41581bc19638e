"""Carries a rubric's new points through to the marks that were given by ticking ideas."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from django.contrib.admin.models import ADDITION, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction

from assessment import jobs, reach, trust_gate
from assessment.errors import Conflict
from assessment.models import Assignment, Grade, Person, Question, Queue, Rationale, Role
from assessment.ticks import Ticks
from scoring import question as scoring


@dataclass(frozen=True)
class Outdated:
    """A mark whose ticks are worth something else now."""

    mark: Grade  # that stands
    given: Grade  # the last that a marker gave, which is `mark` unless that was carried itself
    ticks: Ticks
    score: float
    max_score: float

    @property
    def is_by_ticks(self) -> bool:
        """If not, the marker typed a score of their own over the ticks', and it stays."""
        made_on = self.given.rubric.definition
        return self.given.score == Ticks.of(self.given, made_on).score(made_on)

    @property
    def after(self) -> Grade:
        """Not saved, and with no rubric yet."""
        return Grade(
            submission=self.mark.submission,
            score=self.score,
            max_score=self.max_score,
            extra_credit=min(self.mark.extra_credit, self.max_score),
            is_mark=True,
            is_carried=True,
            marker_id=self.mark.marker_id,
            judge_revision="",
        )

    @property
    def is_lower(self) -> bool:
        return self.after.earned / self.max_score < self.mark.earned / self.mark.max_score


def outdated(
    question: Question, person: Person, edited: scoring.Question | None = None
) -> list[Outdated]:
    """Of the marks that the person may see, under the rubric in force or an unsaved edit of it.

    The ticks are those that the marker gave, so an idea that is restored gets its points back.
    """
    definition = edited or question.rubric.definition
    if definition.traits or not definition.ideas or not (edited or question.rubric.number > 1):
        return []
    found = []
    for mark, given in _marks(question, person):
        made_on, stands_on = given.rubric.definition, mark.rubric.definition
        if made_on.traits or not Ticks.of(given, made_on).ideas:
            continue
        ticks = Ticks.of(given, definition)
        was = (Ticks.of(mark, stands_on).score(stands_on), mark.max_score)
        now = (ticks.score(definition), definition.max_score)
        if now not in (was, (mark.score, mark.max_score)):
            found.append(Outdated(mark, given, ticks, *now))
    return found


def to_carry(
    question: Question, person: Person, edited: scoring.Question | None = None
) -> list[Outdated]:
    return [entry for entry in outdated(question, person, edited) if entry.is_by_ticks]


def left_in(assignments: Collection[Assignment], person: Person) -> dict[Assignment, int]:
    """How many marks of each are still to be carried, where any is."""
    counts = {
        part: sum(
            e.mark.submission.assignment_id == part.pk for e in to_carry(part.question, person)
        )
        for part in assignments
    }
    return {part: count for part, count in counts.items() if count}


@transaction.atomic
def carry(*, question: Question, by: Person, seen: Collection[int], based_on: int) -> list[Grade]:
    """Add a mark with the new points for each that was `seen` in a preview and still stands.

    It keeps its marker, comment and extra credit, and the log of staff changes has who confirmed
    it. It answers no appeal, and releases nothing.

    Raises `Conflict` if the rubric in force is no longer the one that `based_on` numbers.
    """
    question.lock()
    rubric = question.rubric = question.newest_rubric()
    if rubric.number != based_on:
        raise Conflict(
            "The rubric has changed since that preview, so no mark was updated.", rubric.number
        )
    chosen = [entry for entry in to_carry(question, by) if entry.mark.pk in seen]
    marks = [entry.after for entry in chosen]
    for mark in marks:
        mark.rubric = rubric
    Grade.objects.bulk_create(marks)
    Rationale.objects.bulk_create(
        entry.ticks.rationale(mark, entry.mark.comment)
        for entry, mark in zip(chosen, marks, strict=True)
    )
    if marks:
        LogEntry.objects.log_actions(by.pk, marks, ADDITION, "New points")
        jobs.queue_refit(question=question)
        # One that had full marks got no hint.
        lowered = {e.mark.submission_id for e in chosen if e.mark.share == 1 > e.after.share}
        ids = reach.submissions(by).filter(pk__in=lowered).exclude(pk__in=jobs.crashing())
        jobs.queue_grading(
            question=question,
            submission_ids=ids.values_list("pk", flat=True),
            queue=Queue.BACKGROUND,
        )
    return marks


def confirmed_by(mark: Grade) -> Person | None:
    """Who had a carried mark worked out."""
    logged = LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(Grade), object_id=str(mark.pk)
    )
    return Person.objects.filter(pk__in=logged.values("user")).first()


def _marks(question: Question, person: Person) -> Iterator[tuple[Grade, Grade]]:
    """For each answer, the mark that stands and the last that was given by hand."""
    answers = reach.submissions(person).filter(
        ~trust_gate.DRAWN,
        assignment__question=question,
        member__role=Role.STUDENT,
        answer__isnull=False,
    )
    marks = Grade.objects.filter(is_mark=True, submission__in=answers).order_by("pk")
    loaded = marks.select_related("rationale", "submission__member__person")
    standing: dict[int, Grade] = {}
    given: dict[int, Grade] = {}
    for mark in loaded.prefetch_related("rubric"):
        standing[mark.submission_id] = mark
        if not mark.is_carried:
            given[mark.submission_id] = mark
    return ((standing[answer], mark) for answer, mark in given.items())
