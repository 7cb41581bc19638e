"""The faults. Each method injects one, and raises if it could not. Needs Django set up."""

import contextlib
import itertools
import os
import random
import signal
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.conf import settings

from assessment.models import Question
from benchmarks.campus import Campus
from benchmarks.course import Activity
from benchmarks.site import wait_for
from lms.outgoing import SILENCE_SECONDS
from workers.celery import app

SPOILED_REQUESTS = 2  # by each fault of the LMS
CATCH_SECONDS = 10


class Mishaps:
    def __init__(
        self, campus: Campus, activity: Activity, chance: random.Random, poison: Callable[[], None]
    ) -> None:
        self._campus, self._activity, self._chance = campus, activity, chance
        self._answer, self._troubles = activity.lms.answer, list[str]()
        self._spare = itertools.cycle([True, True, False])
        activity.lms.answer = self._answer_in_trouble
        self.lms_requests_spoiled = self.workers_caught_at_work = 0
        self.kinds: dict[str, Callable[[], None]] = {
            "live_worker_killed": lambda: self._kill_at_work("live"),
            "background_worker_killed": lambda: self._kill_at_work("background"),
            "web_killed": lambda: self._restart("web"),
            "schedule_killed": lambda: self._restart("schedule"),
            "redis_restarted_empty": lambda: self._restart("redis"),
            "postgresql_restarted": lambda: self._restart("postgres"),
            "lms_failing": lambda: self._upset_lms("failing"),
            "lms_slow": lambda: self._upset_lms("slow"),
            "task_delivered_twice": self._deliver_twice,
            "model_file_corrupt": self._corrupt_model,
            "answer_crashes_its_worker": poison,
        }

    def _restart(self, name: str) -> None:
        self._campus.kill(name)
        time.sleep(self._chance.uniform(0.5, 3))
        self._campus.start(name)

    def _catch(self, queue: str) -> list[str]:
        """The queue's workers, once one of them holds a job or the wait for that is over."""
        held = f"queue = '{queue}' AND status = 'running' AND started_at > now() - interval '2 s'"
        with contextlib.suppress(TimeoutError):
            wait_for(lambda: self._has(f"assessment_job WHERE {held}"), CATCH_SECONDS)
            self.workers_caught_at_work += 1
        return [name for name in self._campus.commands if name.startswith(queue)]

    def _has(self, rows: str) -> bool:
        return self._campus.servers_answer() and bool(self._campus.rows(f"SELECT 1 FROM {rows}"))

    def _kill_at_work(self, queue: str) -> None:
        self._restart(self._chance.choice(self._catch(queue)))

    def _deliver_twice(self) -> None:
        """The messages come twice, and a worker sleeps past its lease, so that its job does too."""
        wait_for(self._campus.servers_answer)
        group = self._campus.processes[self._chance.choice(self._catch("live"))].pid
        os.killpg(group, signal.SIGSTOP)

        def wake() -> None:
            with contextlib.suppress(ProcessLookupError):  # another fault has killed it
                os.killpg(group, signal.SIGCONT)

        threading.Timer(settings.JOB_LEASE_SECONDS + 10, wake).start()
        for name, queue, args in (("work", "live", ["live"]), ("lms", "background", [])):
            task_id = self._chance.randbytes(16).hex()
            for _ in range(2):
                app.send_task(f"workers.{name}", args, queue=queue, task_id=task_id)

    def _corrupt_model(self) -> None:
        """One byte, in a file that still loads. A worker restarts, and so has to read it."""
        wait_for(self._campus.servers_answer)
        question = self._activity.assignment.question_id
        table = Question._meta.db_table
        pinned = f"SELECT grader_id FROM {table} WHERE id = {question}"
        ((name,),) = self._campus.rows(
            f"SELECT file FROM assessment_graderversion WHERE id = ({pinned})"
        )
        path = Path(settings.MEDIA_ROOT, str(name))
        data = bytearray(path.read_bytes())
        data[self._chance.randrange(len(data) // 2, len(data))] ^= 0x40
        path.write_bytes(data)
        self._restart(self._chance.choice(["live 1", "live 2"]))

    def _upset_lms(self, trouble: str) -> None:
        self._troubles += [trouble] * SPOILED_REQUESTS

    def _answer_in_trouble(self, method: str, *request: Any) -> Any:
        """A post takes effect all the same, which is the hard case."""
        reply = self._answer(method, *request)
        # Most reads are spared, or no post would ever be reached.
        if not self._troubles or (method == "GET" and next(self._spare)):
            return reply
        self.lms_requests_spoiled += 1
        if self._troubles.pop() == "failing":
            return 500, "Internal error", {}
        time.sleep(SILENCE_SECONDS + 1 if method == "POST" else 2)
        return reply
