"""Essays by English learners and by Brazilian students: agreement, fairness, speed and guards."""

import csv
import random
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks import essay_guards
from benchmarks.data import PAPERS_ESSAYS_FROM, PAPERS_MARKS, extra_essays, grade, load, sample
from robustness import fairness
from scoring.default import DefaultGrader
from scoring.grader import Answer, Mark
from scoring.learning import MarkedAnswers
from scoring.metrics import Figure, qwk
from scoring.reading.cache import ReadingCache
from scoring.vectors import Floats

FEW_MARKS, SEEDS = 100, range(3)
GROUP_COLUMNS = ("gender", "ethnicity", "income")
TIMED_CHARACTERS, TIMED_ESSAYS, TIMED_MARKS = 3000, 5, 10


def run(data: Path) -> dict[str, object]:
    return {
        "ellipse": ellipse(data),
        "essay_br": essay_br(data),
        "speed": {name: speed(load(data, name, "train")) for name in ("ellipse", "essay_br")},
        "guards": essay_guards.run(data),
    }


def ellipse(data: Path) -> dict[str, object]:
    train, test = (load(data, "ellipse", split) for split in ("train", "test"))
    with (data / "ellipse/test.csv").open(encoding="utf-8", newline="") as sheet:
        rows = list(csv.DictReader(sheet))
    groups = {column: [row[column] for row in rows] for column in GROUP_COLUMNS}
    thirds = fairness.thirds([len(mark.text) for mark in test])
    groups["length"] = [("shortest", "middle", "longest")[third] for third in thirds]
    samples = {
        FEW_MARKS: [random.Random(seed).sample(train, FEW_MARKS) for seed in SEEDS],
        len(train): [train],
    }
    figures: dict[str, object] = {}
    for count, taught in samples.items():
        runs = [_scores(test, marks) for marks in taught]
        totals = np.mean(runs, axis=0)[:, 0]
        figures[f"{count}_marks"] = {
            "qwk": kappas(runs, test),
            "total_qwk_by_sample": [kappas([scores], test)["total"] for scores in runs],
            "smd": {column: _differences(totals, test, names) for column, names in groups.items()},
        }
    return figures


def essay_br(data: Path) -> dict[str, object]:
    """After Essay-BR's own marks, and with another site's added to make as many as the paper's."""
    train, test = (load(data, "essay_br", split) for split in ("train", "test"))
    extra = sample(extra_essays(data), PAPERS_MARKS - len(train))
    kept = [place for place, mark in enumerate(test) if mark.score >= PAPERS_ESSAYS_FROM]
    figures: dict[str, object] = {}
    for taught in (train, [*extra, *train]):
        scores = _scores(test, taught)
        figures[f"{len(taught)}_marks"] = {
            "all": kappas([scores], test),
            "papers": kappas([scores[kept]], [test[place] for place in kept]),
        }
    return figures


def speed(marks: Sequence[Mark]) -> dict[str, float]:
    """The slowest of some essays that were never read before, once the models are loaded."""
    cache = ReadingCache()
    learned = MarkedAnswers.read(marks[:TIMED_MARKS], cache=cache).learn()
    long = [mark for mark in marks[TIMED_MARKS:] if len(mark.text) >= TIMED_CHARACTERS]
    seconds, core_seconds = [], []
    for mark in long[:TIMED_ESSAYS]:
        grader = DefaultGrader(mark.question, learned, cache=cache)
        started, used = time.perf_counter(), time.process_time()
        grader.grade([Answer(mark.text[:TIMED_CHARACTERS])])
        seconds.append(time.perf_counter() - started)
        core_seconds.append(time.process_time() - used)
    return {"seconds": round(max(seconds), 2), "core_seconds": round(max(core_seconds), 2)}


def _scores(test: Sequence[Mark], taught: Sequence[Mark]) -> Floats:
    """A row for each essay: its total, and then its traits."""
    return np.array([(result.score, *result.traits) for result in grade(test, taught)])


def kappas(runs: Sequence[Floats], test: Sequence[Mark]) -> dict[str, float]:
    """The mean over the runs, for the total and for each trait."""
    human = np.array([(mark.score, *mark.traits) for mark in test])
    names = ["total", *(trait.name for trait in test[0].question.traits)]
    return {
        name: round(float(np.mean([qwk(ours[:, column], human[:, column]) for ours in runs])), 3)
        for column, name in enumerate(names)
    }


def _differences(totals: Floats, test: Sequence[Mark], groups: Sequence[str]) -> dict[str, object]:
    """Each group's standardised mean difference, with its 95% interval."""
    marks = [mark.score for mark in test]
    return {
        name: {"essays": groups.count(name)}
        | _rounded(fairness.standardised_mean_difference(totals, marks, np.equal(groups, name)))
        for name in fairness.reportable(groups)
    }


def _rounded(figure: Figure) -> dict[str, float]:
    return {name: round(value, 3) for name, value in vars(figure).items() if value is not None}
