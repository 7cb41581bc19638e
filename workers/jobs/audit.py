"""Runs an audit a few seconds at a time, so that other background work keeps its turn."""

import time

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from assessment import jobs
from assessment.models import Question
from assessment.models.judge import judge_in_use
from feedback.ladder import every_hint
from robustness import audits, trials
from robustness.edits import Setting
from robustness.models import Audit
from workers.worker import Worker

TURN_SECONDS = 5


def run(worker: Worker, claim: jobs.Claim) -> None:
    job = claim.first
    unfinished = Audit.objects.filter(finished_at=None, judge_revision=judge_in_use())
    audit = unfinished.filter(pk=job.state.get("audit")).first()
    keys, total = job.state.get("keys", []), job.state.get("total", 0)
    trigger = job.state.get("trigger", Audit.Trigger.DEMAND)
    if audit is None or (audit.grader and not audit.grader.file):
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
            state = {"trigger": trigger, "audit": audit.pk, "keys": keys, "total": len(keys)}
            jobs.set_progress(claim, 0)
            jobs.pause(claim, state=state)
        return

    grader = worker.grader_for(audit.rubric, audit.grader)
    setting = Setting(grader.question, every_hint(grader.question))
    done: list[trials.Trial] = []
    deadline = time.monotonic() + TURN_SECONDS
    spent = job.state.get("gradings", 0)
    while keys:
        edits = trials.edits_for(grader.question, total - len(keys))
        key, *keys = keys
        if subject := audits.subject(audit, key):
            done += trials.run(grader, [subject], setting, edits=edits)
        if spent + trials.gradings(done) >= (settings.AUDIT_GRADINGS or trials.MAX_GRADINGS):
            keys = []
        if time.monotonic() > deadline:
            break
    with transaction.atomic():
        audits.record(audit=audit, done=done)
        if keys:
            jobs.set_progress(claim, 1 - len(keys) / total)
            spent += trials.gradings(done)
            jobs.pause(claim, state=job.state | {"keys": keys, "gradings": spent})
        else:
            jobs.finish(claim)
            audits.finish(audit=audit)
