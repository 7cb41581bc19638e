"""The site's settings, for workers that die on a certain word as if the kernel had killed them."""

import os
import signal
from datetime import timedelta
from typing import Any

from celery import signals

from benchmarks.campus import LMS_SILENCE_SECONDS, POISON
from gradeloop.settings import *  # noqa: F403


@signals.worker_process_init.connect
def _hurry(**details: object) -> None:
    """The outbox's waits of minutes become seconds."""
    from lms import outgoing, passback

    outgoing.SILENCE_SECONDS = LMS_SILENCE_SECONDS
    passback.LEASE = timedelta(seconds=10)
    passback.FIRST_WAIT_SECONDS, passback.LONGEST_WAIT_SECONDS, passback.PAUSE_SECONDS = 1, 4, 1


@signals.worker_process_init.connect
def _poison(**details: object) -> None:
    from scoring.encoders.encoder import Encoder

    encode = Encoder.encode

    def fatally(self: Encoder, texts: Any) -> Any:
        if any(POISON in text for text in texts):
            os.kill(os.getpid(), signal.SIGKILL)
        return encode(self, texts)

    Encoder.encode = fatally  # type: ignore[method-assign]
