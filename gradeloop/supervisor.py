"""Keeps `gradeloop` subcommands running as child processes, and leaves none behind."""

import contextlib
import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence

logger = logging.getLogger(__name__)

CHECK_SECONDS = 3
GRACE_SECONDS = 5  # work that takes longer is cut off, and done again after the next start

Command = tuple[str, ...]


def run(commands: Sequence[Command], started: Callable[[], None]) -> None:
    """Returns after a KeyboardInterrupt, once every child has ended."""
    children: dict[Command, subprocess.Popen[bytes]] = {}
    try:
        with contextlib.suppress(KeyboardInterrupt):
            for command in commands:
                children[command] = _start(command)
            started()
            while True:
                time.sleep(CHECK_SECONDS)
                for command, child in children.items():
                    if child.poll() is not None:
                        logger.warning("“%s” ended, and starts again", " ".join(command))
                        _kill(child)
                        children[command] = _start(command)
    finally:
        _stop(list(children.values()))


def _start(command: Command) -> subprocess.Popen[bytes]:
    """In a group of its own, so that the terminal's Ctrl-C reaches this process alone.

    Not in a session of its own: Linux shares the cores evenly among those, whatever `nice` says.
    """
    arguments = [sys.executable, "-P", "-m", "gradeloop.child", *command]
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
    with contextlib.suppress(ProcessLookupError):
        os.killpg(child.pid, signal.SIGKILL)
    child.communicate()
