import os

from celery import Celery
from django.conf import settings
from kombu.transport import sqlalchemy as embedded

from assessment.models import Queue

# A tick has a worker do its chores and start work that has come due, and stands in for any lost
# message. Long work lets ticks pile up, and old ones are then dropped.
TICK_SECONDS, TICK_LASTS_SECONDS = 2, 60
QUEUE_VARIABLE = "GRADELOOP_WORKER_QUEUE"  # how a worker tells its child process

# The embedded broker is polled. Its transport options do not accept this setting.
embedded.Transport.polling_interval = 0.05

REDIS_OPTIONS = {
    # A student's request sends a message, and must not wait for a broker that is away.
    **{"socket_connect_timeout": 1, "socket_timeout": 2, "max_retries": 0},
    # A message needs no redelivery. And a worker whose acknowledgement fails, as when Redis
    # restarts, would count that message as open for ever, and never take another.
    "ack_emulation": False,
}

# Celery prefers these to its configuration, and a machine may have them for another program.
for name in (
    "CELERY_BROKER_URL",
    "CELERY_BROKER_READ_URL",
    "CELERY_BROKER_WRITE_URL",
    "CELERY_RESULT_BACKEND",
    "CELERY_CONFIG_MODULE",
    "CELERY_LOADER",
):
    os.environ.pop(name, None)
os.environ["CELERY_SKIP_CHECKS"] = "1"  # Django's checks load every page, and a worker serves none

app = Celery("gradeloop", broker=settings.BROKER_URL, include=["workers.tasks"])
app.conf.update(
    task_ignore_result=True,  # results are rows in the database
    worker_prefetch_multiplier=1,
    worker_pool_start_method="spawn",  # forking after OpenMP has started can hang the child
    worker_proc_alive_timeout=600,  # a child loads its models before it takes work
    worker_enable_remote_control=False,  # the embedded broker cannot broadcast
    worker_hijack_root_logger=False,  # Django's logging settings apply
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_transport_options=REDIS_OPTIONS if settings.ON_REDIS else {},
    beat_schedule={
        queue: {
            "task": "workers.work",
            "args": [queue],
            "schedule": TICK_SECONDS,
            "options": {"queue": queue, "expires": TICK_LASTS_SECONDS},
        }
        for queue in Queue.in_use()
    },
)
