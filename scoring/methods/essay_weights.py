"""Lets a teacher's marks choose how much each optional kernel counts in essays.

One teacher marks the language alone, and another the content. In one pool the prompts are equally
hard, and in another they are not. A kernel that the marks do not bear out only adds noise.
"""

import itertools
from collections.abc import Callable, Mapping

import numpy as np
import scipy.linalg
from scipy.special import softmax

from scoring import calibration
from scoring.vectors import Floats

MAX_MARKS = 700  # the latest, which are enough to choose by

Weights = Mapping[str, float]


def chosen(
    kernel_of: Callable[[Weights], Floats], departures: Floats, always: Weights
) -> dict[str, float]:
    """`always`, and each option's weights times the chance that the marks call for it."""
    options = calibration.ESSAY_OPTIONS
    base, parts = kernel_of(always), np.array([kernel_of(option.weights) for option in options])
    choices = np.array(list(itertools.product((0, 1), repeat=len(options))))
    evidence = [_evidence(base + np.tensordot(taken, parts, 1), departures) for taken in choices]
    chances = softmax(evidence + choices @ [option.log_odds for option in options]) @ choices
    weights = dict(always)
    for option, chance in zip(options, chances.tolist(), strict=True):
        for name, weight in option.weights.items():
            weights[name] = weights.get(name, 0) + chance * weight
    return weights


def _evidence(kernel: Floats, departures: Floats) -> float:
    """The log marginal likelihood of a Gaussian process, with the noise at its likeliest."""
    factor = scipy.linalg.cholesky(kernel + np.eye(len(kernel)), lower=True)
    misfit = (scipy.linalg.solve_triangular(factor, departures, lower=True) ** 2).sum()
    return float(-len(kernel) / 2 * np.log(misfit + 1e-9) - np.log(np.diag(factor)).sum())
