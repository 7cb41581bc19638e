"""How agreement grows with the count of marks. It reads training files only: tune on this."""

import random
from pathlib import Path

import numpy as np

from benchmarks.data import by_question, grade, load
from scoring.metrics import qwk

COUNTS = (0, 1, 3, 10, 30, 100, 300)
HELD_OUT = 200
SEEDS = 3


def run(data: Path) -> dict[str, object]:
    """The mean QWK over the ASAP-SAS questions that have ideas, for each count of marks."""
    kappas: dict[int, list[float]] = {count: [] for count in COUNTS}
    for question, marks in by_question(load(data, "asap_sas", "train")).items():
        for seed in range(SEEDS if question.ideas else 0):
            drawn = random.Random(seed).sample(marks, HELD_OUT + max(COUNTS))
            unseen, rest = drawn[:HELD_OUT], drawn[HELD_OUT:]
            for count in COUNTS:
                scores = [result.score for result in grade(unseen, rest[:count])]
                kappas[count].append(qwk(scores, [mark.score for mark in unseen]))
    return {"qwk_by_marks": {n: round(float(np.mean(own)), 3) for n, own in kappas.items()}}
