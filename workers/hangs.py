"""Ends a live worker whose job hangs. It would keep its lease, and every student waiting.

The process prints where it hangs and ends, and Celery starts another. The timer works even while
Python itself is stuck.
"""

import contextlib
import faulthandler
from collections.abc import Iterable, Iterator

from django.conf import settings

from assessment.jobs import Claim
from assessment.models import Queue
from scoring.encoders import pretrained
from scoring.errors import ModelError
from scoring.question import Question

STANDARD_ERROR = 2  # Celery replaces `sys.stderr` with an object that has no descriptor
CHARACTERS_IN_THE_LIMIT = 10_000  # they take about as long as a full batch of short answers


@contextlib.contextmanager
def time_limit(claim: Claim) -> Iterator[None]:
    if not _is_limited(claim):
        yield
        return
    _end_after(settings.LIVE_JOB_SECONDS)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


def allow_for(claim: Claim, question: Question, texts: Iterable[str]) -> None:
    """Starts the limit afresh, to fit these answers. A first download of their models has none."""
    if not _is_limited(claim):
        return
    faulthandler.cancel_dump_traceback_later()
    languages = [question.base_language]
    with contextlib.suppress(ModelError):  # the job reports it, if it needs that model
        pretrained.prepare(languages, languages if question.kind == "essay" else [])
    length = sum(map(len, texts))
    _end_after(settings.LIVE_JOB_SECONDS * max(length / CHARACTERS_IN_THE_LIMIT, 1))


def _is_limited(claim: Claim) -> bool:
    return claim.queue == Queue.LIVE and bool(settings.LIVE_JOB_SECONDS)


def _end_after(seconds: float) -> None:
    faulthandler.dump_traceback_later(seconds, exit=True, file=STANDARD_ERROR)
