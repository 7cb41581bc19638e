"""Learning from a class's worth of marks, on a sample of each ASAP-SAS question's test answers.

`accuracy` takes all test answers and goes on to all marks, for which the judge needs over an hour.
"""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.data import by_question, grade, load, sample
from benchmarks.no_marks import sure_grades
from scoring.grader import Mark, Result
from scoring.metrics import qwk

SEEDS = 3
BINS = 5
SAMPLED_MARKS, SAMPLED_ANSWERS = 100, 150


def run(data: Path, count: int = SAMPLED_ANSWERS) -> dict[str, object]:
    train, test = (
        [
            mark
            for marks in by_question(load(data, "asap_sas", split)).values()
            for mark in sample(marks, size)
        ]
        for split, size in (("train", SAMPLED_MARKS), ("test", count))
    )
    return agreement(train, test, {"30": 30, "100": None})


def agreement(
    train: Sequence[Mark], test: Sequence[Mark], counts: dict[str, int | None]
) -> dict[str, object]:
    """`counts` names each number of marks to learn from. None stands for all of them."""
    kappas: dict[str, dict[str, list[float]]] = {name: {} for name in counts}
    graded: dict[str, list[tuple[Result, Mark]]] = {name: [] for name in counts}
    unseen = by_question(test)
    for question, marks in by_question(train).items():
        for name, count in counts.items():
            draws = [random.Random(seed).sample(marks, count) for seed in range(SEEDS) if count]
            for taught in draws or [marks]:
                results = grade(unseen[question], taught)
                kappa = qwk([r.score for r in results], [mark.score for mark in unseen[question]])
                kappas[name].setdefault(question.id, []).append(kappa)
                graded[name] += zip(results, unseen[question], strict=True)
    return {
        name: {
            "mean_qwk": round(float(np.mean(list(kappas[name].values()))), 3),
            "qwk_by_question": {id: round(float(np.mean(k)), 3) for id, k in kappas[name].items()},
            "confidence_and_agreement": _reliability(graded[name]),
            "held": round(float(np.mean([result.held for result, _ in graded[name]])), 3),
            **sure_grades(*zip(*graded[name], strict=True)),
        }
        for name in counts
    }


def _reliability(graded: Sequence[tuple[Result, Mark]]) -> list[list[float]]:
    """For each fifth of the answers, from the least sure to the surest."""
    rows = [(result.confidence, result.score == mark.score) for result, mark in graded]
    ordered = np.array(sorted(rows, key=lambda row: row[0]))
    return [part.mean(axis=0).round(2).tolist() for part in np.array_split(ordered, BINS)]
