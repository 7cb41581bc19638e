"""Stores the marks of a sheet, thousands at a time."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db import transaction

from assessment import jobs
from assessment.errors import ScaleChanged
from assessment.grade_history import MAX_COMMENT_LENGTH, check_extra_credit
from assessment.models import Appeal, Assignment, Grade, Person, Queue, Rationale, Submission
from scoring.errors import InputError
from scoring.grader import Mark


@dataclass(frozen=True)
class SheetMark(Mark):
    """With what our own export says beside the score."""

    extra_credit: float = 0
    comment: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_extra_credit(self.extra_credit, self.question)
        if len(self.comment) > MAX_COMMENT_LENGTH:
            raise InputError(f"the comment has more than {MAX_COMMENT_LENGTH:,} characters")


@transaction.atomic
def record(
    *, assignment: Assignment, marks: Mapping[Submission, SheetMark], marker: Person
) -> list[Grade]:
    """As `grade_history.record_mark`, but an answer that has a mark keeps it and gets no other.

    Nobody waits for these answers' hints, so they stay out of the live queue.

    Raises `ScaleChanged` if the rubric in force has other scales than the assignment's question has
    loaded, and `InputError` if a score does not fit them.
    """
    question = assignment.question
    question.lock()
    rubric = question.newest_rubric()
    definition = rubric.definition
    if not definition.has_scales_of(question.rubric.definition):
        raise ScaleChanged("The question’s scale has just been changed, so no mark was saved.")
    for score, traits in {(mark.score, mark.traits) for mark in marks.values()}:
        definition.check_mark(score, traits)
    earlier = Grade.objects.filter(submission__assignment=assignment, is_mark=True)
    marked = set(earlier.values_list("submission", flat=True))
    new = {submission: mark for submission, mark in marks.items() if submission.pk not in marked}
    added = Grade.objects.bulk_create(
        Grade(
            submission_id=submission.pk,
            rubric_id=rubric.pk,
            score=mark.score,
            max_score=definition.max_score,
            traits=list(mark.traits),
            is_mark=True,
            marker_id=marker.pk,
            extra_credit=mark.extra_credit,
            judge_revision="",
        )
        for submission, mark in new.items()
    )
    Rationale.objects.bulk_create(
        Rationale(grade_id=grade.pk, comment=mark.comment)
        for grade, mark in zip(added, new.values(), strict=True)
    )
    _answer_appeals(assignment, added)
    if added:
        jobs.queue_refit(question=question)
    # The grader may have given full marks, and so no hint. One with no grade has its job already.
    graded = assignment.submissions.filter(grades__is_mark=False).exclude(pk__in=jobs.crashing())
    short = {grade.submission_id for grade in added if grade.score < grade.max_score}
    jobs.queue_grading(
        question=question,
        submission_ids=sorted(short.intersection(graded.values_list("pk", flat=True))),
        queue=Queue.BACKGROUND,
    )
    return added


def _answer_appeals(assignment: Assignment, marks: list[Grade]) -> None:
    by_submission = {mark.submission_id: mark for mark in marks}
    waiting = Appeal.objects.filter(submission__assignment=assignment, answered_by=None)
    answered = [
        Appeal(pk=pk, answered_by=by_submission[submission])
        for pk, submission in waiting.values_list("pk", "submission")
        if submission in by_submission
    ]
    Appeal.objects.bulk_update(answered, ["answered_by"])
