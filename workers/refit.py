"""Learns a new grader version from the marks of a question or its pool."""

from django.db import transaction

from assessment import graders, jobs
from assessment.models import Question
from assessment.questions import pool_of
from scoring import storage
from scoring.default import learn


def run(claim: jobs.Claim) -> None:
    pool = pool_of(Question.objects.get(pk=claim.jobs[0].question_id))
    marks = [mark for question in pool for mark in graders.marks_of(question)]
    data = storage.dump(learn(marks)) if marks else None
    with transaction.atomic():
        if data:
            graders.add_version(pool=pool, data=data, mark_count=len(marks))
        else:
            for question in pool:
                graders.pin(question=question, version=None)
        jobs.finish(claim)
