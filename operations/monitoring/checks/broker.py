"""Whether the broker would take a message."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

import kombu
from django.conf import settings

from operations.monitoring import errors
from operations.monitoring.addresses import EMBEDDED_BROKER
from operations.monitoring.findings import Finding, fault, ok

TIMEOUT_SECONDS = 3
FIX = (
    "Check that Redis runs, and the host, port, password and number in `BROKER_URL`. "
    "With `rediss://`, its certificate must be trusted and name that host. "
    "Answers are kept meanwhile, and are graded a little later."
)
FILE_FIX = "Stop Gradeloop, delete the broker’s file and start again. The jobs are not in it."


def check() -> Iterator[Finding]:
    try:
        yield ok(reach())
    except Exception as error:  # each transport has errors of its own
        fix = FILE_FIX if settings.BROKER_URL.startswith(EMBEDDED_BROKER) else FIX
        yield fault(f"The broker cannot be used ({errors.cause(error)}).", fix)


def reach() -> str:
    """Says what answered, or raises."""
    if settings.BROKER_URL.startswith(EMBEDDED_BROKER):
        file = unquote(settings.BROKER_URL.removeprefix(EMBEDDED_BROKER))
        return _read_embedded(Path(file).resolve())
    limits = {"socket_timeout": TIMEOUT_SECONDS, "socket_connect_timeout": TIMEOUT_SECONDS}
    with kombu.Connection(
        settings.BROKER_URL, connect_timeout=TIMEOUT_SECONDS, transport_options=limits
    ) as connection:
        connection.ensure_connection(max_retries=0)
        if connection.transport.driver_type != "redis":
            return "The broker answers."
        # A replica, or a server that is out of memory, still answers a ping.
        connection.default_channel.client.set("gradeloop:probe", "", px=1)
        place = connection.host.rpartition("@")[2]  # for a socket, it holds the password too
        return f"Redis answers at {place}."


def _read_embedded(file: Path) -> str:
    """Not through the transport, which would create the file and its tables."""
    if not file.exists():
        return f"The embedded broker will be made at {file}."
    with contextlib.closing(sqlite3.connect(file, timeout=TIMEOUT_SECONDS)) as connection:
        connection.execute("PRAGMA schema_version")
    return f"The embedded broker is at {file}."
