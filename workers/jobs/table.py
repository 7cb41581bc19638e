"""Which function does each kind of job, and on which queues.

To add a kind, give it a value in `Job.Kind`, a function in `assessment.jobs.queueing` that asks for
it, a module beside this one, and a row here.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.module_loading import import_string

from assessment.jobs import Claim, Kind
from assessment.models import Queue
from scoring.errors import GradeloopError

if TYPE_CHECKING:
    from workers.worker import Worker


@dataclass(frozen=True)
class Handler:
    function: str  # imported at first use, so that a live worker never loads what training needs
    queues: set[Queue]


HANDLERS = {
    Kind.GRADE: Handler("workers.jobs.grade.run", {Queue.LIVE, Queue.BACKGROUND}),
    Kind.TRY_OUT: Handler("workers.jobs.try_out.run", set(Queue)),
    Kind.ASK_LLM: Handler("workers.jobs.ask_llm.run", {Queue.LLM}),
    Kind.REFIT: Handler("workers.jobs.refit.run", {Queue.BACKGROUND}),
    Kind.AUDIT: Handler("workers.jobs.audit.run", {Queue.BACKGROUND}),
    Kind.TRAIN_HINTS: Handler("workers.jobs.train_hints.run", {Queue.BACKGROUND}),
    Kind.STEP_THROUGH: Handler("workers.jobs.step_through.run", {Queue.BACKGROUND}),
    Kind.WRITE_FEEDBACK: Handler("workers.jobs.write_feedback.run", {Queue.LLM}),
    Kind.CHECK_FEEDBACK: Handler("workers.jobs.check_feedback.run", {Queue.LIVE}),
    Kind.DRAFT_RUBRIC: Handler("workers.jobs.draft_rubric.run", {Queue.LLM}),
}


def function_for(kind: Kind, queue: Queue) -> Callable[["Worker", Claim], None]:
    """Raises `GradeloopError` for the wrong queue, where long work could keep students waiting."""
    handler = HANDLERS[kind]
    if queue not in handler.queues:
        raise GradeloopError(f"“{kind.label}” does not run on the {queue.value} queue.")
    return import_string(handler.function)
