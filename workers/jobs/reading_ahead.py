"""Has the judge read many answers over several turns, before a job needs all of them at once.

What it finds is stored as it goes, so the job itself is then quick, and a worker that is killed
loses one chunk at most.
"""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from assessment import jobs

TURN_SECONDS = 8
CHUNK = 8  # about a second of the judge's work

T = TypeVar("T")


def read_ahead(
    claim: jobs.Claim, answers: Sequence[T], read: Callable[[Sequence[T]], object], *, name: str
) -> bool:
    """Whether all have been read. If not, the job has been paused, and the caller returns.

    The reading goes on where the last turn stopped, if that turn's had the same `name`.
    Raises `ClaimLost` if the job is no longer this worker's.
    """
    state, deadline = claim.first.state, time.monotonic() + TURN_SECONDS
    done = state["read"] if state.get("reading") == name else 0
    while done < len(answers):
        read(answers[done : done + CHUNK])
        done += CHUNK
        if done < len(answers) and time.monotonic() > deadline:
            jobs.set_progress(claim, done / len(answers))
            jobs.pause(claim, state=place(name, done))
            return False
    jobs.set_progress(claim, None)
    return True


def place(name: str, done: int) -> dict[str, object]:
    """The state of a job that has read this many answers."""
    return {"reading": name, "read": done}
