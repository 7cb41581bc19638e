"""The faults. Needs Django set up."""

import contextlib
import itertools
import math
import os
import random
import signal
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.db import connection

from assessment import grader_versions
from assessment.models import Question, Queue
from benchmarks.campus import LMS_SILENCE_SECONDS, Campus
from benchmarks.course import Activity
from benchmarks.site import wait_for
from workers.celery import app

STUDENTS = 30
CATCH_SECONDS = 4  # how long a fault waits for a worker to take a job


class Kind(NamedTuple):
    strike: Callable[[], None]
    in_200: int
    pause_seconds: float  # afterwards, on average. A process takes seconds to start again


class Mishaps:
    def __init__(
        self, campus: Campus, activity: Activity, chance: random.Random, poison: Callable[[], None]
    ) -> None:
        self._campus, self._activity, self._chance = campus, activity, chance
        self._answer, self._troubles = activity.lms.answer, list[str]()
        self._spare = itertools.cycle([True, True, False])
        activity.lms.answer = self._answer_in_trouble
        self._frozen, self.lms_requests_spoiled, self.caught_at_work = set[str](), 0, 0
        self.kinds = {
            "live_worker_killed": Kind(partial(self._kill_at_work, "live"), 4, 2),
            "background_worker_killed": Kind(partial(self._kill_at_work, "background"), 3, 3),
            "web_killed": Kind(partial(self._restart, "web"), 3, 2),
            "schedule_killed": Kind(partial(self._restart, "schedule"), 2, 1),
            "redis_restarted_empty": Kind(partial(self._restart, "redis"), 4, 1),
            "postgresql_restarted": Kind(partial(self._restart, "postgres"), 4, 2),
            "task_delivered_twice": Kind(self._deliver_twice, 3, 1),
            "model_file_corrupt": Kind(self._corrupt_model, 2, 4),
            "answer_crashes_its_worker": Kind(poison, 2, 4),
            "lms_failing": Kind(partial(self._upset_lms, "failing"), 30, 0.7),
            "lms_slow": Kind(partial(self._upset_lms, "slow"), 10, 1.5),
            "grade_overridden": Kind(self._override, 45, 0.5),
            "override_taken_off": Kind(self._take_off_override, 25, 0.5),
            "grade_locked": Kind(self._lock, 35, 0.5),
            "grade_unlocked": Kind(self._unlock, 22, 0.5),
            "course_reset": Kind(activity.lms.reset_course, 6, 2),
        }

    def plan(self, count: int) -> list[str]:
        """The kinds in a random order, each 200 of them in the same proportions."""
        deck = [name for name, kind in self.kinds.items() for _ in range(kind.in_200)]
        deck *= math.ceil(count / len(deck))
        return self._chance.sample(deck, count)

    def _any_cell(self) -> tuple[str, str]:
        """Of a student who has a grade or is about to get one."""
        return self._activity.link, f"student-{self._chance.randrange(STUDENTS)}"

    def _override(self) -> None:
        """Half of them keep the grade, as typing only feedback does. The next release meets it."""
        lms, cell, share = self._activity.lms, self._any_cell(), self._chance.randrange(11) / 10
        lms.override(cell, lms.gradebook.get(cell) if self._chance.random() < 0.5 else share)

    def _take_off_override(self) -> None:
        lms = self._activity.lms
        lms.take_off_override(self._chance.choice(sorted(lms.overridden) or [self._any_cell()]))

    def _lock(self) -> None:
        self._activity.lms.locked.add(self._any_cell())

    def _unlock(self) -> None:
        locked = self._activity.lms.locked
        locked.discard(self._chance.choice(sorted(locked) or [self._any_cell()]))

    def _kill_at_work(self, queue: str) -> None:
        self._restart(self._freeze_at_work(queue))

    def _restart(self, name: str) -> None:
        self._campus.kill(name)
        time.sleep(self._chance.uniform(0.2, 1))
        self._campus.start(name)

    def _freeze_at_work(self, queue: str) -> str:
        """Stops one of the queue's workers while it holds a job if one comes, and names it."""
        names = [name for name in self._campus.commands if name.startswith(queue)]
        held = f"SELECT claim FROM assessment_job WHERE queue = '{queue}' AND status = 'running'"

        def claims(condition: str = "") -> set[object]:
            return set(self._campus.rows(held + condition) if self._campus.servers_answer() else ())

        def caught() -> str:
            if not (fresh := claims(" AND started_at > now() - interval '1 s'")):
                return ""
            name = random.choice(names)
            self._signal(name, signal.SIGSTOP)
            time.sleep(0.5)  # for another worker to finish, if the job was that one's
            if fresh & claims():
                return name
            self._signal(name, signal.SIGCONT)
            return ""

        wait_for(lambda: not self._frozen)
        try:
            name = wait_for(caught, CATCH_SECONDS)
            self.caught_at_work += 1
        except TimeoutError:
            self._signal(name := random.choice(names), signal.SIGSTOP)
        return name

    def _signal(self, name: str, number: signal.Signals) -> None:
        with contextlib.suppress(ProcessLookupError):  # another fault has killed it
            os.killpg(self._campus.processes[name].pid, number)

    def _deliver_twice(self) -> None:
        """A message comes twice, and a worker sleeps past its lease, so that its job does too."""
        self._frozen.add(name := self._freeze_at_work("live"))

        def wake() -> None:
            self._signal(name, signal.SIGCONT)
            self._frozen.remove(name)

        threading.Timer(settings.JOB_LEASE_SECONDS + 3, wake).start()
        for queue in Queue.in_use():
            task_id = self._chance.randbytes(16).hex()
            for _ in range(2):
                app.send_task("workers.work", [queue], queue=queue, task_id=task_id)

    def _corrupt_model(self) -> None:
        """One byte, in a file that still loads. The workers restart, and so have to read it."""
        wait_for(self._campus.servers_answer)
        connection.close()  # the server may have restarted since
        question = Question.objects.get(pk=self._activity.assignment.question_id)
        # No version is in use while the marks teach less than the rubric knows.
        version = question.grader or question.rubric.graders.exclude(file="").latest("pk")
        grader_versions.pin(question=question, version=version)
        path = Path(version.file.path)
        data = bytearray(path.read_bytes())
        data[self._chance.randrange(len(data) // 2, len(data))] ^= 0x40
        path.write_bytes(data)
        for worker in ("live 1", "live 2"):
            self._campus.kill(worker)

    def _upset_lms(self, trouble: str) -> None:
        self._troubles.append(trouble)

    def end(self) -> None:
        """The LMS answers again. Its overrides and locks stay."""
        self._troubles.clear()

    def _answer_in_trouble(self, method: str, *request: Any) -> Any:
        """A post takes effect all the same, which is the hard case."""
        reply = self._answer(method, *request)
        # Most reads are spared, or no post would ever be reached.
        if not self._troubles or (method == "GET" and next(self._spare)):
            return reply
        self.lms_requests_spoiled += 1
        if self._troubles.pop() == "failing":
            return 500, "Internal error", {}
        time.sleep(LMS_SILENCE_SECONDS + 0.5 if method == "POST" else 1)
        return reply
