"""The time and the queries that teachers' pages take, with 300 students and with 3,000."""

import itertools
import statistics
import time
from pathlib import Path

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from assessment import grade_history, releases
from assessment.models import Submission, SubmissionText
from benchmarks.data import question_6
from benchmarks.enrolment import enrol, set_up
from scoring.default import DefaultGrader
from scoring.grader import Answer

SIZES = (300, 3000)
DISTINCT = 300  # answers, which a larger class repeats
REPEATS = 5


def timings(data: Path) -> dict[int, object]:
    marks = question_6(data, "test")[:DISTINCT]
    results = DefaultGrader(marks[0].question).grade([Answer(mark.text) for mark in marks])
    figures: dict[int, object] = {}
    for size in SIZES:
        assignment, teacher = set_up(marks[0].question)
        question = assignment.question
        graded = itertools.cycle(zip(marks, results, strict=True))
        with transaction.atomic():
            for member, (mark, result) in zip(enrol(question.course, size), graded, strict=False):
                submission = Submission.objects.create(
                    assignment=assignment, member=member, attempt=1, rubric=question.rubric
                )
                SubmissionText.objects.create(submission=submission, text=mark.text)
                grade_history.record_grades(question=question, results={submission: result})
        releases.release(assignment=assignment, by=teacher)
        client = Client(SERVER_NAME="localhost")
        client.force_login(teacher)
        routes = {
            "home": reverse("admin:index"),
            "answers": reverse("admin:assessment_submission_changelist"),
            **{
                name: reverse(f"admin:assessment_assignment_{name}", args=[assignment.pk])
                for name in ("queue", "grades", "insight")
            },
        }
        figures[size] = {name: _time(client, route) for name, route in routes.items()}
    return figures


def _time(client: Client, route: str) -> dict[str, int]:
    seconds = []
    for _ in range(REPEATS):
        started = time.perf_counter()
        with CaptureQueriesContext(connection) as queries:
            if (status := client.get(route).status_code) != 200:
                raise RuntimeError(f"{route} answered {status}")
        seconds.append(time.perf_counter() - started)
    return {"ms": round(1000 * statistics.median(seconds)), "queries": len(queries)}
