"""Learns a new grader version from the marks and checks of a question or its pool."""

import contextlib
import functools
import time
from datetime import timedelta
from typing import Any

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction

from assessment import grader_versions, jobs, trust_gate
from assessment.models import Question
from assessment.models.judge import judge_in_use
from assessment.questions import pool_of
from scoring import learning, storage
from scoring.agreement import evaluation
from scoring.checking import Check
from scoring.errors import ModelError
from scoring.grader import Mark
from scoring.learning import MarkedAnswers, Unmarked
from scoring.methods import corrections
from scoring.methods.learned import Learned
from workers import checkpoints
from workers.jobs import awaiting_llm, reading_ahead, rest_of_class
from workers.worker import Worker

TURN_SECONDS = 60  # of fine-tuning; then it saves its place, and other work gets a turn
NO_MARKS_REPORT = {"held_out": 0, "no_worse": True}  # corrections are judged as they are fitted


def run(worker: Worker, claim: jobs.Claim) -> None:
    job = claim.first
    pool = pool_of(Question.objects.get(pk=job.question_id))
    # With several workers, a refit from fewer marks could otherwise be the last to finish.
    if jobs.another_runs_ahead(job, among=pool):
        jobs.pause(claim, state=job.state, wait=jobs.RETRY_AFTER)
        return
    read_by = f"rubrics {[question.rubric.pk for question in pool]}, judge {judge_in_use()}"
    # Training that has begun goes on with the marks that it began with.
    state = job.state if job.state.get("read_by") == read_by else {}
    last_mark = state.get("last_mark") or grader_versions.last_mark(pool)
    marks = [mark for question in pool for mark in grader_versions.marks_of(question, last_mark)]
    if state.get("marks") != len(marks):
        state = {}
    checks = [check for question in pool for check in grader_versions.checks_of(question)]
    # Asked after them, so that an erasure knows of every check that the version has learned from.
    last_check = grader_versions.last_check(pool) if checks else 0
    taught = grader_versions.Taught(last_mark, len(marks), last_check, len(checks))
    to_read: list[Mark | Check] = [*marks, *learning.one_for_each_text(checks)]

    unmarked = rest_of_class.sample(pool)
    lost = grader_versions.lost_versions(pool)
    if not lost and any(map(trust_gate.open_sample, pool)):
        jobs.finish(claim)  # the gate asks again when it has decided
    elif not to_read:
        with transaction.atomic():
            jobs.finish(claim)
            for question in pool:
                if question.grader in lost:
                    grader_versions.end_choice(question=question, why=Question.GraderChoice.LOST)
                if not question.keeps_chosen_grader:
                    grader_versions.pin(question=question, version=None)
    elif not lost and grader_versions.is_learned(pool, taught):
        jobs.finish(claim)
    elif not state and awaiting_llm.for_marks(claim, pool):
        return
    elif not state and not _read_ahead(worker, claim, [*to_read, *unmarked], read_by):
        pass  # it goes on in its next turn
    elif not marks:
        learned = learning.learn_from_checks_alone(checks, worker.readings)
        _add_version(claim, pool, learned, taught, NO_MARKS_REPORT, has_rival=False)
    elif not (marked := _read(worker, marks, checks)).needs_training:
        _store(
            worker, claim, pool, marked, marked.learn_for_class(unmarked, worker.readings), taught
        )
    elif not state and jobs.another_has_begun(job, among=pool):
        all_read = reading_ahead.place(read_by, len(to_read) + len(unmarked))
        jobs.pause(claim, state=all_read, wait=timedelta(seconds=TURN_SECONDS))
    else:
        state = {**state, "read_by": read_by, "last_mark": last_mark, "marks": len(marks)}
        if trained := _train_a_while(claim, marked, state):
            _store(worker, claim, pool, marked, marked.with_corrections(trained), taught)
    if used := job.state.get("checkpoint"):
        default_storage.delete(used)


def _read(worker: Worker, marks: list[Mark], checks: list[Check]) -> MarkedAnswers:
    return MarkedAnswers.read(marks, cache=worker.readings, checks=checks)


def _read_ahead(
    worker: Worker, claim: jobs.Claim, answers: list[Mark | Check | Unmarked], name: str
) -> bool:
    read = functools.partial(learning.analyses, cache=worker.readings)
    return reading_ahead.read_ahead(claim, answers, read, name=name)


def _train_a_while(
    claim: jobs.Claim, marked: MarkedAnswers, state: dict[str, object]
) -> Learned | None:
    training, deadline = marked.training(), time.monotonic() + TURN_SECONDS
    if "checkpoint" in state and default_storage.exists(str(state["checkpoint"])):
        with default_storage.open(str(state["checkpoint"])) as file:
            training.resume(file.read())
    while training.progress < 1:
        training.step()
        jobs.set_progress(claim, training.progress)
        if time.monotonic() > deadline:
            content = ContentFile(training.checkpoint())
            name = default_storage.save(f"{checkpoints.FOLDER}/{claim.token}.safetensors", content)
            jobs.pause(claim, state=state | {"checkpoint": name})
            return None
    return training.finish()


def _store(
    worker: Worker,
    claim: jobs.Claim,
    pool: list[Question],
    marked: MarkedAnswers,
    learned: Learned,
    taught: grader_versions.Taught,
) -> None:
    rival, current = grader_versions.rival(pool), None
    # A damaged version must not stay for being better.
    if rival and rival not in grader_versions.lost_versions(pool):
        with contextlib.suppress(ModelError):
            current = worker.read_version(rival)
    report = evaluation.evaluate(marked, learned, current)
    if pairs := [pair for question in pool for pair in grader_versions.double_marks(question)]:
        first, second = [pair.first for pair in pairs], [pair.second for pair in pairs]
        between = evaluation.figures(second, first, pool[0].rubric.definition)
        report["teachers"] = {"count": len(pairs), "agreement": between}
    _add_version(claim, pool, learned, taught, report, has_rival=bool(current))


def _add_version(
    claim: jobs.Claim,
    pool: list[Question],
    learned: Learned,
    taught: grader_versions.Taught,
    report: dict[str, Any],
    *,
    has_rival: bool,
) -> None:
    if learned.corrections:
        report = report | {"checks": corrections.errors(learned.corrections)}
    data, lost = storage.dump(learned), grader_versions.lost_versions(pool)
    with transaction.atomic():
        jobs.finish(claim)
        version = grader_versions.add_version(
            pool=pool,
            data=data,
            kind=learned.kind,
            report=report,
            **taught._asdict(),
        )
        if report["no_worse"] or not has_rival:
            grader_versions.deploy(
                pool=pool, version=version if report["no_worse"] else None, lost=lost
            )
    grader_versions.drop_old_files(pool=pool)
