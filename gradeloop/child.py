"""What the supervisor starts: a `gradeloop` subcommand that ends when the supervisor does."""

import os
import signal
import threading

from gradeloop import cli


def _end_with_the_parent(pipe: int) -> None:
    """The pipe closes however the parent ends, even by `kill -9`."""
    os.read(pipe, 1)
    os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    threading.Thread(target=_end_with_the_parent, args=[os.dup(0)], daemon=True).start()
    cli.main()
