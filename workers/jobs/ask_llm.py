"""Asks the language model about a batch of answers, and wakes the jobs that wait for it."""

import functools
from datetime import timedelta

from django.db import transaction

from assessment import jobs, opinion_store, overview
from assessment.judgement_store import stored_texts
from assessment.models import Question, Queue, Submission
from scoring.llm.errors import LlmError, Unavailable
from scoring.reading import llm_judge
from scoring.reading.opinions import Opinion
from workers.worker import Worker

# While the server is unavailable. The built-in judge's grade stands meanwhile, and after the last.
MINUTES_BEFORE_RETRIES = (1, 5, 30, 120, 720)


def run(worker: Worker, claim: jobs.Claim) -> None:
    question = Question.objects.get(pk=claim.first.question_id)
    definition = question.rubric.definition
    answers = Submission.objects.filter(jobs__in=claim.jobs, answer__isnull=False)
    texts = dict(answers.values_list("pk", "answer__text"))
    # A teacher may have switched the question back since, and nothing is sent then.
    wanted = [
        text for text in dict.fromkeys(texts.values()) if llm_judge.is_asked(definition, text)
    ]
    outcomes: dict[str, Opinion | LlmError] = {}
    new: list[str] = []
    if client := worker.llm:
        outcomes |= opinion_store.DatabaseOpinionStore().load(definition, wanted)
        new = [text for text in wanted if text not in outcomes]
        ask = functools.partial(llm_judge.ask, client, definition)
        outcomes.update(zip(new, client.each(ask, new), strict=True))

    with transaction.atomic():
        opinion_store.record(question=definition, outcomes=outcomes)
        jobs.finish(claim)
        # An answer with the words of one that the server had just failed for has no job here.
        replied = [text for text in new if isinstance(outcomes[text], Opinion)]
        for alike in stored_texts(definition, replied):
            texts.update(alike.values_list("submission", "text"))
        woken = jobs.wake(question=question, submission_ids=texts)
        judged = [pk for pk, text in texts.items() if isinstance(outcomes.get(text), Opinion)]
        # Their grading has stopped waiting, and gone on with the built-in judge.
        late = Submission.objects.filter(~overview.MARKED, pk__in=set(judged) - woken)
        late_ids = late.values_list("pk", flat=True)
        jobs.queue_grading(question=question, submission_ids=late_ids, queue=Queue.BACKGROUND)
        for job in claim.jobs:
            if isinstance(outcomes.get(texts.get(job.submission_id or 0, "")), Unavailable):
                _try_later(question, job.submission_id or 0, job.state.get("failures", 0))


def _try_later(question: Question, submission_id: int, failures: int) -> None:
    if failures < len(MINUTES_BEFORE_RETRIES):
        wait = timedelta(minutes=MINUTES_BEFORE_RETRIES[failures])
        jobs.queue_asking_again(
            question=question, submission_id=submission_id, failures=failures + 1, wait=wait
        )
