from assessment import jobs
from assessment.models import Queue
from workers import broker, runner
from workers.celery import app

TIME_LIMIT_SECONDS = 3600  # a hung worker is replaced, and its lease then runs out


@app.task(name="workers.work", time_limit=TIME_LIMIT_SECONDS)
def work(queue: str) -> None:
    if runner.run_next(Queue(queue)):
        jobs.nudge(Queue(queue))


@app.task(name="workers.tick", time_limit=TIME_LIMIT_SECONDS)
def tick(queue: str) -> None:
    if queue == Queue.LIVE:
        runner.warm_up()
    jobs.beat(Queue(queue))
    jobs.sweep(Queue(queue))
    work(queue)


@app.task(name="workers.tidy")
def tidy() -> None:
    jobs.prune()
    broker.prune_delivered()
