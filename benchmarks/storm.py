"""A class and a teacher at work during faults, and the count afterwards. Needs Django set up."""

import asyncio
import collections
import contextlib
import random
import re
import sys
import threading
import time
from pathlib import Path

from django.db import Error, connection
from django.db.models import Count
from django.utils import timezone

from assessment import grade_history, jobs, marking_queue, overview, releases
from assessment.models import Grade, Job, Question, Queue, Submission
from benchmarks import browsers, course
from benchmarks.browsers import Browser, Traffic
from benchmarks.campus import POISON, Campus
from benchmarks.course import Activity
from benchmarks.data import question_6
from benchmarks.mishaps import STUDENTS, Mishaps
from benchmarks.site import wait_for
from feedback import hints
from lms import passback
from lms.models import Delivery, ResourceLink
from scoring.errors import GradeloopError
from scoring.grader import Mark
from workers.worker import Worker

# Grading costs by the distinct text, so the whole class shares a few.
MARKS, TEXTS = 20, 20
BETWEEN_ATTEMPTS = (5, 45)  # seconds
TEACHER_SECONDS = 4
SETTLE_SECONDS = 300

Acknowledged = list[tuple[str, str]]  # a student's subject, and the text


def run(campus: Campus, data: Path, seed: int, count: int) -> dict[str, object]:
    marks = list({mark.text: mark for mark in question_6(data, "train")}.values())
    random.Random(seed).shuffle(marks)
    activity = course.activity(course.platform(), marks[:MARKS])
    activity.lms.page_size = 20
    wait_for(lambda: activity.assignment.question.rubric.graders.exists())
    acknowledged: Acknowledged = []
    began = time.time()
    unseen = marks[MARKS : MARKS + TEXTS]
    figures = asyncio.run(_storm(campus, activity, unseen, acknowledged, seed, count))
    ended = time.time()
    connection.close()
    # The books are checked as the faults left them, and again once the teacher has resent.
    _settle(campus, activity)
    untrue = _delivered_but_different(activity)
    _resend_removed()
    _settle(campus, activity)
    untrue |= _delivered_but_different(activity)
    times = {"storm_s": round(ended - began), "settled_after_s": round(time.time() - ended)}
    counts = _count(activity, acknowledged) | {"delivered_but_different": len(untrue)}
    return {"seed": seed} | figures | counts | times


async def _storm(
    campus: Campus,
    activity: Activity,
    marks: list[Mark],
    acknowledged: Acknowledged,
    seed: int,
    count: int,
) -> dict[str, object]:
    over, loop = threading.Event(), asyncio.get_running_loop()
    texts = [mark.text for mark in marks]
    async with browsers.session() as session:
        traffic = Traffic(campus.url, session)

        def poison() -> None:
            number, browser = seats.pop()
            sending = submit(number, browser, f"{texts[0]} {POISON}")
            asyncio.run_coroutine_threadsafe(sending, loop).result(SETTLE_SECONDS)

        async def submit(number: int, browser: Browser, text: str) -> None:
            """After an error, a student presses the button again."""
            while not await browser.submit(text):
                await asyncio.sleep(2)
            acknowledged.append((f"student-{number}", text))

        async def student(number: int, browser: Browser) -> None:
            chance = random.Random(f"{seed} {number}")
            unsent = chance.sample(texts, len(texts))
            moment = time.time() + chance.uniform(0, BETWEEN_ATTEMPTS[0])
            while unsent and not over.is_set():
                await asyncio.sleep(0.5)
                if time.time() > moment:
                    await submit(number, browser, unsent.pop())
                    moment = time.time() + chance.uniform(*BETWEEN_ATTEMPTS)

        mishaps = Mishaps(campus, activity, random.Random(seed), poison)
        plan = mishaps.plan(count)
        poisoners = plan.count("answer_crashes_its_worker")
        seats = list(enumerate(await activity.open(traffic, STUDENTS + poisoners)))
        scores = {mark.text: mark.score for mark in marks}
        others = asyncio.gather(
            *(student(*seat) for seat in seats[:STUDENTS]),
            asyncio.to_thread(_teach, activity, scores, over),
        )
        try:
            await asyncio.to_thread(_inject, campus, mishaps, plan, random.Random(seed))
        finally:
            mishaps.end()
            over.set()
        await asyncio.wait_for(others, SETTLE_SECONDS)
    return {
        "injected": len(plan),
        "by_kind": dict(collections.Counter(plan)),
        "workers_caught_at_work": mishaps.caught_at_work,
        "late_results_thrown_away": campus.log.count("took longer than its lease"),
        "times_a_worker_went_on_unasked": campus.log.count("No message reaches"),
        "damaged_files_noticed": len(set(re.findall(r"(\S+): the file is damaged", campus.log))),
        "lms_requests_spoiled": mishaps.lms_requests_spoiled,
        "submits_refused_and_repeated": traffic.failures["submit"],
    }


def _inject(campus: Campus, mishaps: Mishaps, plan: list[str], chance: random.Random) -> None:
    for number, name in enumerate(plan, 1):
        print(f"Fault {number} of {len(plan)}: {name}", file=sys.stderr)
        kind = mishaps.kinds[name]
        kind.strike()
        campus.start_all()
        time.sleep(kind.pause_seconds * chance.uniform(0.5, 1.5))


def _teach(activity: Activity, scores: dict[str, float], over: threading.Event) -> None:
    """Marks bring new graders and regrades, and releases keep the outbox busy."""
    while not over.wait(TEACHER_SECONDS):
        with contextlib.suppress(Error, GradeloopError):
            # Only graded ones, or a mark could hide that an answer was lost.
            unmarked = overview.unmarked(activity.assignment.question)
            if answer := unmarked.filter(overview.GRADED).first():
                score = scores[answer.text]
                grade_history.record_mark(submission=answer, marker=activity.teacher, score=score)
            _release(activity)
            _resend_removed()
        connection.close()


def _release(activity: Activity) -> None:
    releases.release(assignment=activity.assignment, by=activity.teacher, may_revise=True)


def _resend_removed() -> None:
    """The teacher's answer to a course reset."""
    passback.resend(deliveries=Delivery.objects.filter(status=Delivery.Status.REMOVED))


def _settle(campus: Campus, activity: Activity) -> None:
    """Until the work is done and the schedule has since compared the gradebook."""
    with contextlib.suppress(TimeoutError):  # what is left then counts against us
        wait_for(lambda: _is_idle(campus, activity), SETTLE_SECONDS)
        compared = ResourceLink.objects.filter(reconciled_at__gt=timezone.now())
        wait_for(lambda: _is_idle(campus, activity) and compared.exists(), SETTLE_SECONDS)
        wait_for(lambda: _is_idle(campus, activity), SETTLE_SECONDS)


def _is_idle(campus: Campus, activity: Activity) -> bool:
    time.sleep(0.5)
    campus.start_all()
    if not campus.servers_answer():
        return False
    if Job.objects.filter(status__in=jobs.OPEN, kind__in=[Job.Kind.GRADE, Job.Kind.REFIT]).exists():
        return False
    _release(activity)
    newest = activity.assignment.activity.totals.latest("pk").pk
    waiting = Delivery.objects.filter(status=Delivery.Status.WAITING)
    collected = Delivery.objects.filter(link__collected_total=newest)
    return collected.exists() and not waiting.exists()


def _released(activity: Activity) -> dict[tuple[str, str], float]:
    """What each cell of the gradebook should hold."""
    return {
        (activity.link, standing.member.person.subject): standing.released.share
        for standing in releases.standings(activity.assignment)
        if standing.released and standing.member.person.platform
    }


def _delivered_but_different(activity: Activity) -> set[str]:
    """The students whose grade is called delivered, while the gradebook shows something else."""
    released, gradebook = _released(activity), activity.lms.gradebook
    delivered = Delivery.objects.filter(status=Delivery.Status.DELIVERED)
    cells = [
        (activity.link, sub) for sub in delivered.values_list("member__person__subject", flat=True)
    ]
    return {cell[1] for cell in cells if gradebook.get(cell) != released[cell]}


def _queue(activity: Activity) -> list[int]:
    """The answers that the marking queue hands out as needing a teacher."""
    handed: list[int] = []
    while answer := marking_queue.claim_next(
        assignment=activity.assignment, marker=activity.teacher, skipped=handed
    ):
        if not answer.needs_teacher:  # type: ignore[attr-defined]
            break
        handed.append(answer.pk)
    return handed


def _stale(activity: Activity, answers: list[Submission]) -> int:
    """Machine grades that stand, and differ from what the pinned grader gives now."""
    question = Question.objects.get(pk=activity.assignment.question_id)
    standing = [
        grade for answer in answers for grade in answer.grades.all()[:1] if not grade.is_mark
    ]
    texts = [hints.answer_of(grade.submission) for grade in standing]
    results = Worker().grader_for(question.rubric, question.grader).grade(texts)
    return sum(grade.score != now.score for grade, now in zip(standing, results, strict=True))


def _count(activity: Activity, acknowledged: Acknowledged) -> dict[str, object]:
    assignment = activity.assignment
    from_lms = Submission.objects.filter(assignment=assignment, member__person__platform__gt="")
    stored = collections.defaultdict(list)
    for stored_answer in from_lms.select_related("answer", "member__person"):
        stored[stored_answer.member.person.subject, stored_answer.text].append(stored_answer)
    graded = set(Grade.objects.filter(is_mark=False).values_list("submission", flat=True))
    live = Job.objects.filter(queue=Queue.LIVE, kind=Job.Kind.GRADE, status=Job.Status.DONE)
    graded_live = set(live.values_list("submission", flat=True))
    queued = _queue(activity)
    found = [stored[sent][0] for sent in acknowledged if stored[sent]]
    with_teacher = [answer for answer in found if answer.pk not in graded and answer.pk in queued]
    if any(POISON in answer.text for answer in found if answer.pk in graded):
        raise RuntimeError("an answer that should crash its worker was graded")
    for stored_answer in {*found}.difference(with_teacher):
        if stored_answer.pk not in graded:
            print(
                "Lost:",
                stored_answer.pk,
                list(stored_answer.jobs.values("status", "error")),
                file=sys.stderr,
            )
    twice = (
        Grade.objects.filter(is_mark=False, submission__in=from_lms)
        .values("submission", "rubric", "grader")
        .annotate(count=Count("pk"))
        .order_by()
    )
    released, lms = _released(activity), activity.lms
    left_to_us = {*released, *lms.gradebook} - {*lms.overridden, *lms.locked}
    return {
        "acknowledged": len(acknowledged),
        "in_the_teachers_queue": len(with_teacher),
        "of_those_fatal": sum(POISON in answer.text for answer in with_teacher),
        "lost": len(acknowledged)
        - sum(answer.pk in graded for answer in found)
        - len(with_teacher),
        "duplicated": sum(len(copies) - 1 for copies in stored.values() if copies)
        + sum(row["count"] - 1 for row in twice),
        "graded_only_by_a_regrade": sum(answer.pk in graded - graded_live for answer in found),
        "stale_grades": _stale(activity, found),
        "released": len(released),
        "gradebook_posts": len(lms.posts),
        "gradebook_mismatches": sum(
            released.get(cell) != lms.gradebook.get(cell) for cell in left_to_us
        ),
        "deliveries": dict(collections.Counter(Delivery.objects.values_list("status", flat=True))),
        "grader_versions": assignment.question.rubric.graders.count(),
    }
