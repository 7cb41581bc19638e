"""Has the language model draft a rubric, one request at a turn, so that answers keep theirs."""

from django.db import transaction

from assessment import jobs, rubric_drafts
from scoring.errors import GradeloopError
from scoring.llm.drafting import STEPS, Drafter
from scoring.llm.server import NOT_SET
from workers.worker import Worker


def run(worker: Worker, claim: jobs.Claim) -> None:
    if not (draft := rubric_drafts.unfinished(claim.first.question).first()):
        jobs.finish(claim)
        return
    if not worker.llm:
        raise GradeloopError(NOT_SET)
    question, proposal = draft.rubric.definition, draft.proposal
    proposal.model = worker.llm.server.model
    drafter = Drafter(worker.llm, question, question.references[draft.reference])
    STEPS[draft.steps_done](drafter, proposal)
    with transaction.atomic():
        jobs.pause(claim)
        rubric_drafts.record_step(draft=draft, proposal=proposal)
