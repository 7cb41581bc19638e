"""Turns a predicted share of the top score into a score, with a probability for each level."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.special import ndtr, softmax

from scoring import calibration
from scoring.scale import AGREEMENT, Scale, rounded_together
from scoring.vectors import Floats

# With this many marks, what they say of cutoffs and errors weighs as much as the calibration.
HALF_TRUST = 4


@dataclass(frozen=True)
class Estimate:
    score: float
    raw_score: float
    probabilities: tuple[float, ...]  # that a teacher gives each of the scale's levels
    confidence: float
    margin: float  # from the nearest cutoff of this scale alone, as a share of the top score

    @classmethod
    def of(
        cls,
        scale: Scale,
        score: float,
        raw_score: float,
        chances: Floats,
        margin: float | None = None,
    ) -> "Estimate":
        """Unless a margin is given, the cutoffs are taken to lie midway between the levels."""
        near = np.abs(np.array(scale.levels) - score) <= AGREEMENT * scale.max_score + 1e-9
        confidence = min(float(chances[near].sum()), 1.0)
        if margin is None:
            margin = float(np.abs(borders(scale) - raw_score / scale.max_score).min())
        return cls(score, raw_score, tuple(chances.tolist()), confidence, margin)


def least_confidence(scale: Scale) -> float:
    """Below this, a score is too unsure to give. With many levels, none of them is likely."""
    middle = scale.snap(scale.max_score / 2)
    even = np.full(len(scale.levels), 1 / len(scale.levels))
    guess = Estimate.of(scale, middle, middle, even).confidence
    return min(calibration.HOLD_BELOW, calibration.HOLD_BELOW_A_GUESS * guess)


@dataclass(frozen=True)
class Cutoffs:
    scale: Scale
    cuts: Floats  # the predictions at which each next level begins, ascending
    error: float = calibration.ERROR  # of a prediction
    held_out: Floats = field(default_factory=lambda: np.zeros(0))
    marks: Floats = field(default_factory=lambda: np.zeros(0))

    @classmethod
    def even(cls, scale: Scale) -> "Cutoffs":
        return cls(scale, borders(scale))

    @classmethod
    def fitted(
        cls, scale: Scale, held_out: Floats, marks: Floats, in_class: Floats | None = None
    ) -> "Cutoffs":
        """Cuts that give each level as often as the teacher does.

        Regression pulls predictions towards the mean, so even cuts would rarely give the top
        and bottom scores. Marks that were chosen for their doubt are no fair sample of how often,
        so with the predictions `in_class`, each mark counts for those that are like its own.
        """
        even, trust = borders(scale), len(marks) / (len(marks) + HALF_TRUST)
        weights = None if in_class is None else _stood_for(held_out, in_class)
        # A mark on a border, such as the mean of two markers, counts half for each side.
        sides = (np.sign(np.round(even[:, None] - marks, 9)) + 1) / 2
        below = np.average(sides, axis=1, weights=weights).round(9)
        cuts = np.quantile(held_out if in_class is None else in_class, below)
        cuts = np.where(below == 0, np.minimum(cuts, even), cuts)
        cuts = np.where(below == 1, np.maximum(cuts, even), cuts)
        seen = np.average((np.clip(held_out, 0, 1) - marks) ** 2, weights=weights)
        error = np.sqrt(trust * seen + (1 - trust) * calibration.ERROR**2)
        return cls(scale, trust * cuts + (1 - trust) * even, error, held_out, marks)

    def estimate(self, prediction: float, score: float) -> Estimate:
        # The raw score is stretched unevenly, so only the prediction shows how near a cut it is.
        margin = float(np.abs(self.cuts - prediction).min())
        chances = self._chances(prediction)
        return Estimate.of(self.scale, score, self.raw_score(prediction), chances, margin)

    def raw_score(self, prediction: float) -> float:
        """The continuous estimate, stretched so that it is nearest to the level it falls in."""
        limits = borders(self.scale)
        lowest, highest = min(0, self.cuts[0] - limits[0]), max(1, self.cuts[-1] + limits[0])
        share = np.interp(prediction, [lowest, *self.cuts, highest], [0, *limits, 1])
        return float(share) * self.scale.max_score

    def _chances(self, prediction: float) -> Floats:
        """What the teacher gave to answers that were predicted alike, and else a normal error."""
        limits = borders(self.scale)
        prior = np.diff([0, *ndtr((limits - np.clip(prediction, 0, 1)) / self.error), 1])
        if not len(self.marks):
            return prior
        width = _bandwidth(self.held_out, len(self.marks))
        weights = np.exp(-0.5 * ((self.held_out - prediction) / width) ** 2)
        counts = np.bincount(np.searchsorted(limits, self.marks, "right"), weights, len(prior))
        return (counts + HALF_TRUST * prior) / (counts.sum() + HALF_TRUST)


def scores_of(by_scale: Sequence[Cutoffs], predictions: Floats) -> list[float]:
    """For one answer, with a prediction for each scale."""
    raw_scores = [c.raw_score(share) for c, share in zip(by_scale, predictions, strict=True)]
    return rounded_together([cutoffs.scale for cutoffs in by_scale], raw_scores)


def _stood_for(held_out: Floats, in_class: Floats) -> Floats:
    """How much of the class each mark stands for. Each prediction is shared among those near it."""
    distances = np.subtract.outer(in_class, held_out) / _bandwidth(in_class, len(held_out))
    return np.asarray(softmax(-0.5 * distances**2, axis=1).sum(axis=0))


def _bandwidth(predictions: Floats, mark_count: int) -> float:
    """Silverman's, with a floor for predictions that are all the same."""
    return max(0.9 * float(predictions.std()) * mark_count**-0.2, 0.02)


def borders(scale: Scale) -> Floats:
    return (np.arange(round(scale.max_score / scale.step)) + 0.5) * scale.step / scale.max_score
