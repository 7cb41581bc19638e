"""Moves questions to the language model that is set up now, after it has been changed."""

from collections.abc import Collection

from django.db import transaction

from assessment import grade_history, jobs, questions, trust_gate
from assessment.models import Question, RubricVersion
from assessment.models.judge import llm_in_use


def advance(question_ids: Collection[int]) -> None:
    """For those of the questions that opt in, and whose rubric in force names another model."""
    others = RubricVersion.objects.filter(content__judge="llm").exclude(llm=llm_in_use())
    for question in Question.objects.filter(pk__in=question_ids, rubrics__in=others).distinct():
        if question.rubric.is_for_another_llm:
            _move(question)


@transaction.atomic
def _move(question: Question) -> None:
    """A new rubric version ends whatever was measured under the last, as an edit would."""
    question.lock()
    question.rubric = question.newest_rubric()
    if question.rubric.is_for_another_llm:
        trust_gate.end(question=question)
        questions.repeat_rubric(question=question)
        grade_history.queue_regrade(question=question)
        jobs.queue_refit(question=question)
        jobs.queue_audit(question=question, trigger="deploy", soon=False)
        if question.published_at:
            jobs.queue_hint_training(question=question)
