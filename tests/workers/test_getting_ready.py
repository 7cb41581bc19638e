from unittest.mock import Mock

from django.db import OperationalError

from workers import tasks
from workers.celery import QUEUE_VARIABLE


def test_worker_that_starts_before_the_database_warns_and_carries_on(monkeypatch, caplog, settings):
    settings.WORKERS_GIVE_WAY = True
    monkeypatch.setattr(tasks.os, "nice", nice := Mock())
    monkeypatch.setenv(QUEUE_VARIABLE, "live")
    monkeypatch.setattr(tasks, "connection_created", Mock())
    monkeypatch.setattr(tasks.runner, "warm_up", Mock(side_effect=OperationalError("refused")))
    monkeypatch.setattr(tasks.heartbeat_thread, "start", started := Mock())
    monkeypatch.setattr(tasks.Turns, "keep_going", Mock())
    tasks.get_ready()
    started.assert_called_once_with("live")
    nice.assert_called_once_with(12)
    assert [(record.levelname, record.exc_info) for record in caplog.records] == [("WARNING", None)]
