"""Learns from marks how a teacher departs from the rubric's estimate.

Kernel ridge regression on the difference, so with no marks nothing changes and each mark moves
the estimate a little. Scores are shares of the top score, one column per trait.
"""

import functools
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np
import scipy.linalg
import scipy.sparse
from numpy.typing import NDArray

from scoring import calibration
from scoring.methods import essay_weights, kernels
from scoring.methods.cutoffs import Cutoffs, Estimate
from scoring.methods.kernels import Profiles
from scoring.methods.learned import Estimates, Learned, Regression, common_fields
from scoring.methods.method import Implementation
from scoring.methods.rubric_estimate import rubric_chances
from scoring.question import Question
from scoring.reading import hand
from scoring.reading.analysis import HASHES, Analysis
from scoring.scale import rounded_together, total_at
from scoring.vectors import Floats

RIDGE = 1.0
# Divided by the count of marks and added to the ridge: a first mark may be an odd one.
CAUTION = 20
MARKS_WORTH_THE_RUBRIC = 8  # with so many, they and the rubric have an equal say in the confidence
MARKS_FOR_A_SLOPE = 12  # with so many, a slope has half its weight
DOUBLE_PRECISION_UP_TO = 5000  # marks; beyond that, the kernel's memory matters more

Grams = Mapping[str, scipy.sparse.csr_array]  # for each kind of n-gram, a row for each answer


@dataclass(frozen=True, eq=False)
class Kernel(Regression):
    kind = "kernel"

    weights: dict[str, float]  # of the kernels; a later release may choose others
    gram_ids: NDArray[np.integer]  # the n-gram hashes that the marked answers hold
    gram_rarities: Floats
    gram_weights: dict[str, Floats]
    profiles: dict[str, Floats]
    coefficients: Floats
    # Both are for essays: see `scoring.reading.hand` and `kernels.fullness`.
    wavering: dict[str, Floats] = field(default_factory=dict)
    fullness_slope: float = 0.0

    def predict(self, answers: Sequence[Analysis]) -> Floats:
        profiles, marked = Profiles.of(answers, self.wavering), Profiles.stored(self.profiles)
        priors = profiles.priors + self.fullness_slope * kernels.fullness(profiles, marked)
        shares = priors[:, None] + _smooth(profiles, marked, self.weights) @ self.coefficients
        for name, rows in kernels.gram_rows(answers, self._rarities):
            if name in self.gram_weights:
                shares += rows[:, self.gram_ids] @ self.gram_weights[name]
        return shares

    def estimate(self, answers: Sequence[Analysis]) -> list[Estimates]:
        return list(map(self._checked, answers, super().estimate(answers)))

    def held_out_totals(self, question: Question, by_scale: Sequence[Cutoffs]) -> Floats:
        ceilings = Profiles.stored(self.profiles).ceilings
        highest = [total_at(question.scales, share) for share in ceilings]
        return np.minimum(super().held_out_totals(question, by_scale), highest)

    def _checked(self, answer: Analysis, estimates: Estimates) -> Estimates:
        """No marks credit an idea that is surely contradicted, and few marks make nothing sure."""
        scales = answer.question.scales
        raw_scores = [
            min(estimate.raw_score, answer.reading.ceiling * scale.max_score)
            for scale, estimate in zip(scales, estimates, strict=True)
        ]
        scores = rounded_together(scales, raw_scores)
        trust = len(self.marks) / (len(self.marks) + MARKS_WORTH_THE_RUBRIC)
        checked = []
        for scale, estimate, score, raw in zip(scales, estimates, scores, raw_scores, strict=True):
            by_rubric = rubric_chances(answer, scale)
            chances = trust * np.array(estimate.probabilities) + (1 - trust) * by_rubric
            margin = estimate.margin if raw == estimate.raw_score else None
            checked.append(Estimate.of(scale, score, raw, chances, margin))
        return tuple(checked)

    @functools.cached_property
    def _rarities(self) -> Floats:
        rarities = np.full(HASHES, 1 + np.log(1 + len(self.marks)), dtype=np.float32)
        rarities[self.gram_ids] = self.gram_rarities
        return rarities


class KernelRidge(Implementation):
    learns: ClassVar[type[Learned]] = Kernel

    def fit(self, encoder: str, answers: Sequence[Analysis], marks: Floats) -> Kernel:
        kind, count = statistics.mode(answer.question.kind for answer in answers), len(answers)
        weights = weights_for(calibration.KERNELS[kind], count)
        wavering = hand.wavering_of([answer.writing for answer in answers])
        profiles, rarities = Profiles.of(answers, wavering), kernels.rarity(answers)
        grams = {
            name: rows for name, rows in kernels.gram_rows(answers, rarities) if weights.get(name)
        }
        priors, slope = profiles.priors, 0.0
        if kind == "essay":
            # Where the rubric explains the marks, it leaves nothing for the length to explain.
            unexplained = float((marks.mean(axis=1) - priors).std())
            slope = calibration.FULLNESS_SLOPE * unexplained * _say_of(count)
            priors = priors + slope * kernels.fullness(profiles, profiles)
            weights = _chosen_by(marks.mean(axis=1) - priors, profiles, grams, weights)
        fields = common_fields(encoder, answers, marks)
        kernel = _matrix(profiles, grams, weights)
        coefficients, held_out = solve(kernel, priors, marks, fields["keys"])
        gram_ids = np.flatnonzero(
            sum(np.bincount(g.indices, minlength=HASHES) for g in grams.values())
        )
        return Kernel(
            **fields,
            held_out=held_out,
            weights=weights,
            gram_ids=gram_ids.astype(np.int32),
            gram_rarities=rarities[gram_ids],
            gram_weights={
                name: (weights[name] * (rows.T @ coefficients)[gram_ids]).astype(np.float32)
                for name, rows in grams.items()
            },
            profiles=vars(profiles),
            coefficients=coefficients,
            wavering=wavering,
            fullness_slope=slope,
        )


def weights_for(weights: Mapping[str, float], count: int) -> dict[str, float]:
    say = _say_of(count)
    return {name: w * say if name in kernels.SLOPES else w for name, w in weights.items()}


def _say_of(count: int) -> float:
    """A slope moves every answer's score, so it gets its full weight only from many marks."""
    return count / (count + MARKS_FOR_A_SLOPE)


def _chosen_by(
    departures: Floats, profiles: Profiles, grams: Grams, always: Mapping[str, float]
) -> dict[str, float]:
    latest = slice(-essay_weights.MAX_MARKS, None)
    latest_grams = {name: rows[latest] for name, rows in grams.items()}
    kernel_of = functools.partial(_matrix, profiles[latest], latest_grams)
    return essay_weights.chosen(kernel_of, departures[latest], always)


def _matrix(profiles: Profiles, grams: Grams, weights: Mapping[str, float]) -> Floats:
    """The weighted sum of the kernels between all the marked answers."""
    count = len(profiles.priors)
    kernel = np.empty((count, count), float if count <= DOUBLE_PRECISION_UP_TO else np.float32)
    for start in range(0, count, kernels.BLOCK):
        part = slice(start, start + kernels.BLOCK)
        kernel[part] = _smooth(profiles[part], profiles, weights)
    for name, rows in grams.items():
        if name in weights:
            kernels.add_products(kernel, rows, weights[name])
    return kernel


def solve(
    kernel: Floats, priors: Floats, marks: Floats, keys: NDArray[np.integer]
) -> tuple[Floats, Floats]:
    """The coefficients, and what the other marks predict for each. The kernel is overwritten."""
    kernel[np.diag_indices_from(kernel)] += RIDGE + CAUTION / len(kernel)
    # The transpose is the same matrix in LAPACK's own order, which saves a copy.
    factor = scipy.linalg.cholesky(kernel.T, lower=True, overwrite_a=True, check_finite=False)
    departures = (marks - priors[:, None]).astype(kernel.dtype)
    coefficients = scipy.linalg.cho_solve((factor, True), departures, check_finite=False)
    (invert,) = scipy.linalg.get_lapack_funcs(["trtri"], [factor])
    inverse, _ = invert(factor, lower=True, overwrite_c=True)
    # Leave-one-out in closed form: Rasmussen and Williams 2006, equation 5.12.
    held_out = marks - coefficients / np.einsum("ij,ij->j", inverse, inverse)[:, None]
    # Copies of one answer are left out together, or each would give away the others' mark.
    distinct, counts = np.unique(keys, return_counts=True)
    for key in distinct[counts > 1]:
        rows = keys == key
        block = inverse[:, rows].astype(float)
        held_out[rows] = marks[rows] - np.linalg.solve(block.T @ block, coefficients[rows])
    return coefficients.astype(float), held_out


def _smooth(rows: Profiles, marked: Profiles, weights: Mapping[str, float]) -> Floats:
    used = [name for name in kernels.SMOOTH if weights.get(name)]
    return sum(weights[name] * kernels.smooth(name, rows, marked) for name in used)  # type: ignore[return-value]
