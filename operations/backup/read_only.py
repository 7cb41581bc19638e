"""Reads an embedded database whose folder takes no writes, as on a failing disk or a snapshot."""

import contextlib
import os
from collections.abc import Callable, Iterator
from pathlib import Path

from django.db import connection

from scoring.errors import GradeloopError


@contextlib.contextmanager
def if_needed() -> Iterator[Callable[[], None]]:
    """Gives a check to run after the last read.

    That raises `GradeloopError` if a site that started meanwhile may have spoilt what was read.
    """
    settings = connection.settings_dict
    file = Path(settings["NAME"] or "").resolve()
    if connection.vendor != "sqlite" or os.access(file.parent, os.W_OK):
        yield lambda: None
        return
    # SQLite reads a write-ahead log that is there. Without one it would make one, unless it is
    # promised that nobody writes.
    has_log = Path(f"{file}-wal").exists()
    changed_at, before = file.stat().st_mtime_ns, settings.copy()

    def check_unchanged() -> None:
        if not has_log and file.stat().st_mtime_ns != changed_at:
            raise GradeloopError("the database changed while it was read. Run the backup again")

    connection.close()
    settings.update(NAME=f"{file.as_uri()}?{'mode=ro' if has_log else 'immutable=1'}", OPTIONS={})
    try:
        yield check_unchanged
    finally:
        connection.close()
        settings.update(before)
