"""The site's settings, for workers that die on a certain word as if the kernel had killed them."""

import os
import signal
from typing import Any

from celery import signals

from benchmarks.campus import POISON
from gradeloop.settings import *  # noqa: F403


@signals.worker_process_init.connect
def _poison(**details: object) -> None:
    from scoring.encoders.encoder import Encoder

    encode = Encoder.encode

    def fatally(self: Encoder, texts: Any) -> Any:
        if any(POISON in text for text in texts):
            os.kill(os.getpid(), signal.SIGKILL)
        return encode(self, texts)

    Encoder.encode = fatally  # type: ignore[method-assign]
