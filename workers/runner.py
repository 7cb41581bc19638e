"""Claims the next batch of jobs, keeps its lease alive and records how it ended."""

import contextlib
import logging
import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, IntegrityError, connection

from assessment import jobs
from assessment.models import Question, Queue
from scoring.encoders import pretrained
from scoring.errors import GradeloopError, ModelError
from scoring.grader import Answer
from workers import hangs
from workers.jobs import table

if TYPE_CHECKING:  # only the process that does the work loads models, and not its parent
    from workers.worker import Worker

logger = logging.getLogger(__name__)

WARM_QUESTIONS = 16


def run_next(worker: "Worker", queue: Queue) -> bool:
    """Whether there was anything to do."""
    claim = jobs.claim(queue)
    if claim is None:
        return False
    try:
        with _renewing(claim), hangs.time_limit(claim):
            table.function_for(jobs.Kind(claim.first.kind), queue)(worker, claim)
    except jobs.ClaimLost:
        logger.warning("%s took longer than its lease and was handed on", claim.first)
    except GradeloopError as error:
        logger.error("%s failed: %s", claim.first, error)
        jobs.fail(claim, str(error))
    except Exception as error:
        is_missing_row = isinstance(error, ObjectDoesNotExist | IntegrityError)
        if is_missing_row and not Question.objects.filter(pk=claim.first.question_id).exists():
            logger.info("%s ended, since its question was deleted", claim.first)
            return True
        logger.exception("%s failed", claim.first)
        jobs.fail(claim, f"Unexpected {type(error).__name__}. The worker's log has details.")
    return True


def warm_up(worker: "Worker") -> None:
    """Load the models of the newest questions, unless a student is waiting already."""
    for question in Question.objects.order_by("-pk")[:WARM_QUESTIONS]:
        if jobs.any_due(Queue.LIVE):
            return
        if _needs_a_download(question):
            continue
        try:
            worker.grader_for(question.rubric, question.grader).grade(
                [Answer("Is this worker ready now?")]
            )
        except ModelError as error:
            logger.error("Question %s cannot be graded: %s", question.pk, error)


def _needs_a_download(question: Question) -> bool:
    """Of a model that only some questions need. It would hold up the answers to all the others."""
    definition = question.rubric.definition
    names = {pretrained.encoder_name(definition.base_language)}
    if definition.kind == "essay":
        names.add(pretrained.writing_model(definition.base_language).name)
    always_needed = {pretrained.encoder_name("en"), pretrained.judge_name()}
    return not all(map(pretrained.is_ready, names - always_needed))


@contextlib.contextmanager
def _renewing(claim: jobs.Claim) -> Iterator[None]:
    """A short lease that is renewed lets long work finish and dead workers be noticed soon."""
    done = threading.Event()

    def renew() -> None:
        while not done.wait(settings.JOB_LEASE_SECONDS / 4):
            with contextlib.suppress(DatabaseError):  # the next round tries again
                jobs.renew(claim)
            connection.close()

    thread = threading.Thread(target=renew, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
