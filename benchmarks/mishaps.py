"""The faults. Needs Django set up."""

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

from assessment.models import Question, Queue
from benchmarks.campus import Campus
from benchmarks.course import Activity
from benchmarks.site import wait_for
from lms.outgoing import SILENCE_SECONDS
from workers.celery import app

SPOILED_REQUESTS = 2  # by each fault of the LMS


class Mishaps:
    def __init__(
        self, campus: Campus, activity: Activity, chance: random.Random, poison: Callable[[], None]
    ) -> None:
        self._campus, self._activity, self._chance = campus, activity, chance
        self._answer, self._troubles = activity.lms.answer, list[str]()
        self._spare = itertools.cycle([True, True, False])
        activity.lms.answer = self._answer_in_trouble
        self._frozen, self.lms_requests_spoiled = set[str](), 0
        self.kinds: dict[str, Callable[[], None]] = {
            "live_worker_killed": lambda: self._restart(self._freeze_at_work("live")),
            "background_worker_killed": lambda: self._restart(self._freeze_at_work("background")),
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

    def _freeze_at_work(self, queue: str) -> str:
        """Stops one of the queue's workers while it holds a job, and names it."""
        names = [name for name in self._campus.commands if name.startswith(queue)]
        held = f"SELECT claim FROM assessment_job WHERE queue = '{queue}' AND status = 'running'"

        def claims(condition: str = "") -> set[object]:
            return set(self._campus.rows(held + condition) if self._campus.servers_answer() else ())

        def caught() -> str:
            if not (fresh := claims(" AND started_at > now() - interval '1 s'")):
                return ""
            name = random.choice(names)
            self._signal(name, signal.SIGSTOP)
            time.sleep(1.5)  # for another worker to finish, if the job was that one's
            if fresh & claims():
                return name
            self._signal(name, signal.SIGCONT)
            return ""

        wait_for(lambda: not self._frozen)
        return wait_for(caught)

    def _signal(self, name: str, number: signal.Signals) -> None:
        with contextlib.suppress(ProcessLookupError):  # another fault has killed it
            os.killpg(self._campus.processes[name].pid, number)

    def _deliver_twice(self) -> None:
        """A message comes twice, and a worker sleeps past its lease, so that its job does too."""
        self._frozen.add(name := self._freeze_at_work("live"))

        def wake() -> None:
            self._signal(name, signal.SIGCONT)
            self._frozen.remove(name)

        threading.Timer(settings.JOB_LEASE_SECONDS + 10, wake).start()
        for queue in Queue.values:
            task_id = self._chance.randbytes(16).hex()
            for _ in range(2):
                app.send_task("workers.work", [queue], queue=queue, task_id=task_id)

    def _corrupt_model(self) -> None:
        """One byte, in a file that still loads. The workers restart, and so have to read it."""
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
        for worker in ("live 1", "live 2"):
            self._campus.kill(worker)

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
