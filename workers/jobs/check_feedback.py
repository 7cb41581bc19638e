"""Has the built-in judge read a language model's feedback, as if it were an answer."""

from django.db import transaction

from assessment import jobs
from feedback import model_feedback, vetting
from feedback.models import ModelFeedback
from scoring.encoders.pretrained import encoder_name
from scoring.grader import Answer
from scoring.reading.analyst import Analyst
from workers import hangs
from workers.worker import Worker


def run(worker: Worker, claim: jobs.Claim) -> None:
    ids = [job.submission_id for job in claim.jobs]
    written = model_feedback.of_submissions(ids, model_feedback.Status.WRITTEN)
    faults = [_fault(worker, claim, feedback) for feedback in written]
    with transaction.atomic():
        jobs.finish(claim)
        for feedback, fault in zip(written, faults, strict=True):
            model_feedback.record_check(feedback=feedback, fault=fault)


def _fault(worker: Worker, claim: jobs.Claim, feedback: ModelFeedback) -> vetting.Fault | None:
    """It takes the reading and not the grade, from which a guard might leave a sentence out."""
    question = feedback.hint.rubric.definition
    hangs.allow_for(claim, question, [feedback.text])
    analyst = Analyst.cached(question, encoder_name(question.base_language), worker.readings)
    (analysis,) = analyst.analyse([Answer(feedback.text)])
    return vetting.fault_in_meaning(analysis.reading.ideas, feedback.hint.found)
