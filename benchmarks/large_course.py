"""The queries that a large course takes, and how long they hold SQLite's one write lock."""

import time
from collections.abc import Callable
from typing import Any

from django.db import connection
from django.test import Client
from django.urls import reverse

from assessment.models import Extension, Import, Person
from benchmarks.enrolment import enrol, set_up
from privacy.removal import imports
from review.exchange import answer_import, question_transfer
from scoring.formats.entries import entries_of, read_sheet
from scoring.formats.files import DEFAULT_ENCODING, Upload
from scoring.question import Question
from scoring.question_file import Found

QUESTIONS, ANSWERS, STUDENTS, EXTENSIONS = 200, 3000, 3000, 10
REFERENCE = "Water moves to the more concentrated side. It crosses the membrane by osmosis."


class Meter:
    """Counts queries and times transactions. On SQLite, each transaction holds the write lock."""

    def __init__(self) -> None:
        self.queries, self.lock_s, self.lock_cpu_s = 0, 0.0, 0.0
        self._is_timing = False

    def __call__(self, execute: Callable[..., Any], *arguments: Any) -> Any:
        self.queries += 1
        if connection.in_atomic_block and not self._is_timing:
            self._time_transaction()
        return execute(*arguments)

    def _time_transaction(self) -> None:
        began, cpu_began, self._is_timing = time.perf_counter(), time.process_time(), True

        def stop() -> None:
            self.lock_s = max(self.lock_s, time.perf_counter() - began)
            self.lock_cpu_s = max(self.lock_cpu_s, time.process_time() - cpu_began)
            self._is_timing = False

        connection.on_commit(stop)


def costs() -> dict[str, object]:
    assignment, teacher = set_up(_question(0))
    course, activity = assignment.question.course, assignment.activity
    found = [Found(f"Question {n}", _question(n, "unit")) for n in range(1, QUESTIONS + 1)]
    rows = (f"Student {n},s{n},{REFERENCE} Page {n}.,{n % 4}" for n in range(ANSWERS))
    sheet = Upload("class.csv", "\n".join(["Student,Student ID,Answer,Score", *rows]).encode())
    entries = list(entries_of(read_sheet(sheet, DEFAULT_ENCODING), ANSWERS))
    for member in enrol(course, STUDENTS)[:EXTENSIONS]:
        Extension.objects.create(activity=activity, member=member, extra_attempts=1)
    client = Client(SERVER_NAME="localhost")
    client.force_login(teacher)
    return {
        "import_questions": _write(
            lambda: question_transfer.import_questions(course=course, found=found, author=teacher)
        ),
        "import_answers": _write(
            lambda: answer_import.import_answers(
                assignment=assignment, entries=entries, with_marks=True, marker=teacher
            )
        ),
        "settings": _page(client, reverse("admin:assessment_activity_change", args=[activity.pk])),
        "home": _page(client, reverse("admin:index")),
        "export_questions": _page(
            client, reverse("admin:export_questions", args=[course.pk, "json"])
        ),
        "undo_answers": _write(lambda: _undo(course.imports.get(assignment=assignment), teacher)),
        "undo_questions": _write(lambda: _undo(course.imports.get(assignment=None), teacher)),
    }


def _undo(record: Import, teacher: Person) -> None:
    imports.undo(record=record, seen=record.summary, by=teacher)


def _question(number: int, pool: str | None = None) -> Question:
    fields = {"prompt": f"Why does plant {number} wilt?", "max_score": 3, "references": [REFERENCE]}
    return Question.model_validate({"id": f"q{number}", "pool": pool, **fields})


def _write(work: Callable[[], object]) -> dict[str, float]:
    with connection.execute_wrapper(meter := Meter()):
        work()
    return {
        "queries": meter.queries,
        "longest_lock_s": round(meter.lock_s, 2),
        "longest_lock_cpu_s": round(meter.lock_cpu_s, 2),
    }


def _page(client: Client, route: str) -> dict[str, float]:
    with connection.execute_wrapper(meter := Meter()):
        response = client.get(route)
    if response.status_code != 200:
        raise RuntimeError(f"{route} answered {response.status_code}")
    return {"queries": meter.queries, "kilobytes": round(len(response.content) / 1000)}
