"""Runs an audit a few seconds at a time, so that other background work keeps its turn."""

import dataclasses
import time
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from assessment import grader_versions, jobs
from assessment.models import Question
from assessment.models.judge import judge_in_use
from feedback.ladder import every_hint
from robustness import audits, findings, notices, treatment, trials
from robustness.edits import Setting
from robustness.models import Audit
from robustness.treatment import Observation
from scoring.agreement.unfitted import UnfittedScores
from scoring.grader import Answer, Grader
from scoring.llm.server import configured
from scoring.reading.opinion_source import Allowance, BudgetSpent, TurnOver
from workers.worker import Worker

TURN_SECONDS = 5
ATTACKS_SHARE = 0.75  # of the bar that shows progress; the rest is for fairness

State = dict[str, Any]


def run(worker: Worker, claim: jobs.Claim) -> None:
    job = claim.first
    unfinished = Audit.objects.filter(finished_at=None, judge_revision=judge_in_use())
    audit = unfinished.filter(pk=job.state.get("audit")).first()
    trigger = job.state.get("trigger", Audit.Trigger.DEMAND)
    if audit is None or (audit.grader and not audit.grader.file) or _has_opted_out(audit):
        with transaction.atomic():
            question = Question.objects.get(pk=job.question_id)
            same = Audit.of_version_in_use(question)
            question.audits.filter(finished_at=None).exclude(
                pk__in=jobs.audits_of_others(job)
            ).delete()
            # One that was under way when this was asked for serves both requests.
            if same.filter(Q(finished_at=None) | Q(finished_at__gt=job.created_at)).exists():
                jobs.finish(claim)
                return
            audit, keys = audits.begin(question=question, trigger=trigger)
            real = audits.real_answers(audit, min(treatment.SAMPLE, _most_gradings()))
            plan = {"keys": keys, "total": len(keys), "unobserved": real}
            jobs.set_progress(claim, 0)
            jobs.pause(claim, state={"trigger": trigger, "audit": audit.pk, **plan})
        return

    grader = worker.grader_for(audit.rubric, audit.grader)
    deadline = time.monotonic() + TURN_SECONDS
    state: State = {"gradings": 0, "requests": 0, "unobserved": [], "observed": []} | job.state
    allowance = _allowance(state, deadline)
    with worker.readings.opinions.asking(allowance):
        done = _attack(audit, grader, state, deadline)
    state["requests"] += allowance.used
    # Each turn does something, however short it is.
    if state["unobserved"] and not state["keys"] and (not done or time.monotonic() <= deadline):
        _observe(worker, audit, grader, state, deadline)
    with transaction.atomic():
        audits.record(audit=audit, done=done)
        if state["keys"] or state["unobserved"]:
            jobs.set_progress(claim, _progress(state))
            jobs.pause(claim, state=state)
        else:
            jobs.finish(claim, states={job.pk: {"trigger": trigger, "audit": audit.pk}})
            observed = list(map(Observation.from_json, state["observed"]))
            llm = findings.llm_use(grader.question, state["requests"], "budget_spent" in state)
            audits.finish(audit=audit, observed=observed, llm=llm)
            notices.alert_if_worse(audit)


def _has_opted_out(audit: Audit) -> bool:
    """Whether going on would send answers to a language model that the question has given up."""
    is_sending = audit.rubric.definition.judge == "llm"
    return is_sending and audit.question.rubric.definition.judge != "llm"


def _allowance(state: State, deadline: float) -> Allowance:
    """An audit that the language model took no part in would say nothing of it, so that fails."""
    server = configured()
    left = server.audit_requests - state["requests"] if server else 0
    return Allowance(requests=left, until=deadline, needs_server=True)


def _attack(audit: Audit, grader: Grader, state: State, deadline: float) -> list[trials.Trial]:
    """Edits the next answers, and moves `state` on."""
    setting = Setting(grader.question, every_hint(grader.question))
    done: list[trials.Trial] = []
    while state["keys"]:
        edits = trials.edits_for(grader.question, state["total"] - len(state["keys"]))
        try:
            if subject := audits.subject(audit, state["keys"][0]):
                done += trials.run(grader, [subject], setting, edits=edits)
        except TurnOver:  # the next turn begins this answer again, with the replies so far
            break
        except BudgetSpent:
            state["keys"], state["budget_spent"] = [], True
        state["keys"] = state["keys"][1:]
        if state["gradings"] + trials.gradings(done) >= _most_gradings():
            state["keys"] = []
        if time.monotonic() > deadline:
            break
    state["gradings"] += trials.gradings(done)
    return done


def _observe(worker: Worker, audit: Audit, grader: Grader, state: State, deadline: float) -> None:
    """Grades the next real answers as they are, and moves `state` on."""
    learned, taught = None, []
    if version := audit.grader:
        learned = worker.read_version(version)
        taught = [mark.text for mark in grader_versions.marks_of(audit.question, version.last_mark)]
        if version.check_count:
            taught += [check.text for check in grader_versions.checks_of(audit.question)]
    unfitted = UnfittedScores(grader.question, learned, taught, worker.readings)
    while state["unobserved"]:
        key, *state["unobserved"] = state["unobserved"]
        if subject := audits.subject(audit, key):
            (result,) = grader.grade([Answer(subject.text)])
            observation = Observation.of(subject, audits.student_of(key), result, unfitted.of)
            state["observed"] = [*state["observed"], dataclasses.asdict(observation)]
        if time.monotonic() > deadline:
            break


def _progress(state: State) -> float:
    attacked = 1 - len(state["keys"]) / max(state["total"], 1)
    observed = len(state["observed"]) / max(len(state["observed"]) + len(state["unobserved"]), 1)
    return ATTACKS_SHARE * attacked + (1 - ATTACKS_SHARE) * observed


def _most_gradings() -> int:
    return int(settings.AUDIT_GRADINGS or trials.MAX_GRADINGS)
