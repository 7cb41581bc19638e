"""Takes answers out of the graders and hint policies that may have learned from them."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import Min, QuerySet
from django.utils import timezone

from assessment import grade_history, grader_versions, jobs, trust_gate
from assessment.models import (
    Grade,
    GraderVersion,
    IdeaCheck,
    Question,
    RubricVersion,
    Submission,
    UndoneMark,
)
from assessment.questions import pool_of
from feedback.models import PolicyVersion
from privacy import files
from privacy.tally import Tally

# The class keeps its grades this long, so that it is regraded once, by the new version.
LEARNING_TAKES = timedelta(seconds=30)
FINE_TUNING_TAKES = timedelta(minutes=30)


@dataclass(frozen=True)
class Source:
    """Text that is about to be erased: answers, and the rubrics that quote one."""

    answers: QuerySet[Submission]
    rubrics: Collection[RubricVersion] = ()

    def questions(self) -> set[int]:
        answered = self.answers.values_list("assignment__question", flat=True).distinct()
        return {*answered, *(rubric.question_id for rubric in self.rubrics)}

    def marked_questions(self) -> set[int]:
        """A grader learns nothing from an answer that was never marked or checked."""
        first_marks = [*self._first_marks(), *self._first_undone_marks(), *self._first_checks()]
        return {pk for pk, _ in first_marks} | {rubric.question_id for rubric in self.rubrics}

    def graders(self) -> QuerySet[GraderVersion]:
        return GraderVersion.objects.filter(pk__in=self._taught()).exclude(file="")

    def policies(self) -> QuerySet[PolicyVersion]:
        """A policy learns from unmarked answers too, and from the scores that its grader gives."""
        stored = PolicyVersion.objects.exclude(file="")
        found = [stored.filter(grader__in=self._taught()), stored.filter(rubric__in=self.rubrics)]
        firsts = self.answers.values_list("assignment__question").annotate(Min("created_at"))
        found += [stored.filter(question=pk, created_at__gte=first) for pk, first in firsts]
        return PolicyVersion.objects.filter(pk__in=_ids(found))

    def _taught(self) -> set[int]:
        """The ids of grader versions, whether or not they still have a file.

        A version names the rubric of each question in its pool, as the pool was then.
        """
        every = GraderVersion.objects.all()
        found = [every.filter(rubrics__in=self.rubrics)]
        for pk, mark in self._first_marks():
            found.append(every.filter(rubrics__question=pk, last_mark__gte=mark))
        for pk, check in self._first_checks():
            found.append(every.filter(rubrics__question=pk, last_check__gte=check))
        for pk, undone_at in self._first_undone_marks():
            given_after = undone_at - grade_history.UNDO_WITHIN
            found.append(every.filter(rubrics__question=pk, created_at__gte=given_after))
        return _ids(found)

    def _first_marks(self) -> list[tuple[int, int]]:
        marks = Grade.objects.filter(submission__in=self.answers, is_mark=True)
        return list(marks.values_list("submission__assignment__question").annotate(Min("pk")))

    def _first_checks(self) -> list[tuple[int, int]]:
        checks = IdeaCheck.objects.filter(answer__submission__in=self.answers)
        by_question = checks.values_list("answer__submission__assignment__question")
        return list(by_question.annotate(Min("pk")))

    def _first_undone_marks(self) -> list[Any]:
        undone = UndoneMark.objects.filter(submission__in=self.answers)
        by_question = undone.values_list("submission__assignment__question")
        return list(by_question.annotate(Min("created_at")))


def preview(source: Source) -> Tally:
    return _tally(source.graders(), source.policies())


def lock(source: Source) -> None:
    """Until the transaction ends, nothing is marked, graded or deployed for these questions."""
    pooled = _with_pools(source.questions())
    # A refit that stores its result takes its job's row first, and then the questions.
    jobs.lock_refits(pooled)
    questions = Question.objects.filter(pk__in=pooled)
    list(questions.select_for_update(no_key=True).order_by("pk").values_list("pk"))


def unlearn(source: Source) -> Tally:
    """Call this after `lock`, in the transaction that then erases the text."""
    # Training stops first: whatever it stored up to then is among the versions found below.
    learning = _with_pools(source.marked_questions())
    refits = jobs.stop(jobs.Kind.REFIT, learning)
    files.doom(job.state["checkpoint"] for job in refits if "checkpoint" in job.state)
    training = source.questions() | learning
    trainings = jobs.stop(jobs.Kind.TRAIN_HINTS, training)
    forced = {job.question_id for job in trainings if job.state.get("forced")}
    graders, policies = source.graders(), source.policies()
    tally = _tally(graders, policies)
    for versions in (graders, policies):
        files.doom(versions.values_list("file", flat=True))
        versions.update(file="")

    for question in Question.objects.filter(pk__in=training | tally.graders_of | tally.policies_of):
        if question.pk in tally.graders_of:
            _unpin(question)
        if question.pk in learning | tally.graders_of:
            jobs.queue_refit(question=question)
        jobs.queue_hint_training(question=question, forced=question.pk in forced)
    return tally


def _unpin(question: Question) -> None:
    """Unlike `grader_versions.pin`, this has the regrade and any audit wait for the refit.

    The regrade is queued here all the same, since a refit may leave the rubric alone to grade.
    """
    now, is_slow = timezone.now(), question.rubric.definition.grading_method.trains_for_minutes
    trust_gate.end(question=question)
    grader_versions.end_choice(question=question, why=Question.GraderChoice.ERASED)
    question.grader = None
    question.save(update_fields=["grader"])
    grade_history.queue_regrade(question=question)
    jobs.queue_audit(question=question, trigger="deploy", soon=False)
    wait = timedelta(seconds=settings.REFIT_DELAY_SECONDS)
    due = now + wait + (FINE_TUNING_TAKES if is_slow else LEARNING_TAKES)
    jobs.put_off_regrades_and_audits(question, until=due)


def _tally(graders: QuerySet[GraderVersion], policies: QuerySet[PolicyVersion]) -> Tally:
    return Tally(
        Counter(graders=graders.count(), policies=policies.count()),
        graders_of=set(Question.objects.filter(grader__in=graders).values_list("pk", flat=True)),
        policies_of=set(policies.values_list("question", flat=True)),
    )


def _with_pools(questions: Collection[int]) -> set[int]:
    found: set[int] = set()
    for question in Question.objects.filter(pk__in=questions):
        if question.pk not in found:
            found.update(pooled.pk for pooled in pool_of(question))
    return found


def _ids(found: Collection[QuerySet[Any]]) -> set[int]:
    return {pk for rows in found for pk in rows.values_list("pk", flat=True)}
