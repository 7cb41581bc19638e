"""Shows a teacher the hints that an answer would get, with one simulated student's revisions."""

import re
from typing import Any

from django.db import transaction

from assessment import jobs
from assessment.models import Question
from feedback import versions
from feedback.training import world
from feedback.training.classmates import MAX_LENGTH, gather, to_the_end
from feedback.training.classroom import Classroom, Pupil, judge_by
from feedback.training.students import Students
from scoring.reading.derived import derived_answers
from workers.worker import Worker

CLASSMATES = 30  # their answers are all graded in a single turn


def run(worker: Worker, claim: jobs.Claim) -> None:
    """The steps quote classmates, so they stay in the job's row, which is gone within a day."""
    question = Question.objects.get(pk=claim.first.question_id)
    definition, grader = (
        question.rubric.definition,
        worker.grader_for(question.rubric, question.grader),
    )
    recent = versions.answers_of(question).order_by("-pk")[:CLASSMATES]
    texts = [*recent.values_list("answer__text", flat=True), *derived_answers(definition, 10)]
    classmates = to_the_end(gather(grader, texts))
    students = Students.fitted(classmates.results)
    room = Classroom(definition, classmates, students, judge_by(grader, classmates.graded))
    policy = worker.serving(question.rubric).policy
    states: dict[int, dict[str, object]] = {}
    for job in claim.jobs:
        start = room.pupils([job.submission.text[:MAX_LENGTH] if job.submission else ""], [job.pk])
        later = [pupil for (pupil,) in world.rounds(room, start, room.by(policy))]
        states[job.pk] = {"policy": policy.name, "steps": list(map(_step, [*start, *later]))}
    with transaction.atomic():
        jobs.finish(claim, states=states)


def _step(pupil: Pupil) -> dict[str, Any]:
    result = pupil.situation.result
    parts = [re.sub(" +", " ", part) for part in pupil.draft.parts]  # a cut leaves spaces
    step = {"parts": parts, "score": result.score, "held": result.held}
    for taken in pupil.situation.history[-1:]:
        step |= {"hint": taken.hint.text, "reaction": taken.reaction}
    return step
