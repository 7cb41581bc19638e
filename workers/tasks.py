import os
import time

from celery import signals
from django.db import close_old_connections

from assessment import heartbeats, jobs, nudges
from assessment.models import Queue
from lms import login, passback, roster, teacher
from review import auto_release
from review.privacy import retention
from robustness import notices, schedule
from workers import broker, checkpoints, pulse, runner
from workers.celery import QUEUE_VARIABLE, app

TIME_LIMIT_SECONDS = 3600  # a hung worker is replaced, and its lease then runs out
LMS_TURN_SECONDS = 5  # then other background work gets its turn


@signals.worker_process_init.connect
def get_ready(**details: object) -> None:
    """In the child process that does the work, whenever one starts."""
    queue = os.environ[QUEUE_VARIABLE]
    try:
        if queue == Queue.LIVE:
            runner.warm_up()
    finally:  # as when the database is away
        pulse.start(queue)


@signals.task_prerun.connect
def check_connection(**details: object) -> None:
    """Celery does this only for children that it forks. The database may have restarted."""
    close_old_connections()


@app.task(name="workers.work", time_limit=TIME_LIMIT_SECONDS)
def work(queue: str) -> None:
    if runner.run_next(Queue(queue)):
        nudges.nudge(Queue(queue))


@app.task(name="workers.tick", time_limit=TIME_LIMIT_SECONDS)
def tick(queue: str) -> None:
    jobs.sweep(Queue(queue))
    work(queue)


@app.task(name="workers.lms", time_limit=TIME_LIMIT_SECONDS)
def talk_to_lms() -> None:
    passback.collect()
    deadline = time.monotonic() + LMS_TURN_SECONDS
    while time.monotonic() < deadline and (passback.send_next() or roster.sync_next()):
        pass


@app.task(name="workers.oversee", time_limit=TIME_LIMIT_SECONDS)
def oversee(queue: str) -> None:
    """Audits, automatic release and mail. The live worker only stands in, as mail can be slow."""
    if queue == Queue.BACKGROUND or not heartbeats.workers_alive()[Queue.BACKGROUND]:
        schedule.advance()
        auto_release.run()
        notices.send_due()


@app.task(name="workers.tidy")
def tidy() -> None:
    jobs.prune()
    heartbeats.prune()
    checkpoints.prune()
    login.prune()
    teacher.prune()
    broker.prune_delivered()
    retention.run()
