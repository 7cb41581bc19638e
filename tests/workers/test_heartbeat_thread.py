import os
import socket
import subprocess
import threading

import pytest
from celery import signals

from assessment import heartbeats
from assessment.models import Heartbeat
from tests.operations.monitoring.staging import ago, beat
from workers import heartbeat_thread


@pytest.fixture(autouse=True)
def _empty_storage(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "models"


def test_a_process_replaces_a_killed_one_and_leaves_nothing_behind(
    transactional_db, settings, monkeypatch
):
    with subprocess.Popen(["true"]) as ended:
        host = socket.gethostname()
    others = {f"{host}:{os.getppid()}", f"elsewhere:{ended.pid}"}
    for name in {*others, f"{host}:{ended.pid}"}:
        beat("live", name)
    beaten, write = threading.Event(), heartbeats.beat
    monkeypatch.setattr(heartbeats, "beat", lambda **row: (write(**row), beaten.set()))
    monkeypatch.setattr(heartbeat_thread, "FAREWELL_SECONDS", 30)

    heartbeat_thread.start("live")
    assert beaten.wait(30)
    heartbeat = Heartbeat.objects.exclude(name__in=others).get()
    assert heartbeat.name == f"{host}:{os.getpid()}"
    assert heartbeats.sees(heartbeat)
    assert settings.SECRET_KEY not in str(heartbeat.facts)

    signals.worker_process_shutdown.send(sender=None)
    assert set(Heartbeat.objects.values_list("name", flat=True)) == others
    assert not heartbeats.sees(heartbeat)


def test_pruning_takes_the_notes_of_silent_processes_too(db, settings):
    beat("live", "silent:1")
    Heartbeat.objects.update(seen_at=ago(hours=2))
    beat("live", "running:1")
    heartbeats.prune()
    assert heartbeats.sees(Heartbeat.objects.get())
    assert len(list((settings.MEDIA_ROOT / "heartbeats").iterdir())) == 1
