"""Trains a question's hint policy, a few seconds at a time.

Between turns the training lives in one `Worker`. Other workers hand the job back to that one, and
start the training again only if it has died.
"""

import time
import uuid
from datetime import timedelta

import torch
from django.db import transaction

from assessment import heartbeats, jobs
from assessment.models import Question
from feedback import reactions, versions
from feedback.training import course
from feedback.training.classmates import Steps
from scoring.errors import GradeloopError, InputError
from workers import heartbeat_thread
from workers.worker import HintTraining, Worker

TURN_SECONDS = 3  # a worker that is told to stop has five seconds to end its turn
WAIT = timedelta(seconds=30)  # for another question's training, since each takes much memory
HAND_BACK = timedelta(seconds=1)
MAX_DEATHS = 5  # of workers, in the middle of one of its turns
MAX_ANSWERS = 400
PLAN = course.Plan()


def run(worker: Worker, claim: jobs.Claim) -> None:
    job = claim.first
    state, question = job.state, Question.objects.get(pk=job.question_id)
    if (
        heartbeats.alive()
        .filter(name=state.get("worker"))
        .exclude(name=heartbeat_thread.process_name())
        .exists()
    ):
        jobs.pause(claim, state=state, wait=HAND_BACK)
        return
    training = worker.hint_training
    if training is None or training.token != state.get("token"):
        if versions.why_no_training(question.rubric.definition) or not (
            state.get("forced") or versions.is_stale(question)
        ):
            jobs.finish(claim)
            return
        if jobs.another_has_begun(job) or _awaits_refit(question):
            jobs.set_progress(claim, None)
            jobs.pause(claim, state=state, wait=WAIT)
            return
        # A worker that stopped between two turns was not stopped by this training.
        deaths = state.get("deaths", 0) + (job.error == jobs.DIED)
        if deaths >= MAX_DEATHS:
            raise GradeloopError("Training was cut off too often.")
        state = state | {"deaths": deaths, "worker": heartbeat_thread.process_name()}
        state.setdefault("token", uuid.uuid4().hex)
        jobs.begin(claim, state=state)
        training = HintTraining(state["token"], _train(worker, question))

    worker.hint_training = None  # after an error it must start afresh
    deadline = time.monotonic() + TURN_SECONDS
    try:
        share = next(training.steps)
        while time.monotonic() < deadline:
            share = next(training.steps)
    except StopIteration as stop:
        with transaction.atomic():
            jobs.finish(claim)
            versions.add_version(**stop.value)
        versions.drop_old_files(question=question)
    else:
        worker.hint_training = training
        jobs.set_progress(claim, share)
        jobs.pause(claim, state=state)


def _awaits_refit(question: Question) -> bool:
    """After an upgrade, a policy should learn from the grader that it will serve beside."""
    is_outdated = bool(question.grader and question.grader.is_of_earlier_judge)
    return is_outdated and jobs.any_open(jobs.Kind.REFIT, [question])


def _train(worker: Worker, question: Question) -> Steps[dict[str, object]]:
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
    plan = PLAN.for_class(len(texts))
    grader = worker.grader_for(question.rubric, question.grader)
    try:
        trained = yield from course.train(grader, texts, reactions.logged(question), plan)
    except InputError as error:
        return facts | {"agent": None, "report": {"skipped": str(error)}}
    return facts | {"agent": trained.agent, "report": trained.report}
