"""How often a student's page may call. The more pages are open, the less often each does.

Otherwise drafts and polls would fill the cores at a deadline, and submitting would have to wait.
Each web process counts for itself, and sets the pace for what it can answer.
"""

import threading

import cachetools

OPEN_FOR_SECONDS = 300
# For each: milliseconds per open page or per answer ahead, then the shortest and longest wait.
SAVE = (50, 1000, 60_000)
IDLE = (100, 15_000, 240_000)
QUEUED = (50, 0, 45_000)

_open: cachetools.TTLCache[tuple[int, int], bool] = cachetools.TTLCache(5000, OPEN_FOR_SECONDS)
_lock = threading.Lock()


def pace(member_id: int, assignment_id: int, ahead: int = 0) -> dict[str, int]:
    with _lock:
        _open[member_id, assignment_id] = True
        pages = len(_open)
    return {
        "save_ms": _wait(pages, *SAVE),
        "idle_ms": _wait(pages, *IDLE),
        "queued_ms": _wait(ahead, *QUEUED),
    }


def _wait(count: int, each: int, shortest: int, longest: int) -> int:
    return min(max(count * each, shortest), longest)
