"""Chooses `scoring.calibration.KERNELS` for short answers, by cross-validation on training data."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.data import by_question, load
from scoring.learning import MarkedAnswers
from scoring.methods import kernel_ridge, kernels
from scoring.metrics import pearson
from scoring.vectors import Floats

CHOICES = (0, 0.25, 0.5, 1, 2, 4, 16, 32)
# Set by design, not searched. Within one question these two cannot be told apart, and a pool
# has to share most of what it learns.
FIXED = {"constant": 4, "prompt": 0.25}
SMOOTH = [name for name in kernels.SMOOTH if name not in ("manner", "writing", "fullness")]
ROUNDS = 2
PER_QUESTION = 400
FEW = (30, 30, 30, 100, 100)  # counts of marks that predict the rest, beside leave-one-out on all


@dataclass(frozen=True)
class Table:
    parts: dict[str, Floats]
    priors: Floats
    marks: Floats
    keys: np.ndarray

    @classmethod
    def of(cls, marked: MarkedAnswers) -> "Table":
        profiles = kernels.Profiles.of(marked.answers, wavering={})
        parts = {name: kernels.smooth(name, profiles, profiles) for name in SMOOTH}
        for name, rows in kernels.gram_rows(marked.answers, kernels.rarity(marked.answers)):
            parts[name] = (rows @ rows.T).toarray()
        return cls(
            parts,
            profiles.priors,
            marked.marks,
            np.array([answer.key for answer in marked.answers]),
        )

    def agreement(self, weights: dict[str, float], few: Sequence[int]) -> float:
        totals = self.marks.sum(axis=1)
        by_count = {count: self._kernel(weights, count) for count in {*few, len(totals)}}
        found = []
        for seed, count in enumerate(few):
            seen, rest = np.split(np.random.default_rng(seed).permutation(len(totals)), [count])
            kernel = by_count[count]
            fitted, _ = kernel_ridge.solve(
                kernel[np.ix_(seen, seen)], self.priors[seen], self.marks[seen], self.keys[seen]
            )
            predicted = self.priors[rest, None] + kernel[np.ix_(rest, seen)] @ fitted
            found.append(pearson(predicted.sum(axis=1), totals[rest]))
        kernel = by_count[len(totals)]
        whole = pearson(
            kernel_ridge.solve(kernel, self.priors, self.marks, self.keys)[1].sum(axis=1), totals
        )
        return float(np.nanmean(found) + whole) / 2

    def _kernel(self, weights: dict[str, float], count: int) -> Floats:
        used = kernel_ridge.weights_for(weights, count)
        return np.asarray(sum(used[name] * part for name, part in self.parts.items()))


def run(data: Path) -> dict[str, object]:
    short = [
        Table.of(MarkedAnswers.read(random.Random(0).sample(marks, PER_QUESTION)))
        for marks in by_question(load(data, "asap_sas", "train")).values()
    ]
    return {"short": _search(short)}


def _search(tables: Sequence[Table]) -> dict[str, float]:
    """One weight at a time."""

    def agreement(weights: dict[str, float]) -> float:
        return float(np.mean([table.agreement(weights, FEW) for table in tables]))

    weights = dict.fromkeys(tables[0].parts, 0.5) | FIXED
    for name in [name for name in weights if name not in FIXED] * ROUNDS:
        weights = max((weights | {name: value} for value in CHOICES), key=agreement)
    return weights
