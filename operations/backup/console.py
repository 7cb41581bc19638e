"""What `backup` and `restore` show: a progress bar, and any failure as one line."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from django.db import Error
from rich.console import Console
from rich.progress import Progress

from operations.backup.saving import Report
from scoring.errors import GradeloopError


@contextlib.contextmanager
def working_on(path: Path, activity: str) -> Iterator[Report]:
    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task(activity, total=None)
            yield lambda done, total: progress.update(task, completed=done, total=total)
    except OSError as error:
        is_draft = str(error.filename).endswith(".part")
        place = path if is_draft else error.filename or path
        raise GradeloopError(f"{place}: {error.strerror or error}") from error
    except Error as error:
        cause = str(error).partition("\n")[0]
        raise GradeloopError(f"the database failed, and nothing was changed ({cause})") from error
