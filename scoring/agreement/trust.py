"""Decides from blind marks whether a grader can be trusted. It may be asked after every mark."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike

from scoring import metrics
from scoring.metrics import Figure

MIN_QWK = 0.70
MAX_DIFFERENCE = 0.15
MAX_BELOW_TEACHERS = 0.10
MIN_MARKS, PATIENCE, MAX_MARKS = 20, 60, 120
MIN_DOUBLE_MARKS = 15
# Every look is another chance to be wrong. So the share that the interval leaves out below is
# spent by the count of marks: little while there are few, and most when a decision is due.
# `python -m benchmarks review` measures the error rates that follow.
LOWER_TAIL = ((MIN_MARKS, 40, PATIENCE, PATIENCE + 4), (0.005, 0.02, 0.13, 0.015))
UPPER_TAIL = 0.05
DOUBT = 1.5  # marks given by chance, which the interval counts beside the real ones
DRAWS = 600


class Trust(StrEnum):
    UNDECIDED = "undecided"
    TRUSTED = "trusted"
    NOT_TRUSTED = "not_trusted"


@dataclass(frozen=True)
class Judgement:
    trust: Trust
    count: int
    more: int = 0  # about how many marks it will take, while undecided
    qwk: Figure = Figure(None)  # noqa: RUF009
    difference: float | None = None
    teachers: float | None = None  # the QWK of two teachers on the same answers
    reason: str = ""


def judge(
    ours: ArrayLike,
    theirs: ArrayLike,
    double: Sequence[tuple[float, float]] = (),
    *,
    left: int = MAX_MARKS,
) -> Judgement:
    """`left` says how many more answers there are to mark."""
    a, b = np.asarray(ours, float), np.asarray(theirs, float)
    count, room = len(a), min(MAX_MARKS - len(a), left)
    if count < MIN_MARKS or math.isnan(kappa := metrics.qwk(a, b)):
        if room > 0:
            return Judgement(Trust.UNDECIDED, count, min(max(MIN_MARKS - count, 10), room))
        reason = "There were too few marks, or all were alike."
        return Judgement(Trust.NOT_TRUSTED, count, reason=reason)
    low, high = _interval(a, b)
    difference = float(np.nan_to_num(metrics.standardised_difference(a, b), nan=9))
    teachers = metrics.qwk(*np.transpose(double)) if len(double) >= MIN_DOUBLE_MARKS else math.nan
    fault = ""
    if abs(difference) > MAX_DIFFERENCE:
        fault = f"It is too {'lenient' if difference > 0 else 'strict'}."
    elif kappa < teachers - MAX_BELOW_TEACHERS:
        fault = "Two teachers agree with each other much better than it does with them."

    def said(trust: Trust, reason: str = "", more: int = 0) -> Judgement:
        figure = Figure(kappa, min(low, kappa), max(high, kappa))
        between = None if math.isnan(teachers) else teachers
        return Judgement(trust, count, more, figure, difference, between, reason)

    if low >= MIN_QWK and not fault:
        return said(Trust.TRUSTED)
    if max(high, kappa) < MIN_QWK:
        return said(Trust.NOT_TRUSTED, "It agrees too little with the teachers.")
    if fault and (count >= PATIENCE or room <= 0):
        return said(Trust.NOT_TRUSTED, fault)
    if room <= 0:
        return said(Trust.NOT_TRUSTED, "Its agreement is too near the threshold to tell.")
    # An interval narrows with the root of the count.
    reach = kappa - low if kappa > MIN_QWK else high - kappa
    needed = count * (reach / max(abs(kappa - MIN_QWK), 0.01)) ** 2 - count
    return said(Trust.UNDECIDED, more=min(5 * math.ceil(max(needed, 1) / 5), room))


def _interval(ours: np.ndarray, theirs: np.ndarray) -> tuple[float, float]:
    """A Bayesian bootstrap, whose prior is a grader that guesses.

    A plain one would call twenty agreements, eighteen of them on zero, a certainty.
    """
    pairs, counts = np.unique(np.column_stack([ours, theirs]), axis=0, return_counts=True)
    levels = np.linspace(pairs.min(), pairs.max(), min(len(np.unique(pairs)), 5))
    guesses = np.array([(score, mark) for score in levels for mark in levels])
    a, b = np.concatenate([pairs, guesses]).T
    shapes = np.concatenate([counts, np.full(len(guesses), DOUBT / len(guesses))])
    weights = np.random.default_rng(0).dirichlet(shapes, DRAWS)
    by_chance = weights @ (a**2 + b**2) - 2 * (weights @ a) * (weights @ b)
    kappas = 1 - weights @ (a - b) ** 2 / np.maximum(by_chance, 1e-12)
    low, high = np.quantile(kappas, [np.interp(len(ours), *LOWER_TAIL), 1 - UPPER_TAIL])
    return float(low), float(high)
