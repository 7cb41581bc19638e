"""Compares each setting of the essay learner with its neighbours, on the training files alone.

Classes of 100 marks grade the other essays, whole and with a paragraph deleted. A setting that
keeps essays from gaining by a deletion can be unfair to short ones, so the standardised mean
difference of the shortest third is given too.
"""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import numpy as np
from rich.console import Console
from rich.progress import track

from benchmarks.data import load, readings
from robustness import fairness
from robustness.edits import Setting, paper
from scoring import calibration
from scoring.grader import Mark
from scoring.guards import norms
from scoring.learning import MarkedAnswers, Unmarked, analyses
from scoring.methods import kernels
from scoring.methods.learned import Learned
from scoring.metrics import qwk
from scoring.reading import hand
from scoring.reading.analysis import Analysis
from scoring.vectors import Floats

CORPORA = ("ellipse", "essay_br")
CLASSES, CLASS_SIZE, SHORTENED = 5, 100, 150
DELETIONS = [edit for edit in paper.EDITS if edit.name.startswith("delete")]


@dataclass(frozen=True)
class Corpus:
    marks: Sequence[Mark]
    read: MarkedAnswers
    shortened: list[Analysis]
    originals: list[int]  # the place of each shortened essay's whole one

    @classmethod
    def of(cls, marks: Sequence[Mark]) -> "Corpus":
        """The shortened essays are the last, which are in no class."""
        edited = [
            (place, Unmarked(mark.question, text))
            for place, mark in list(enumerate(marks))[-SHORTENED:]
            for edit in DELETIONS
            if (text := edit.apply(mark.text, Setting(mark.question, (), ()))) != mark.text
        ]
        read = MarkedAnswers.read(marks, cache=readings())
        shortened = analyses([essay for _, essay in edited], readings())
        return cls(marks, read, shortened, [place for place, _ in edited])

    def figures(self) -> dict[str, float]:
        human = np.array([mark.score for mark in self.marks])
        is_short = np.equal(fairness.thirds([len(mark.text) for mark in self.marks]), 0)
        found = []
        for start in range(0, CLASSES * CLASS_SIZE, CLASS_SIZE):
            taught, read = slice(start, start + CLASS_SIZE), self.read
            learned = MarkedAnswers(read.encoder, read.answers[taught], read.marks[taught]).learn()
            whole = _totals(learned, read.answers)
            ours, theirs, short = (np.delete(of, taught) for of in (whole, human, is_short))
            rose = np.mean(_totals(learned, self.shortened) > whole[self.originals])
            bias = fairness.standardised_mean_difference(ours, theirs.tolist(), short).value
            found.append((qwk(ours, theirs), rose, bias))
        means = np.array(found).mean(axis=0).round(3).tolist()
        return dict(zip(("qwk", "rose", "shortest_smd"), means, strict=True))


def run(data: Path) -> dict[str, object]:
    corpora = {name: Corpus.of(load(data, name, "train")) for name in CORPORA}
    figures: dict[str, object] = {}
    for label, setting in track(list(_settings()), console=Console(stderr=True)):
        with setting, patch.object(norms, "learn", return_value={}):  # no guard takes part
            figures[label] = {name: corpus.figures() for name, corpus in corpora.items()}
    return figures


def _settings() -> Iterator[tuple[str, AbstractContextManager[object]]]:
    yield "as shipped", nullcontext()
    for slope in (0, 0.5, 0.75):
        yield f"slope {slope}", patch.object(calibration, "FULLNESS_SLOPE", slope)
    for quantile in (0.75, 1):
        yield f"full from {quantile}", patch.object(kernels, "FULL_FROM", quantile)
    for times in (1, 20, 1e9):
        yield f"wavering halved at {times:g}", patch.object(hand, "HALVED_AT", times)
    weights = calibration.KERNELS["essay"]
    for name in ("writing", "manner", "fullness", "rare_characters", "words"):
        for factor in (0.25, 4):
            yield f"{name} times {factor}", patch.dict(weights, {name: factor * weights[name]})
    options = calibration.ESSAY_OPTIONS
    for option in options:
        for label, log_odds in (("never", -1e9), ("always", 1e9)):
            fixed = [o._replace(log_odds=log_odds) if o is option else o for o in options]
            names = " and ".join(option.weights)
            yield f"{label} more {names}", patch.object(calibration, "ESSAY_OPTIONS", fixed)


def _totals(learned: Learned, essays: Sequence[Analysis]) -> Floats:
    return np.array([sum(part.score for part in parts) for parts in learned.estimate(essays)])
