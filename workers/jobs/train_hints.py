"""Trains a question's hint policy, a few seconds at a time.

The training lives in one process between turns. Other workers hand the job back to that one, and
start the training again only if it has died.
"""

import time
import uuid
from datetime import timedelta

import torch
from django.db import transaction

from assessment import heartbeats, jobs
from assessment.models import Job, Question
from feedback import log, versions
from feedback.ladder import Subject
from feedback.training import course
from feedback.training.classmates import Steps
from feedback.training.students import Logged
from scoring.errors import GradeloopError, InputError
from workers import heartbeat_thread
from workers.jobs.grade import grader_for

TURN_SECONDS = 8
WAIT = timedelta(seconds=30)  # for another question's training, since each takes much memory
HAND_BACK = timedelta(seconds=1)
MAX_STARTS = 5
MAX_ANSWERS = 1000
FULL_PLAN_FROM = 200  # answers; a smaller class has less to teach, and gets less time
PLAN = course.Plan()

_begun: dict[str, Steps[dict[str, object]]] = {}


def run(claim: jobs.Claim) -> None:
    job = claim.jobs[0]
    state, question = job.state, Question.objects.get(pk=job.question_id)
    if (
        heartbeats.alive()
        .filter(name=state.get("worker"))
        .exclude(name=heartbeat_thread.own_name())
        .exists()
    ):
        jobs.pause(claim, state=state, wait=HAND_BACK)
        return
    if state.get("token") not in _begun:
        if versions.why_no_training(question.rubric.definition) or not (
            state.get("forced") or versions.is_stale(question)
        ):
            jobs.finish(claim)
            return
        others = Job.objects.filter(kind=job.kind, progress__isnull=False).exclude(pk=job.pk)
        if others.filter(status__in=jobs.OPEN).exists():
            claim.rows.update(progress=None)
            jobs.pause(claim, state=state, wait=WAIT)
            return
        if state.get("starts", 0) >= MAX_STARTS:
            raise GradeloopError("Training was cut off too often.")
        state = state | {
            "starts": state.get("starts", 0) + 1,
            "worker": heartbeat_thread.own_name(),
        }
        state.setdefault("token", uuid.uuid4().hex)
        claim.rows.update(state=state, progress=0)
        _begun.clear()
        _begun[state["token"]] = _train(question)

    steps, deadline = _begun.pop(state["token"]), time.monotonic() + TURN_SECONDS
    try:
        share = next(steps)
        while time.monotonic() < deadline:
            share = next(steps)
    except StopIteration as stop:
        with transaction.atomic():
            jobs.finish(claim)
            versions.add_version(**stop.value)
        versions.drop_old_files(question=question)
    else:
        _begun[state["token"]] = steps
        claim.rows.update(progress=share)
        jobs.pause(claim, state=state)


def _train(question: Question) -> Steps[dict[str, object]]:
    """The new version's fields, for the rubric and grader that the question had at the start."""
    torch.set_num_threads(1)  # the network is too small to gain from more
    answers = versions.answers_of(question).order_by("-pk")
    facts: dict[str, object] = {
        "question": question,
        "rubric": question.rubric,
        "grader": question.grader,
    }
    facts |= {"answer_count": answers.count()}
    texts = list(answers.values_list("answer__text", flat=True)[:MAX_ANSWERS])
    plan = PLAN.scaled(min(max(len(texts) / FULL_PLAN_FROM, 0.25), 1))
    grader = grader_for(question.rubric, question.grader)
    try:
        trained = yield from course.train(grader, texts, logged(question), plan)
    except InputError as error:
        return facts | {"agent": None, "report": {"skipped": str(error)}}
    return facts | {"agent": trained.agent, "report": trained.report}


def logged(question: Question) -> list[Logged]:
    ideas = [idea.text for idea in question.rubric.definition.rubric_ideas]
    alike = [
        rubric
        for rubric in question.rubrics.all()
        if [idea.text for idea in rubric.definition.rubric_ideas] == ideas
    ]
    return [
        Logged(
            hint.index or 0,
            hint.rung,
            tuple(hint.found),
            hint.outcome.revised,
            hint.outcome.resolved,
        )
        for hint in log.with_outcome(question).filter(subject=Subject.IDEA, rubric__in=alike)
        if hint.found
    ]
