"""Tells the site, every few seconds, that this process is running."""

import contextlib
import os
import socket
import threading
import time
from importlib.metadata import version

from django.db import Error, connection

from assessment import heartbeats


def start(role: str) -> None:
    threading.Thread(target=_beat, args=[role], daemon=True).start()


def _beat(role: str) -> None:
    name = f"{socket.gethostname()}:{os.getpid()}"
    while True:
        with contextlib.suppress(Error):  # the next round tries again
            heartbeats.beat(name=name, role=role, facts={"version": version("gradeloop")})
        connection.close()
        time.sleep(heartbeats.EVERY_SECONDS)
