"""Moves questions to the judge in use, after a release has brought another one."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from assessment import (
    earlier_grades,
    grader_versions,
    jobs,
    model_changes,
    overview,
    questions,
    trust_gate,
)
from assessment.models import Grade, Question, Queue, Role, RubricVersion, Submission
from assessment.models.judge import judge_in_use

DORMANT_AFTER = timedelta(days=30)  # a question that has had no answer, mark or edit for this long
AT_ONCE = 5  # questions; a teacher's own refit or audit takes turns with no more than these


def advance() -> None:
    """The chore. Of the questions in use, the one that was used last goes first."""
    trust_gate.end_for_earlier_judges()
    last_used = _last_uses()
    model_changes.advance(last_used)
    in_use = Question.objects.filter(pk__in=last_used)
    # On most days there are none of these, and the rest of the query then costs nothing.
    earlier = Grade.objects.filter(is_mark=False).exclude(judge_revision=judge_in_use())
    answers = Submission.objects.filter(
        assignment__question__in=in_use, pk__in=earlier.values("submission")
    )
    owed = {
        *in_use.exclude(judge_revision=judge_in_use()).values_list("pk", flat=True),
        *earlier_grades.outdated(answers).values_list("assignment__question", flat=True).distinct(),
    }
    busy = jobs.questions_learning_or_regrading()
    room = AT_ONCE - len(busy)
    for pk in sorted(owed - busy, key=last_used.__getitem__, reverse=True):
        if room <= 0:
            break
        room -= catch_up(question=Question.objects.get(pk=pk))


def catch_up(*, question: Question) -> bool:
    """Ask for the question's next step: its refit, and after that its regrade.

    Returns whether there was anything to ask for.
    """
    if question.judge_revision != judge_in_use():
        _begin(question)
        return True
    if jobs.any_open(jobs.Kind.REFIT, [question]):
        return False
    answers = Submission.objects.filter(~jobs.GRADING_FAILED, assignment__question=question)
    ids = list(earlier_grades.outdated(answers).values_list("pk", flat=True))
    jobs.queue_grading(question=question, submission_ids=ids, queue=Queue.BACKGROUND)
    return bool(ids)


def _begin(question: Question) -> None:
    """A pool moves together, since its questions share one grader version."""
    with transaction.atomic():
        pool = Question.objects.filter(pk__in=[pooled.pk for pooled in questions.pool_of(question)])
        for pooled in pool.select_for_update(no_key=True).order_by("pk"):
            if pooled.judge_revision == judge_in_use():
                continue
            pool.filter(pk=pooled.pk).update(judge_revision=judge_in_use())
            trust_gate.end(question=pooled)
            grader_versions.end_choice(question=pooled, why=Question.GraderChoice.OTHER_JUDGE)
            if questions.redraw_ideas(question=pooled):
                _regrade_newest(pooled)
            jobs.queue_refit(question=pooled)
            if pooled.published_at:
                jobs.queue_hint_training(question=pooled)


def _regrade_newest(question: Question) -> None:
    """The judge in use may have graded some answers already, by the ideas that are now replaced."""
    answers = Submission.objects.filter(
        ~overview.MARKED,
        assignment__question=question,
        answer__isnull=False,
        grades__judge_revision=judge_in_use(),
    )
    ids = answers.exclude(pk__in=jobs.crashing()).values_list("pk", flat=True).distinct()
    jobs.queue_grading(question=question, submission_ids=ids, queue=Queue.BACKGROUND)


def _last_uses() -> dict[int, float]:
    """For each question that is not dormant, by its id, the timestamp of its last use."""
    uses: list[tuple[QuerySet[Submission] | QuerySet[Grade] | QuerySet[RubricVersion], str]] = [
        (Submission.objects.filter(member__role=Role.STUDENT), "assignment__question"),
        (Grade.objects.filter(is_mark=True), "submission__assignment__question"),
        (RubricVersion.objects.all(), "question"),
    ]
    last: dict[int, float] = {}
    for rows, path in uses:
        recent = rows.filter(created_at__gt=timezone.now() - DORMANT_AFTER).order_by()
        for pk, moment in recent.values_list(path).annotate(Max("created_at")):
            last[pk] = max(last.get(pk, 0), moment.timestamp())
    return last
