import functools
import logging
import os

from celery import Task, signals
from django.conf import settings
from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

from assessment import nudges
from assessment.models import Queue
from workers import heartbeat_thread, runner
from workers.celery import QUEUE_VARIABLE, app
from workers.turns import Turns

logger = logging.getLogger(__name__)

TIME_LIMIT_SECONDS = 3600  # for whatever `LIVE_JOB_SECONDS` does not cover
# How long a worker that has frozen inside a transaction can keep others from its question.
FROZEN_AFTER = {Queue.LIVE: "20s", Queue.BACKGROUND: "60s", Queue.LLM: "20s"}
# Taking an answer before the deadline comes first, then grading it, then training.
NICENESS = {Queue.LIVE: 12, Queue.BACKGROUND: 19, Queue.LLM: 12}


class WorkTask(Task):
    """Celery makes one of these in each process, so it is what owns that process's `Worker`."""

    @functools.cached_property
    def turns(self) -> Turns:
        from workers.worker import Worker  # not in Celery's parent process, which needs no model

        return Turns(Worker())


@app.task(name="workers.work", base=WorkTask, bind=True, time_limit=TIME_LIMIT_SECONDS)
def work(task: WorkTask, queue: str) -> None:
    """The only task. Any one message does what any other would, so none is ever missed."""
    if task.turns.take(Queue(queue)):
        nudges.nudge(Queue(queue))


@signals.worker_process_init.connect
def get_ready(**details: object) -> None:
    """In the child process that does the work, whenever one starts."""
    queue = Queue(os.environ[QUEUE_VARIABLE])

    def limit_transactions(connection: BaseDatabaseWrapper, **details: object) -> None:
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute(
                    "SET idle_in_transaction_session_timeout = %s", [FROZEN_AFTER[queue]]
                )

    connection_created.connect(limit_transactions, weak=False)
    worker = work.turns.worker
    # After the imports, which would take minutes at a low priority on busy cores. And before any
    # thread starts, since on Linux each thread has a priority of its own.
    if settings.WORKERS_GIVE_WAY:
        os.nice(NICENESS[queue])
    try:
        if queue == Queue.LIVE:
            runner.warm_up(worker)
    except OperationalError as error:
        logger.warning("Models will load with the first answers: %s", error)
    finally:
        heartbeat_thread.start(queue.value)
        work.turns.keep_going(queue)
