"""The site's settings, for workers that die on a certain word as if the kernel had killed them."""

import os
import signal
from typing import Any

from celery import signals

from benchmarks.campus import POISON
from gradeloop.settings import *  # noqa: F403


@signals.worker_process_init.connect
def _poison(**details: object) -> None:
    from scoring.analysis import Analyst

    analyse = Analyst.analyse

    def fatally(self: Analyst, answers: Any) -> Any:
        if any(POISON in answer.text for answer in answers):
            os.kill(os.getpid(), signal.SIGKILL)
        return analyse(self, answers)

    Analyst.analyse = fatally  # type: ignore[method-assign]
