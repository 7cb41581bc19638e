"""The score that the rubric alone gives, with the chance that a teacher gives each level."""

import numpy as np
from scipy.special import expit, logit

from scoring import calibration
from scoring.methods.cutoffs import Estimate, borders
from scoring.reading import points
from scoring.reading.analysis import Analysis
from scoring.scale import Scale
from scoring.vectors import Floats

SUREST = 0.02  # the nearest that a share is taken to be to nothing or to all


def by_rubric(answer: Analysis) -> tuple[Estimate, ...]:
    """Each trait is rounded apart: the rubric gives no reason to put one above another."""
    estimates = []
    for scale in answer.question.scales:
        raw_score = answer.reading.share * scale.max_score
        estimates.append(
            Estimate.of(scale, scale.snap(raw_score), raw_score, rubric_chances(answer, scale))
        )
    return tuple(estimates)


def rubric_chances(answer: Analysis, scale: Scale) -> Floats:
    question, reading = answer.question, answer.reading
    if not question.rubric_ideas:
        return np.full(len(scale.levels), 1 / len(scale.levels))
    spread = around(scale, reading.share, calibration.MARK_SLOPE, calibration.MARK_CUTS)
    if question.traits or not question.ideas:
        return spread
    counted = np.zeros(len(scale.levels))
    outcomes = points.outcomes(
        question,
        [idea.strength for idea in reading.ideas],
        [wrong.strength for wrong in reading.misconceptions],
    )
    for total, chance in outcomes.items():
        counted[round(scale.snap(total) / scale.step)] += chance
    return (1 - calibration.BEYOND_IDEAS) * counted + calibration.BEYOND_IDEAS * spread


def around(scale: Scale, share: float, slope: float, cuts: tuple[float, float]) -> Floats:
    """An ordinal logistic model of a teacher's mark, given the rubric's share.

    `cuts` are the log odds at which marks rise above nothing, and at which they reach the top.
    """
    rising = np.interp(borders(scale), [0, 1], cuts)
    below = expit(rising - slope * logit(np.clip(share, SUREST, 1 - SUREST)))
    return np.diff([0, *below, 1])
