"""Has the language model write feedback beside some hints. A failure leaves the hint alone."""

from functools import partial

from django.db import transaction

from assessment import jobs
from feedback import model_feedback, writing
from workers.worker import Worker


def run(worker: Worker, claim: jobs.Claim) -> None:
    ids, client = [job.submission_id for job in claim.jobs], worker.llm
    wanted, replies = [], []
    for feedback in model_feedback.of_submissions(ids, model_feedback.Status.ASKED):
        if client and model_feedback.is_on(feedback.hint.submission.assignment):
            wanted.append(feedback)
        else:
            model_feedback.drop(feedback=feedback)
    if client:
        briefs = list(map(model_feedback.brief_for, wanted))
        replies = list(client.each(partial(writing.write, client), briefs))
    model = client.server.model if client else ""
    with transaction.atomic():
        jobs.finish(claim)
        for feedback, reply in zip(wanted, replies, strict=True):
            model_feedback.record_reply(feedback=feedback, model=model, reply=reply)
