"""Replays the review queue on a class of 300 for each ASAP-SAS question, from no marks."""

import random
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from assessment import grade_history, marking_queue, questions, submissions, trust_gate
from assessment.marking_queue import Mode
from assessment.models import Assignment, Course, Member, Person, Queue, Role
from benchmarks.data import by_question, load
from scoring.default import DefaultGrader
from scoring.grader import Answer, Mark
from scoring.learning import learn
from scoring.metrics import qwk
from scoring.question import Question
from workers import runner
from workers.worker import Worker

CLASS = 300
# The grader catches up after each sitting. The last one is the blind sample.
SITTINGS, BLIND = (14, 14, 14, 14, 14), 20


def replay(data: Path) -> dict[str, object]:
    queue, at_random = {}, []
    spare = by_question(load(data, "asap_sas", "train"))  # one question has 295 test answers
    for question, marks in by_question(load(data, "asap_sas", "test")).items():
        pool = [mark for mark in marks if mark.text.strip()]
        answers = random.Random(0).sample(
            pool + spare[question][: max(CLASS - len(pool), 0)], CLASS
        )
        queue[question.id] = _by_queue(question, answers)
        at_random.append(_at_random(question, answers))
        print(question.id, queue[question.id], at_random[-1], file=sys.stderr)
    (whole, unmarked), (random_whole, random_unmarked) = (
        np.mean(pairs, axis=0).round(3).tolist() for pairs in (list(queue.values()), at_random)
    )
    return {
        "qwk_after_30_percent": whole,
        "qwk_unmarked": unmarked,
        "random_order": {"qwk_after_30_percent": random_whole, "qwk_unmarked": random_unmarked},
        "qwk_by_question": {name: round(pair[0], 3) for name, pair in queue.items()},
    }


def set_up(question: Question) -> tuple[Assignment, Person]:
    course = Course.objects.create(title="Benchmark")
    teacher = Person.objects.create(username=f"teacher-{course.pk}")
    Member.objects.create(course=course, person=teacher, role=Role.INSTRUCTOR)
    stored = questions.create_question(course=course, title=question.id, definition=question)
    questions.set_published(question=stored, published=True)
    return stored.assignments.get(), teacher


def enrol(course: Course, count: int) -> list[Member]:
    people = Person.objects.bulk_create(
        Person(username=f"{course.pk}-{n}", name=f"Student {n}") for n in range(count)
    )
    return Member.objects.bulk_create(
        Member(course=course, person=person, role=Role.STUDENT) for person in people
    )


def _by_queue(question: Question, answers: Sequence[Mark]) -> tuple[float, float]:
    assignment, teacher = set_up(question)
    Assignment.objects.filter(pk=assignment.pk).update(hints_shown=Assignment.Hints.NEVER)
    truth = {
        submissions.submit(assignment=assignment, member=member, text=answer.text).pk: answer.score
        for member, answer in zip(enrol(assignment.question.course, CLASS), answers, strict=True)
    }

    def sit(count: int, mode: Mode) -> None:
        for _ in range(count):
            if claimed := marking_queue.claim_next(
                assignment=assignment, marker=teacher, mode=mode
            ):
                grade_history.record_mark(
                    submission=claimed,
                    marker=teacher,
                    score=truth[claimed.pk],
                    blind=mode == Mode.BLIND,
                )

    for count in SITTINGS:
        _work()
        sit(count, Mode.DOUBTFUL)
    _work()
    trust_gate.begin(question=assignment.question, by=teacher)
    sit(BLIND, Mode.BLIND)
    trust_gate.end(question=assignment.question)  # if it is still undecided
    _work()
    final = [
        submission.grades.all()[0]
        for submission in assignment.submissions.prefetch_related("grades")
    ]
    return _kappas([(grade.score, truth[grade.submission_id], grade.is_mark) for grade in final])


def _at_random(question: Question, answers: Sequence[Mark]) -> tuple[float, float]:
    """The class is in random order already."""
    count = sum(SITTINGS) + BLIND
    marked, rest = answers[:count], answers[count:]
    results = DefaultGrader(question, learn(marked)).grade([Answer(mark.text) for mark in rest])
    rows = [(result.score, mark.score, False) for result, mark in zip(results, rest, strict=True)]
    return _kappas([*rows, *((mark.score, mark.score, True) for mark in marked)])


def _kappas(rows: Sequence[tuple[float, float, bool]]) -> tuple[float, float]:
    """Of the whole class, and of the unmarked alone, where all alike counts as no agreement."""
    ours, theirs, is_marked = np.array(rows).T
    return qwk(ours, theirs), float(
        np.nan_to_num(qwk(ours[is_marked == 0], theirs[is_marked == 0]))
    )


def _work() -> None:
    worker = Worker()
    while any([runner.run_next(worker, queue) for queue in Queue]):  # noqa: C419
        pass
