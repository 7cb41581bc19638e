"""Replays the marking queue on classes of each ASAP-SAS question, from no marks to 30% of them."""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from benchmarks.data import by_question, load
from benchmarks.replayed_class import ReplayedClass
from scoring.grader import Mark
from scoring.metrics import qwk
from scoring.question import Question

CLASS = 300
# By the size of the class: how many are replayed, and at which counts of marks the grader learns.
REPEATS = {30: 10, 100: 3, CLASS: 2}
SITTINGS = {30: (10,), 100: (10, 20, 30), CLASS: (10, 20, 30, 45, 60, 75, 90)}
RANDOM_ORDERS = 3

Replays = Mapping[Question, Sequence[ReplayedClass]]


def classes(data: Path) -> dict[Question, list[Mark]]:
    spare = by_question(load(data, "asap_sas", "train"))  # one question has 295 test answers
    found = {}
    for question, marks in by_question(load(data, "asap_sas", "test")).items():
        pool = [mark for mark in marks if mark.text.strip()]
        found[question] = random.Random(0).sample(
            pool + spare[question][: max(CLASS - len(pool), 0)], CLASS
        )
    return found


def by_queue(answers: Sequence[Mark], size: int) -> list[ReplayedClass]:
    replays = [_drawn(answers, size, seed) for seed in range(REPEATS[size])]
    for replay in replays:
        replay.mark_from_queue(SITTINGS[size])
    return replays


def at_random(answers: Sequence[Mark]) -> list[ReplayedClass]:
    """With the same grader, which is also shown the rest of the class."""
    replays = [_drawn(answers, CLASS, seed) for seed in range(RANDOM_ORDERS)]
    for replay in replays:
        for place in range(SITTINGS[CLASS][-1]):
            replay.mark(place)
        replay.grade()
    return replays


def agreement(replays: Replays) -> dict[str, object]:
    kappas = {
        question.id: np.mean([_kappas(replay) for replay in repeats], axis=0)
        for question, repeats in replays.items()
    }
    whole, unmarked = np.mean(list(kappas.values()), axis=0).round(3).tolist()
    return {
        "qwk_after_30_percent": whole,
        "qwk_unmarked": unmarked,
        "qwk_by_question": {name: round(float(pair[0]), 3) for name, pair in kappas.items()},
    }


def _drawn(answers: Sequence[Mark], size: int, seed: int) -> ReplayedClass:
    """In random order."""
    rng = random.Random(f"{answers[0].question.id} {seed}")
    return ReplayedClass(rng.sample(answers, size), rng)


def _kappas(replay: ReplayedClass) -> tuple[float, float]:
    """Of the whole class, and of the unmarked alone, where all alike counts as no agreement."""
    theirs = np.array([answer.score for answer in replay.answers])
    ours, unmarked = theirs.copy(), list(replay.waiting)
    ours[unmarked] = [result.score for result in replay.waiting.values()]
    return qwk(ours, theirs), float(np.nan_to_num(qwk(ours[unmarked], theirs[unmarked])))
