"""How far the graders and hint policies that an erasure took have been made again."""

from dataclasses import dataclass

from assessment import jobs, trust_gate
from assessment.models import Question
from privacy.models import Erasure


@dataclass(frozen=True)
class Step:
    question: Question
    what: str
    state: str
    tone: str = "warn"  # until it is good or bad
    progress: float | None = None

    @property
    def is_under_way(self) -> bool:
        return self.tone == "warn"


def steps(erasure: Erasure) -> list[Step]:
    questions = Question.objects.select_related("course", "grader")
    return [
        *map(_grader, questions.filter(pk__in=erasure.graders_of)),
        *map(_policy, questions.filter(pk__in=erasure.policies_of)),
    ]


def _grader(question: Question) -> Step:
    if step := _from_job(question, "Grader", jobs.Kind.REFIT):
        return step
    if trust_gate.is_regrading(question):
        return Step(question, "Grader", "Regrading")
    return Step(question, "Grader", "Rebuilt" if question.grader else "Rubric alone", "good")


def _policy(question: Question) -> Step:
    if (newest := question.policies.first()) and newest.file:
        return Step(question, "Hint policy", "Rebuilt", "good")
    done = Step(question, "Hint policy", "Rule alone", "good")
    return _from_job(question, "Hint policy", jobs.Kind.TRAIN_HINTS) or done


def _from_job(question: Question, what: str, kind: jobs.Kind) -> Step | None:
    job = jobs.newest(kind, question)
    if job is None or job.status == jobs.Status.DONE:
        return None
    if job.status == jobs.Status.FAILED:
        return Step(question, what, "Failed", "bad")
    return Step(question, what, "Learning" if job.attempts else "Queued", progress=job.progress)
