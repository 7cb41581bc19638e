"""Claims the next batch of jobs, keeps its lease alive and records how it ended."""

import contextlib
import importlib
import logging
import threading
from collections.abc import Iterator

from django.conf import settings
from django.db import DatabaseError, connection

from assessment import jobs
from assessment.models import Job, Question, Queue
from scoring.errors import GradeloopError, ModelError

logger = logging.getLogger(__name__)

WARM_QUESTIONS = 16


def run_next(queue: Queue) -> bool:
    """Whether there was anything to do."""
    claim = jobs.claim(queue)
    if claim is None:
        return False
    try:
        with _renewing(claim):
            # Each kind has a module of its name. Only a worker's child process needs their models.
            importlib.import_module(f"workers.jobs.{Job.Kind(claim.jobs[0].kind)}").run(claim)
    except jobs.ClaimLost:
        logger.warning("%s took longer than its lease and was handed on", claim.jobs[0])
    except GradeloopError as error:
        logger.error("%s failed: %s", claim.jobs[0], error)
        jobs.fail(claim.rows, str(error))
    except Exception as error:
        logger.exception("%s failed", claim.jobs[0])
        jobs.fail(claim.rows, f"Unexpected {type(error).__name__}. The worker's log has details.")
    return True


def warm_up() -> None:
    """Load the models of the newest questions before a student waits for them."""
    from scoring.grader import Answer
    from workers.jobs.grade import grader_for

    for question in Question.objects.order_by("-pk")[:WARM_QUESTIONS]:
        try:
            grader_for(question.rubric, question.grader).grade(
                [Answer("Is this worker ready now?")]
            )
        except ModelError as error:
            logger.error("Question %s cannot be graded: %s", question.pk, error)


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
