"""A site in processes of its own, on loopback, for benchmarks and tests to use as people do."""

import contextlib
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import django
import requests

T = TypeVar("T")
TIMEOUT_SECONDS = 600
GRADELOOP = (sys.executable, "-m", "gradeloop")
# A site that lives for minutes would otherwise spend them on training.
LATER = {"GRADELOOP_HINT_TRAINING_DELAY_SECONDS": "3600"}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def own_environment() -> dict[str, str]:
    """Without whatever site this shell is set up for."""
    theirs = re.compile(
        r"(DATABASE|BROKER|EMAIL)_URL|DJANGO_.*|GRADELOOP_(LLM_.*|(?!.*ENCODER|.*MODEL).*)"
    )
    return {name: value for name, value in os.environ.items() if not theirs.fullmatch(name)} | LATER


def join(environment: Mapping[str, str]) -> None:
    """Make this process one of the site's, so that it can use the models and services."""
    environment = {"DJANGO_SETTINGS_MODULE": "gradeloop.settings", **environment}
    os.environ.clear()
    os.environ.update(environment)
    django.setup()


def wait_for(check: Callable[[], T], seconds: float = TIMEOUT_SECONDS) -> T:
    deadline = time.monotonic() + seconds
    while not (found := check()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{check.__qualname__} was not met in {seconds} s")
        time.sleep(0.05)
    return found


@dataclass(frozen=True)
class Site:
    url: str
    home: Path
    process: subprocess.Popen[bytes]

    @property
    def output(self) -> str:
        return (self.home / "output.log").read_text()

    def is_ready(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"the site ended:\n{self.output}")
        with contextlib.suppress(requests.RequestException):
            return all(requests.get(f"{self.url}/healthz", timeout=5).json()["workers"].values())
        return False

    def rows(self, query: str) -> list[tuple[object, ...]]:
        """From the embedded database."""
        with contextlib.closing(sqlite3.connect(self.home / "gradeloop.sqlite3")) as database:
            return database.execute(query).fetchall()

    def wait_until_idle(self) -> None:
        """Work that is not due within a minute does not count."""
        due = "status != 'done' AND run_after < datetime('now', '+1 minute')"
        wait_for(lambda: not self.rows(f"SELECT 1 FROM assessment_job WHERE {due}"))


@contextlib.contextmanager
def running_site(
    command: str,
    settings: Mapping[str, str] | None = None,
    program: Sequence[str] = GRADELOOP,
    cwd: Path | None = None,
) -> Iterator[Site]:
    """Run `demo` or `serve` on an empty home."""
    port = free_port()
    with tempfile.TemporaryDirectory() as home, Path(home, "output.log").open("wb") as output:
        process = subprocess.Popen(
            [*program, command, "--port", str(port)],
            env={**own_environment(), "GRADELOOP_HOME": home, **(settings or {})},
            cwd=cwd,
            stdout=output,
            stderr=output,
        )
        try:
            site = Site(f"http://127.0.0.1:{port}", Path(home), process)
            wait_for(site.is_ready)
            yield site
        finally:
            process.send_signal(signal.SIGINT)
            process.wait(TIMEOUT_SECONDS)


class Student:
    """With no token, the demo's student at the first question."""

    def __init__(self, url: str, token: str = "") -> None:
        self._url, self._session = url, requests.Session()
        if not token:
            page = self._session.get(f"{url}/demo/student/1/").text
            token = re.findall('data-token="(.+?)"', page)[0]
        self._session.headers["Authorization"] = f"Bearer {token}"

    def submit(self, text: str) -> None:
        self._session.post(f"{self._url}/student/submit", {"text": text}).raise_for_status()

    def wait_for_grade(self) -> str:
        """The part of the page that shows the newest attempt."""

        def graded() -> str:
            state = self._session.get(f"{self._url}/student/state").json()
            return "" if state["pending"] else state["html"].split("</section>")[0]

        return wait_for(graded)
