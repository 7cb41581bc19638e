"""A production site on loopback: PostgreSQL, Redis, gunicorn, workers and the schedule."""

import contextlib
import glob
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import psutil
import psycopg
import redis
import requests

from benchmarks.site import GRADELOOP, TIMEOUT_SECONDS, free_port, own_environment, wait_for
from scoring.errors import GradeloopError

POISON = "zzyzx"  # see `benchmarks.poisoned`
LMS_SILENCE_SECONDS = 2  # after which those workers give up on the LMS


def programs() -> tuple[Path, str] | None:
    """PostgreSQL's folder and Redis, if both are installed. Debian keeps the first off the path."""
    folders = os.pathsep.join([*os.get_exec_path(), *glob.glob("/usr/lib/postgresql/*/bin")])  # noqa: PTH207
    initdb, server = shutil.which("initdb", path=folders), shutil.which("redis-server")
    return (Path(initdb).resolve().parent, server) if initdb and server else None


class Campus:
    """Its parts are named `postgres`, `redis`, `web`, `schedule`, `live 1`, `background 1`, …"""

    def __init__(self, folder: Path, live_workers: int, settings: Mapping[str, str]) -> None:
        if not (found := programs()):
            raise GradeloopError("this needs the programs initdb, postgres and redis-server")
        self.folder, (self._postgres, redis_server) = folder, found
        web, database, broker = (str(free_port()) for _ in range(3))
        self.url = f"http://127.0.0.1:{web}"
        self.environment = own_environment() | {
            "GRADELOOP_HOME": str(folder / "home"),
            "GRADELOOP_URL": self.url,
            "DATABASE_URL": f"postgres://postgres@127.0.0.1:{database}/postgres",
            "BROKER_URL": f"redis://127.0.0.1:{broker}/0",
            **settings,
        }
        self._data = folder / "postgres"
        self.commands: dict[str, Sequence[str | Path]] = {
            "postgres": [
                *(self._postgres / "postgres", "-D", self._data),
                *("-h", "127.0.0.1", "-p", database, "-k", self._data),
            ],
            "redis": [redis_server, "--bind", "127.0.0.1", "--port", broker, "--save", ""],
            "web": [*GRADELOOP, "web", "--port", web],
            "schedule": [*GRADELOOP, "schedule"],
            "background 1": [*GRADELOOP, "worker", "background"],
            **{f"live {n + 1}": [*GRADELOOP, "worker", "live"] for n in range(live_workers)},
        }
        (folder / "log").touch()
        self.processes: dict[str, subprocess.Popen[bytes]] = {}

    @property
    def log(self) -> str:
        return (self.folder / "log").read_text()

    def prepare(self) -> None:
        """The two servers, with an empty site."""
        self._data.mkdir()
        if owner := _database_owner():
            self.folder.chmod(0o711)
            shutil.chown(self._data, owner)
        initdb = [str(self._postgres / "initdb"), "-U", "postgres", "-A", "trust", "-E", "UTF8"]
        initdb += ["--no-locale", "--no-sync", "-D", str(self._data)]
        subprocess.run(initdb, check=True, capture_output=True, user=owner, cwd=self._data)
        self.start("postgres")
        self.start("redis")
        wait_for(self.servers_answer)
        self.gradeloop("migrate").check_returncode()

    def gradeloop(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [*GRADELOOP, *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True)

    def start(self, name: str) -> None:
        is_server = name in ("postgres", "redis")
        with (self.folder / (f"{name}.log" if is_server else "log")).open("ab") as log:
            self.processes[name] = subprocess.Popen(
                self.commands[name],
                env=self.environment,
                cwd=self.folder if is_server else None,
                user=_database_owner() if name == "postgres" else None,
                stdout=log,
                stderr=log,
                process_group=0,
            )

    def kill(self, name: str) -> None:
        """As a power cut would. PostgreSQL's own signal for that lets it end its children."""
        process = self.processes[name]
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGQUIT if name == "postgres" else signal.SIGKILL)
        process.wait(TIMEOUT_SECONDS)

    def start_all(self) -> None:
        """Whatever is not running, as a service manager would."""
        for name in self.commands:
            if name not in self.processes or self.processes[name].poll() is not None:
                self.start(name)

    def wait_until_ready(self) -> None:
        def is_ready() -> bool:
            if ended := [
                name for name, process in self.processes.items() if process.poll() is not None
            ]:
                raise RuntimeError(f"{ended} ended:\n{self.log}")
            with contextlib.suppress(requests.RequestException, KeyError):
                return all(
                    requests.get(f"{self.url}/healthz", timeout=5).json()["workers"].values()
                )
            return False

        wait_for(is_ready)

    def family(self, name: str) -> list[psutil.Process]:
        parent = psutil.Process(self.processes[name].pid)
        return [parent, *parent.children(recursive=True)]

    def rows(self, query: str) -> list[tuple[object, ...]]:
        with psycopg.connect(self.environment["DATABASE_URL"]) as database:
            return database.execute(query.encode()).fetchall()

    def servers_answer(self) -> bool:
        with contextlib.suppress(psycopg.OperationalError, redis.ConnectionError):
            return bool(
                self.rows("SELECT 1") and redis.from_url(self.environment["BROKER_URL"]).ping()
            )
        return False


@contextlib.contextmanager
def running_campus(live_workers: int = 1, settings: Mapping[str, str] = {}) -> Iterator[Campus]:
    """With its servers up. `start_all` starts Gradeloop itself."""
    with tempfile.TemporaryDirectory() as folder:
        campus = Campus(Path(folder), live_workers, settings)
        try:
            campus.prepare()
            yield campus
        except Exception:
            print(campus.log[-20_000:], file=sys.stderr)
            raise
        finally:
            for name in reversed(campus.processes):
                campus.kill(name)


def _database_owner() -> str | None:
    """PostgreSQL refuses to run as root."""
    return "nobody" if os.geteuid() == 0 else None
