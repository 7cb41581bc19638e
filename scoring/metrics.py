"""Agreement between two sets of scores. A measure that is undefined is NaN."""

import math
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import scipy  # `scipy.stats` takes seconds to load, and this way does so only when it is used
from numpy.typing import ArrayLike

from scoring.scale import Scale

RESAMPLES = 300
MIN_FOR_AN_INTERVAL = 10


def qwk(ours: ArrayLike, theirs: ArrayLike) -> float:
    """Quadratic weighted kappa, in the form that also takes marks between steps."""
    a, b = np.asarray(ours, float), np.asarray(theirs, float)
    by_chance = a.var() + b.var() + (a.mean() - b.mean()) ** 2
    return 1 - _ratio(np.mean((a - b) ** 2), by_chance)


def pearson(ours: ArrayLike, theirs: ArrayLike) -> float:
    a, b = np.asarray(ours, float), np.asarray(theirs, float)
    return _ratio(np.mean((a - a.mean()) * (b - b.mean())), a.std() * b.std())


def standardised_difference(ours: ArrayLike, theirs: ArrayLike) -> float:
    """How much more lenient we are, in pooled standard deviations."""
    a, b = np.asarray(ours, float), np.asarray(theirs, float)
    return _ratio(a.mean() - b.mean(), math.sqrt((a.var() + b.var()) / 2))


def within(ours: ArrayLike, theirs: ArrayLike, reach: float) -> float:
    return float(np.mean(np.abs(np.subtract(ours, theirs)) <= reach + 1e-9))


@dataclass(frozen=True)
class Figure:
    """A measure with its 95% interval. What cannot be known is None."""

    value: float | None
    low: float | None = None
    high: float | None = None


def agreement(ours: ArrayLike, theirs: ArrayLike, step: float) -> dict[str, Figure]:
    a, b = np.asarray(ours, float), np.asarray(theirs, float)

    def resampled(measure: Callable[[ArrayLike, ArrayLike], float]) -> Figure:
        if math.isnan(value := measure(a, b)):
            return Figure(None)
        if len(a) < MIN_FOR_AN_INTERVAL:
            return Figure(value)
        # A resample whose scores are all alike has no measure, and is left out below.
        with warnings.catch_warnings(action="ignore", category=scipy.stats.DegenerateDataWarning):
            draws = scipy.stats.bootstrap(
                (a, b), measure, n_resamples=RESAMPLES, paired=True, method="percentile", rng=0
            ).bootstrap_distribution
        spread = np.nanquantile([value, *draws], [0.025, 0.975])
        return Figure(value, *spread.tolist())

    return {
        "qwk": resampled(qwk),
        "exact": wilson(within(a, b, step / 2), len(a)),
        "adjacent": wilson(within(a, b, step), len(a)),
        "pearson": resampled(pearson),
        "difference": resampled(standardised_difference),
    }


def mean(values: Sequence[float]) -> Figure:
    if len(values) < MIN_FOR_AN_INTERVAL:
        return Figure(float(np.mean(values)) if values else None)
    middle, reach = (
        float(np.mean(values)),
        1.96 * float(np.std(values, ddof=1)) / len(values) ** 0.5,
    )
    return Figure(middle, middle - reach, middle + reach)


def confusion(
    ours: Sequence[float], theirs: Sequence[float], scale: Scale
) -> tuple[list[float], list[list[int]]]:
    """The level at which each band starts, and a row of counts for each of their bands."""
    starts = scale.bands
    counts = np.zeros((len(starts), len(starts)), dtype=int)
    rows, columns = (
        np.searchsorted(starts, [scale.snap(score) for score in side], "right") - 1
        for side in (theirs, ours)
    )
    np.add.at(counts, (rows, columns), 1)
    return list(starts), counts.tolist()


def _ratio(top: float, bottom: float) -> float:
    return float(top / bottom) if bottom > 1e-12 else math.nan


def wilson(share: float, count: int) -> Figure:
    """Resampling would call ten agreements out of ten a certainty."""
    interval = scipy.stats.binomtest(round(share * count), count).proportion_ci(method="wilson")
    return Figure(share, float(interval.low), float(interval.high))
