"""Upkeep of the embedded broker. Redis needs none."""

import contextlib
from collections.abc import Iterator

from kombu.transport import sqlalchemy as embedded
from sqlalchemy import text

from assessment.models import Queue
from workers.celery import app


def prepare() -> None:
    """Create the tables and queues once. Processes that start together would race to do it."""
    with _embedded_channel() as channel:
        if channel:
            channel.session.execute(text("PRAGMA journal_mode=WAL"))
            for queue in Queue.values:
                channel.queue_declare(queue)


def prune_delivered() -> None:
    """The SQL transport hides a delivered message and never deletes it."""
    with _embedded_channel() as channel:
        if channel:
            channel.session.query(channel.message_cls).filter_by(visible=False).delete()
            channel.session.commit()


@contextlib.contextmanager
def _embedded_channel() -> Iterator[embedded.Channel | None]:
    with app.connection_for_write() as connection:
        is_embedded = isinstance(connection.transport, embedded.Transport)
        yield connection.default_channel if is_embedded else None
