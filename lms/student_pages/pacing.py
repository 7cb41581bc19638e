"""How often a student's page may call. The more pages are open, the less often each does.

Otherwise drafts and polls would fill the cores at a deadline, and submitting would have to wait.
Each web process counts for itself, and sets the pace for what it can answer.
"""

import threading
from dataclasses import dataclass
from typing import Any

import cachetools
from django.apps import apps

OPEN_FOR_SECONDS = 300
MAX_COUNTED_PAGES = 5000


@dataclass(frozen=True)
class Interval:
    """In milliseconds."""

    each: int  # for every open page, or every answer ahead
    shortest: int
    longest: int

    def at(self, count: int) -> int:
        return min(max(count * self.each, self.shortest), self.longest)


SAVE = Interval(each=50, shortest=1000, longest=60_000)
IDLE = Interval(each=100, shortest=15_000, longest=240_000)
QUEUED = Interval(each=50, shortest=0, longest=45_000)


class OpenPages:
    """The pages that have called one web process lately. The app's config owns it."""

    def __init__(self) -> None:
        self._seen: cachetools.TTLCache[tuple[int, int], bool] = cachetools.TTLCache(
            MAX_COUNTED_PAGES, OPEN_FOR_SECONDS
        )
        self._lock = threading.Lock()

    def count_with(self, member_id: int, assignment_id: int) -> int:
        with self._lock:
            self._seen[member_id, assignment_id] = True
            return len(self._seen)


def pace(member_id: int, assignment_id: int, ahead: int = 0) -> dict[str, int]:
    config: Any = apps.get_app_config("lms")
    pages = config.open_pages.count_with(member_id, assignment_id)
    return {"save_ms": SAVE.at(pages), "idle_ms": IDLE.at(pages), "queued_ms": QUEUED.at(ahead)}
