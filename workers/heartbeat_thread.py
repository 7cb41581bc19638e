"""Tells the site, every few seconds, that this process is running."""

import atexit
import contextlib
import os
import socket
import threading

from celery import signals
from django.db import Error, connection

from assessment import heartbeats
from workers import facts

FAREWELL_SECONDS = 2  # a database that hangs must not keep the process from ending


def process_name() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


def start(role: str) -> None:
    stopping = threading.Event()
    thread = threading.Thread(target=_beat, args=[role, stopping], daemon=True)
    thread.start()

    def stop(**details: object) -> None:
        stopping.set()
        thread.join(FAREWELL_SECONDS)

    atexit.register(stop)
    signals.worker_process_shutdown.connect(stop, weak=False)  # a pool's child skips `atexit`


def _beat(role: str, stopping: threading.Event) -> None:
    name = process_name()
    with contextlib.suppress(Error):
        _forget_killed(role)
    while True:
        with contextlib.suppress(Error):  # the next round tries again
            heartbeats.beat(name=name, role=role, facts=facts.gather(name=name, role=role))
        connection.close()
        if stopping.wait(heartbeats.EVERY_SECONDS):
            break
    with contextlib.suppress(Error):
        heartbeats.forget(name)
    connection.close()


def _forget_killed(role: str) -> None:
    """The process that this one replaces would count as a second one for a while."""
    for other in heartbeats.alive().filter(role=role, name__startswith=f"{socket.gethostname()}:"):
        try:
            os.getpgid(int(other.name.rpartition(":")[2]))
        except ProcessLookupError:
            heartbeats.forget(other.name)
