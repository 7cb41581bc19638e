"""Turns a predicted share of the top score into a score and a confidence."""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr

from scoring.scale import Scale
from scoring.vectors import Floats

# On a fine scale, a teacher within this share of the top score counts as agreeing.
AGREEMENT = 0.1


@dataclass(frozen=True)
class Cutoffs:
    scale: Scale
    cuts: Floats  # the predictions at which each next level begins, ascending
    error: float  # of a prediction

    @classmethod
    def even(cls, scale: Scale, error: float) -> "Cutoffs":
        return cls(scale, _borders(scale), error)

    @classmethod
    def fitted(
        cls, scale: Scale, error: float, held_out: Floats, marks: Floats, trust: float
    ) -> "Cutoffs":
        """Cuts that give each level as often as the teacher does.

        Regression pulls predictions towards the mean, so even cuts would rarely give the top
        and bottom scores.
        """
        even = _borders(scale)
        # A mark on a border, such as the mean of two markers, counts half for each side.
        below = np.mean(np.sign(np.round(even[:, None] - marks, 9)) + 1, axis=1) / 2
        cuts = np.quantile(held_out, below)
        cuts = np.where(below == 0, np.minimum(cuts, even), cuts)
        cuts = np.where(below == 1, np.maximum(cuts, even), cuts)
        return cls(scale, trust * cuts + (1 - trust) * even, error)

    def raw_score(self, prediction: float) -> float:
        """The continuous estimate, stretched so that it rounds to the level it falls in."""
        predictions, shares = self._knots()
        return float(np.interp(prediction, predictions, shares)) * self.scale.max_score

    def confidence(self, prediction: float) -> float:
        """The chance that a normal error around the prediction stays within agreement."""
        predictions, shares = self._knots()
        share = self.scale.snap(self.raw_score(prediction)) / self.scale.max_score
        reach = max(shares[1], AGREEMENT)
        low, high = np.interp([share - reach, share + reach], shares, predictions, -np.inf, np.inf)
        return float(ndtr((high - prediction) / self.error) - ndtr((low - prediction) / self.error))

    def _knots(self) -> tuple[Floats, Floats]:
        borders = _borders(self.scale)
        lowest, highest = min(0, self.cuts[0] - borders[0]), max(1, self.cuts[-1] + borders[0])
        return np.r_[lowest, self.cuts, highest], np.r_[0, borders, 1]


def _borders(scale: Scale) -> Floats:
    return (np.array(scale.levels[:-1]) + scale.step / 2) / scale.max_score
