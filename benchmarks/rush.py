"""One minute before a deadline, and what it took. Needs Django set up."""

import asyncio
import random
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from django.db import connection
from django.utils import timezone

from assessment import jobs
from assessment.models import Job, Queue, Submission
from benchmarks import browsers, course
from benchmarks.browsers import Browser, Traffic
from benchmarks.campus import Campus
from benchmarks.data import by_question, load
from benchmarks.site import wait_for
from benchmarks.usage import Usage

MINUTE = 60
MARKS = 100  # of each question
GIVE_UP_SECONDS = 900
# No ASAP-SAS question has 3,000 answers, and one that was repeated would come from a cache.
QUESTIONS = {300: ["6"], 3000: ["5", "6"]}


@dataclass
class Visit:
    browser: Browser
    text: str
    accepted_s: float | None = None
    result_s: float | None = None
    result: str = ""


def run(campus: Campus, lms: Any, data: Path, size: int) -> dict[str, object]:
    groups = _groups(lms, data, size)
    due = Job.objects.filter(status__in=jobs.OPEN)
    wait_for(lambda: not due.filter(kind__in=[Job.Kind.GRADE, Job.Kind.REFIT]).exists(), 600)
    figures = asyncio.run(_rush(campus, groups))

    assignments = [activity.assignment for activity, _ in groups]
    from_lms = Submission.objects.filter(
        assignment__in=assignments, member__person__platform__gt=""
    )
    done = Job.objects.filter(submission__in=from_lms, queue=Queue.LIVE, status=Job.Status.DONE)
    times = list(done.values_list("created_at", "started_at", "finished_at"))
    return {
        "students": size,
        "lost": size - from_lms.filter(grades__isnull=False).distinct().count(),
        **figures,
        "queued_s": _spread([(b - a).total_seconds() for a, b, _ in times if b]),
        "grading_s": _spread([(c - b).total_seconds() for _, b, c in times if b and c]),
    }


def _groups(lms: Any, data: Path, size: int) -> list[tuple[course.Activity, list[str]]]:
    """Each class has answers of its own, and a grader that has learned from others."""
    marks = [*load(data, "asap_sas", "train"), *load(data, "asap_sas", "test")]
    groups = []
    for question, question_marks in by_question(marks).items():
        if question.id in QUESTIONS[size]:
            distinct = list(
                {mark.text: mark for mark in question_marks if mark.text.strip()}.values()
            )
            random.Random(0).shuffle(distinct)
            count = size // len(QUESTIONS[size])
            answers = distinct[MARKS:][:count] if size == min(QUESTIONS) else distinct[-count:]
            groups.append(
                (course.activity(lms, distinct[:MARKS]), [answer.text for answer in answers])
            )
    return groups


async def _rush(
    campus: Campus, groups: Sequence[tuple[course.Activity, list[str]]]
) -> dict[str, object]:
    async with browsers.session() as session:
        traffic, began = Traffic(campus.url, session), time.time()
        visits = [
            Visit(browser, text)
            for activity, texts in groups
            for browser, text in zip(await activity.open(traffic, len(texts)), texts, strict=True)
        ]
        launches_per_s = len(visits) / (time.time() - began)
        print(f"{len(visits)} students have opened the question", file=sys.stderr)

        chance, began, pages = random.Random(0), time.time(), list[asyncio.Task[None]]()

        async def visit(planned: Visit, phase: float, submit_at: float) -> None:
            await planned.browser.write(planned.text, phase, began + submit_at)
            # From the click, which may have had to wait for a draft.
            if state := await planned.browser.submit(planned.text):
                planned.accepted_s = time.time() - began - submit_at
                planned.result = await planned.browser.result(state)
                planned.result_s = time.time() - began - submit_at
                pages.append(asyncio.create_task(planned.browser.idle()))

        with Usage(campus) as usage:
            audited = list[bool]()
            pages.append(asyncio.create_task(_keep_auditing(groups[0][0], audited)))
            steps = (
                visit(planned, chance.random(), chance.uniform(0, MINUTE)) for planned in visits
            )
            await asyncio.wait([asyncio.create_task(s) for s in steps], timeout=GIVE_UP_SECONDS)
            whole_s = time.time() - began
        for page in pages:
            page.cancel()

    waits = [
        GIVE_UP_SECONDS if visited.result_s is None else visited.result_s for visited in visits
    ]
    slow = [
        visited for visited in visits if (visited.result_s or 0) > 2 * browsers.SLOW_AFTER_SECONDS
    ]
    return {
        **{f"{name}_s": seconds for name, seconds in _spread(waits).items()},
        "accepted": sum(visited.accepted_s is not None for visited in visits),
        "results_seen": sum(bool(visited.result) for visited in visits),
        "hints_seen": sum('class="note warn hint"' in visited.result for visited in visits),
        "waited_long": len(slow),
        "waited_long_and_saw_the_queue": sum(visited.browser.saw_queue for visited in slow),
        "all_graded_after_s": round(whole_s, 1),
        "share_of_time_with_an_audit": round(float(np.mean(audited)), 2),
        "launches_per_s": round(launches_per_s),
        "requests": dict(traffic.calls),
        "failed_requests": dict(traffic.failures),
        **usage.figures,
        "accepting_s": _spread(
            [visited.accepted_s for visited in visits if visited.accepted_s is not None]
        ),
    }


async def _keep_auditing(activity: course.Activity, audited: list[bool]) -> None:
    """Whenever one audit ends, the next is asked for."""
    question = activity.assignment.question

    def look() -> None:
        due = jobs.unfinished(question).filter(kind=Job.Kind.AUDIT, run_after__lte=timezone.now())
        audited.append(due.exists())
        if not audited[-1]:
            jobs.queue_audit(question=question, trigger="demand")
        connection.close()

    while True:
        await asyncio.to_thread(look)
        await asyncio.sleep(1)


def _spread(seconds: Sequence[float]) -> dict[str, float]:
    shares = {"median": 50, "p95": 95, "max": 100}
    return {name: round(float(np.percentile(seconds, at)), 2) for name, at in shares.items()}
