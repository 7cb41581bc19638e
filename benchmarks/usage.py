"""What each part of a campus takes of the cores and the memory."""

import contextlib
import threading
import time
from types import TracebackType

import psutil

from benchmarks.campus import Campus

EVERY_SECONDS = 2


class Usage:
    """Memory is the proportional set size, which counts a shared page once."""

    def __init__(self, campus: Campus) -> None:
        self._campus, self._done = campus, threading.Event()
        self._thread = threading.Thread(target=self._watch)
        self._peaks: dict[str, int] = {}
        self.figures: dict[str, dict[str, float]] = {}

    def __enter__(self) -> "Usage":
        self._before = self._seconds()
        self._thread.start()
        return self

    def __exit__(self, *error: type[BaseException] | BaseException | TracebackType | None) -> None:
        self._done.set()
        self._thread.join()
        self.figures = {
            "cpu_s": {
                name: round(s - self._before[name], 1) for name, s in self._seconds().items()
            },
            "peak_mb": {name: round(peak / 1e6) for name, peak in self._peaks.items()},
        }

    def _seconds(self) -> dict[str, float]:
        seconds = dict.fromkeys(self._campus.processes, 0.0)
        for name in seconds:
            for process in self._campus.family(name):
                with contextlib.suppress(psutil.NoSuchProcess):
                    seconds[name] += sum(process.cpu_times()[:4])  # with children that have ended
        return seconds | {"browsers": time.process_time()}

    def _watch(self) -> None:
        while not self._done.wait(EVERY_SECONDS):
            sizes = dict.fromkeys(self._campus.processes, 0)
            for name in sizes:
                for process in self._campus.family(name):
                    with contextlib.suppress(psutil.NoSuchProcess):
                        sizes[name] += process.memory_full_info().pss
            for name, size in (sizes | {"all": sum(sizes.values())}).items():
                self._peaks[name] = max(self._peaks.get(name, 0), size)
