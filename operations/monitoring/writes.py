"""Whether the database would store an answer. One with a full disk still answers every read."""

import shutil
import sys
import time
from pathlib import Path
from typing import Any

from django.db import connection

LEAST_FREE_BYTES = 10_000_000  # the write-ahead log alone grows to 4 MB
REMEMBERED_SECONDS = 30
# SQLite's names and PostgreSQL's codes for a disk that is full, failing or read-only.
REFUSALS = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "53100", "58030", "25006")


class WriteWatch:
    """PostgreSQL does not say how full its disk is, so refused writes count too.

    The app's config owns it.
    """

    def __init__(self) -> None:
        self._refused_until = 0.0

    def note_failure(self, **signal: Any) -> None:
        """For `got_request_exception`. Django's error wraps the driver's own."""
        cause = getattr(sys.exception(), "__cause__", None)
        code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
        if code.startswith(REFUSALS):
            self._refused_until = time.monotonic() + REMEMBERED_SECONDS

    def is_writable(self) -> bool:
        if time.monotonic() < self._refused_until:
            return False
        if connection.vendor != "sqlite":
            return True
        folder = Path(connection.settings_dict["NAME"]).parent
        return shutil.disk_usage(folder).free >= LEAST_FREE_BYTES
