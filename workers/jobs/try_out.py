"""Grades a sample answer, or the class, by a rubric that a teacher has not saved yet."""

import dataclasses
import random
from typing import Any

from assessment import evidence, jobs, overview, trust_gate
from assessment.models import Question, Queue, ReleasedGrade, Submission, Tryout
from feedback.ladder import every_hint, with_quotation
from feedback.policy import RulePolicy
from feedback.situation import Situation
from scoring import question as scoring
from scoring.breakdown import Findings, breakdown
from scoring.default import DefaultGrader
from scoring.errors import GradeloopError, InputError
from scoring.grader import Answer, Grader
from scoring.reading.opinion_source import Allowance
from workers import hangs
from workers.jobs.reading_ahead import read_ahead
from workers.worker import Worker

MAX_ANSWERS = {"short": 400, "essay": 60}
EXAMPLES = 8
NOT_OPTED_IN = (
    "The class’s answers go to the language model only once the question is saved with it as the "
    "judge. Until then, you can try it on a sample answer."
)


def run(worker: Worker, claim: jobs.Claim) -> None:
    with worker.readings.opinions.asking(Allowance() if claim.queue == Queue.LLM else None):
        _try_all(worker, claim)


def _try_all(worker: Worker, claim: jobs.Claim) -> None:
    question = Question.objects.get(pk=claim.first.question_id)
    for tryout in question.tryouts.filter(result__isnull=True).order_by("pk"):
        usual = Queue.LIVE if tryout.text else Queue.BACKGROUND
        if claim.queue != (Queue.LLM if tryout.asks_llm else usual):
            continue
        try:
            definition = scoring.Question.model_validate(tryout.content)
            hangs.allow_for(claim, definition, [tryout.text])
            grader = _grader(worker, question, definition)
            if tryout.text:
                result = _sample(grader, tryout.text)
            elif tryout.asks_llm and question.rubric.definition.judge != "llm":
                raise InputError(NOT_OPTED_IN)
            else:
                graded = _some_of_the_class(tryout, MAX_ANSWERS[grader.question.kind])
                if not read_ahead(claim, _answers(grader, graded), grader.grade, name=str(tryout)):
                    return
                result = _changes(grader, question, graded)
        except GradeloopError as error:
            result = {"error": str(error)}
        Tryout.objects.filter(pk=tryout.pk).update(result=result)
    jobs.finish(claim)


def _grader(worker: Worker, question: Question, definition: scoring.Question) -> Grader:
    version = question.grader if definition.learns_like(question.rubric.definition) else None
    learned = worker.read_version(version) if version else None
    return DefaultGrader(definition, learned, cache=worker.readings)


def _sample(grader: Grader, text: str) -> dict[str, Any]:
    question = grader.question
    (result,) = grader.grade([Answer(text, every_hint(question))])
    hint = RulePolicy().choose(Situation(question, Answer(text), result))
    findings = Findings.of(result)
    return {
        "score": result.score,
        "max_score": question.max_score,
        "held": result.held,
        "confidence": result.confidence,
        "explanations": [reason.explanation for reason in result.reasons],
        "pieces": list(map(dataclasses.asdict, evidence.cut(text, findings))),
        "breakdown": dataclasses.asdict(breakdown(question, findings)),
        "language": question.language,
        "hint": with_quotation(hint, text) if hint else "",
    }


def _some_of_the_class(tryout: Tryout, count: int) -> list[Submission]:
    """Drawn at random, and the same in each of the tryout's turns."""
    unmarked = overview.unmarked(tryout.question).filter(overview.GRADED)
    ids = unmarked.values_list("pk", flat=True)
    drawn = sorted(ids, key=lambda pk: random.Random(f"{tryout.pk} {pk}").random())[:count]
    some = Submission.objects.filter(pk__in=drawn).order_by("pk")
    return list(some.select_related("answer").prefetch_related("grades"))


def _answers(grader: Grader, submissions: list[Submission]) -> list[Answer]:
    hints = every_hint(grader.question)
    return [Answer(submission.text, hints) for submission in submissions]


def _changes(grader: Grader, question: Question, graded: list[Submission]) -> dict[str, Any]:
    """Only numbers and ids, since a tryout is not erased with an answer."""
    results = grader.grade(_answers(grader, graded))
    entries = ReleasedGrade.objects.filter(grade__submission__in=graded).order_by("pk")
    released = {e.grade.submission_id: e.grade.share for e in entries.select_related("grade")}
    changes: list[dict[str, Any]] = []
    for submission, result in zip(graded, results, strict=True):
        before, share = submission.grades.all()[0], result.score / grader.question.max_score
        if abs(share - before.share) > 1e-9:
            drops = share < released.get(submission.pk, 0)
            changes.append(
                {"id": submission.pk, "before": str(before), "after": result.score, "drops": drops}
                | {"change": share - before.share}
            )
    is_blind = trust_gate.open_sample(question)
    changes.sort(key=lambda change: (-change["drops"], -abs(change["change"])))
    return {
        "is_class": True,
        "unmarked": overview.unmarked(question).count(),
        "graded": len(graded),
        "max_score": grader.question.max_score,
        "rise": sum(change["change"] > 0 for change in changes),
        "fall": sum(change["change"] < 0 for change in changes),
        "drop": sum(change["drops"] for change in changes),
        "examples": [] if is_blind else changes[:EXAMPLES],
    }
