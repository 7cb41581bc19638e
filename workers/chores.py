"""What workers do by the clock, between jobs. No backlog of messages can put it off."""

import logging
import time
from collections.abc import Callable
from functools import partial

from assessment import heartbeats, jobs, judgement_store, marking_steps, model_files, upgrades
from assessment.models import Queue
from lms import login, passback, reconciling, roster, teacher
from privacy import retention
from review import auto_release
from robustness import outbox, schedule
from workers import broker, checkpoints

logger = logging.getLogger(__name__)

LMS_TURN_SECONDS = 5  # then other background work gets its turn


def talk_to_lms() -> None:
    passback.collect()
    deadline = time.monotonic() + LMS_TURN_SECONDS
    while time.monotonic() < deadline and (
        passback.send_next() or reconciling.reconcile_next() or roster.sync_next()
    ):
        pass


def oversee() -> None:
    schedule.advance()
    auto_release.run()
    outbox.send_due()


def stand_in() -> None:
    """So that the background worker's absence is reported. Mail can be slow, so only then."""
    if not heartbeats.workers_alive()[Queue.BACKGROUND]:
        oversee()


def tidy() -> None:
    jobs.prune()
    heartbeats.prune()
    marking_steps.prune()
    checkpoints.prune()
    model_files.mark_if_mounted()
    judgement_store.prune()
    login.prune()
    teacher.prune()
    broker.prune_delivered()
    retention.run()


SECONDS_APART: dict[Queue, dict[Callable[[], None], int]] = {
    Queue.LIVE: {partial(jobs.sweep, Queue.LIVE): 1, stand_in: 60},
    Queue.BACKGROUND: {
        partial(jobs.sweep, Queue.BACKGROUND): 1,
        talk_to_lms: 1,
        upgrades.advance: 60,
        oversee: 60,
        tidy: 600,
    },
    Queue.LLM: {partial(jobs.sweep, Queue.LLM): 1},
}


class Timetable:
    """When one worker last began each chore. The first time is one interval after its start."""

    def __init__(self) -> None:
        now = time.monotonic()
        self._began = {chore: now for chores in SECONDS_APART.values() for chore in chores}

    def do_due(self, queue: Queue) -> None:
        for chore, seconds in SECONDS_APART[queue].items():
            if time.monotonic() >= self._began[chore] + seconds:
                self._began[chore] = time.monotonic()
                try:
                    chore()
                except Exception:  # it must not keep the others, or the jobs, from their turn
                    logger.exception("A chore failed")
