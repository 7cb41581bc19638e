"""Keeps `gradeloop` subcommands running as child processes, and leaves none behind."""

import contextlib
import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence

from scoring.errors import GradeloopError

logger = logging.getLogger(__name__)

CHECK_SECONDS = 0.5
GRACE_SECONDS = 5  # work that takes longer is cut off, and done again after the next start
# A child that ends this soon after its start, this often in a row, will never run.
SOON_SECONDS, MOST_EARLY_ENDS = 120, 3
PROGRAM = (sys.executable, "-P", "-m", "gradeloop.child")

Command = tuple[str, ...]


class _Child:
    def __init__(self, command: Command) -> None:
        self._command, self._early_ends = command, 0
        self.process, self._started_at = _start(command), time.monotonic()

    def restart_if_ended(self) -> None:
        if (status := self.process.poll()) is None:
            return
        name = " ".join(self._command)
        is_early = time.monotonic() < self._started_at + SOON_SECONDS
        self._early_ends = self._early_ends + 1 if is_early else 0
        if self._early_ends >= MOST_EARLY_ENDS:
            raise GradeloopError(
                f"“{name}” ended {self._early_ends} times soon after it started, so the site has "
                f"stopped. {_how_it_ended(status)}"
            )
        logger.warning("“%s” ended, and starts again", name)
        _kill(self.process)
        self.process, self._started_at = _start(self._command), time.monotonic()


def run(
    commands: Sequence[Command], *, is_up: Callable[[], bool], when_up: Callable[[], None]
) -> None:
    """Returns after a KeyboardInterrupt, and raises `GradeloopError` if a child keeps ending.

    Either way, every child has ended by then.
    """
    children: list[_Child] = []
    was_up = False
    try:
        with contextlib.suppress(KeyboardInterrupt):
            for command in commands:
                children.append(_Child(command))
            while True:
                time.sleep(CHECK_SECONDS)
                for child in children:
                    child.restart_if_ended()
                if not was_up and (was_up := is_up()):
                    when_up()
    finally:
        _stop([child.process for child in children])


def _how_it_ended(status: int) -> str:
    if status == -signal.SIGKILL:
        return "It was killed, as happens when the machine runs out of memory."
    if status < 0:
        return f"It was ended by a signal ({signal.strsignal(-status)})."
    return f"Its exit status was {status}, and its error is printed above."


def _start(command: Command) -> subprocess.Popen[bytes]:
    """In a group of its own, so that the terminal's Ctrl-C reaches this process alone.

    Not in a session of its own: Linux shares the cores evenly among those, whatever `nice` says.
    """
    arguments = [*PROGRAM, *command]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}  # as under `manage.py`
    return subprocess.Popen(arguments, env=environment, stdin=subprocess.PIPE, process_group=0)


def _stop(children: Sequence[subprocess.Popen[bytes]]) -> None:
    deadline = time.monotonic() + GRACE_SECONDS
    with contextlib.suppress(KeyboardInterrupt, subprocess.TimeoutExpired):
        for child in children:
            child.terminate()
        for child in children:
            child.wait(max(deadline - time.monotonic(), 0))
    for child in children:
        _kill(child)


def _kill(child: subprocess.Popen[bytes]) -> None:
    """The child with the processes that it started."""
    # macOS gives the second error for a group whose processes have all ended.
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)
    child.wait()
    if child.stdin:
        child.stdin.close()
