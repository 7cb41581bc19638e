"""Turns a predicted share of the top score into a score, with a probability for each level."""

from dataclasses import dataclass, field

import numpy as np
from scipy.special import ndtr

from scoring import calibration
from scoring.scale import Scale
from scoring.vectors import Floats

# On a fine scale, a teacher within this share of the top score counts as agreeing.
AGREEMENT = 0.1
# With this many marks, what they say of cutoffs and errors weighs as much as the calibration.
HALF_TRUST = 4


@dataclass(frozen=True)
class Estimate:
    score: float
    raw_score: float
    probabilities: tuple[float, ...]  # that a teacher gives each of the scale's levels
    confidence: float

    @classmethod
    def of(cls, scale: Scale, score: float, raw_score: float, chances: Floats) -> "Estimate":
        near = np.abs(np.array(scale.levels) - score) <= AGREEMENT * scale.max_score + 1e-9
        return cls(score, raw_score, tuple(chances.tolist()), min(float(chances[near].sum()), 1.0))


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
    def fitted(cls, scale: Scale, held_out: Floats, marks: Floats) -> "Cutoffs":
        """Cuts that give each level as often as the teacher does.

        Regression pulls predictions towards the mean, so even cuts would rarely give the top
        and bottom scores.
        """
        even, trust = borders(scale), len(marks) / (len(marks) + HALF_TRUST)
        # A mark on a border, such as the mean of two markers, counts half for each side.
        below = np.mean(np.sign(np.round(even[:, None] - marks, 9)) + 1, axis=1) / 2
        cuts = np.quantile(held_out, below)
        cuts = np.where(below == 0, np.minimum(cuts, even), cuts)
        cuts = np.where(below == 1, np.maximum(cuts, even), cuts)
        seen = np.mean((np.clip(held_out, 0, 1) - marks) ** 2)
        error = np.sqrt(trust * seen + (1 - trust) * calibration.ERROR**2)
        return cls(scale, trust * cuts + (1 - trust) * even, error, held_out, marks)

    def score(self, prediction: float) -> float:
        return self.scale.snap(self._raw_score(prediction))

    def estimate(self, prediction: float) -> Estimate:
        raw_score = self._raw_score(prediction)
        return Estimate.of(
            self.scale, self.scale.snap(raw_score), raw_score, self._chances(prediction)
        )

    def _raw_score(self, prediction: float) -> float:
        """The continuous estimate, stretched so that it rounds to the level it falls in."""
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
        # Silverman's bandwidth, with a floor for predictions that are all the same.
        width = max(0.9 * self.held_out.std() * len(self.marks) ** -0.2, 0.02)
        weights = np.exp(-0.5 * ((self.held_out - prediction) / width) ** 2)
        counts = np.bincount(np.searchsorted(limits, self.marks, "right"), weights, len(prior))
        return (counts + HALF_TRUST * prior) / (counts.sum() + HALF_TRUST)


def borders(scale: Scale) -> Floats:
    return (np.arange(round(scale.max_score / scale.step)) + 0.5) * scale.step / scale.max_score
