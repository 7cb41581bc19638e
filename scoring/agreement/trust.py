"""Decides from blind marks whether a grader can be trusted. It may be asked after every mark.

The test is a bet. Each mark pays out how much better the grader did than one whose QWK is just at
the threshold. If it is really no better, the bet is fair at best, and by Ville's inequality the
stake ever grows k times with a chance of at most 1 in k. So it does not matter how often the gate
is asked, or when the teacher stops.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from scoring import metrics
from scoring.metrics import Figure
from scoring.scale import Scale
from scoring.vectors import Floats

MIN_QWK = 0.70
MAX_DIFFERENCE = 0.15
MAX_BELOW_TEACHERS = 0.10
MIN_MARKS, PATIENCE, MAX_MARKS = 20, 60, 120
MIN_DOUBLE_MARKS = 15
# The most that a grader right at the threshold is wrongly trusted, and wrongly found too poor. With
# less of the first, 60 marks could not confirm a good one. `python -m benchmarks review` has rates.
FALSE_TRUST, FALSE_DISTRUST = 0.25, 0.05
# On a long scale, one error counts as at most so many steps or standard deviations, whichever is
# more. Otherwise the mere chance of a zero for a perfect essay would take hundreds of marks to rule
# out.
LARGEST_ERROR = 3

# The rest sizes the bets. It decides how soon a verdict comes, and cannot break the guarantee.
GOOD_LEAD = 0.10  # in QWK: bets are as large as a grader with this lead needs to win by `PATIENCE`
SHORTEST_RUN = 8  # marks, over which what is still missing is spread after that
OVERSHOOT = 0.05  # bets aim this far past the goal, or they would only ever come close to it
MOST_AT_STAKE, LARGEST_BET = 0.95, 0.5
STAKES_AGAINST = (0.1, 0.25, 0.5)


class Trust(StrEnum):
    UNDECIDED = "undecided"
    TRUSTED = "trusted"
    NOT_TRUSTED = "not_trusted"


class Decision(NamedTuple):
    trust: Trust
    reason: str = ""


@dataclass(frozen=True)
class Judgement:
    trust: Trust
    count: int
    more: int = 0  # about how many marks it will take, while undecided
    qwk: Figure = Figure(None)  # noqa: RUF009
    difference: float | None = None
    teachers: float | None = None  # the QWK of two teachers on the same answers
    reason: str = ""


@dataclass(frozen=True)
class Sample:
    """The machine's scores and the blind marks, in the order in which the answers were drawn."""

    ours: Floats
    theirs: Floats
    scale: Scale
    class_mean: float  # this and the next are of the machine's scores for the whole class
    class_variance: float

    @classmethod
    def of(cls, ours: ArrayLike, theirs: ArrayLike, scale: Scale, rest: ArrayLike) -> "Sample":
        """`rest` has the machine's scores for the answers that have no blind mark yet."""
        scores, marks = np.asarray(ours, float), np.asarray(theirs, float)
        whole = np.concatenate([scores, np.asarray(rest, float)])
        mean, variance = (whole.mean(), whole.var()) if len(whole) else (0, 0)
        return cls(scores, marks, scale, float(mean), float(variance))

    def evidence_above(self, threshold: float) -> float:
        """The logarithm of what a bet that the QWK is above the threshold has come to."""
        top, unit = self.scale.max_score, max(2 * self.class_variance, 1e-12)
        nearest_end = min(self.class_mean, top - self.class_mean) if self._cap == top else 0
        worst_loss = self._cap**2 - (1 - threshold) * (nearest_end**2 + self.class_variance)
        largest = min(MOST_AT_STAKE / max(worst_loss, 1e-12), LARGEST_BET / unit)
        goal, won = OVERSHOOT - math.log(FALSE_TRUST), 0.0
        for count, payout in enumerate(self._payouts(threshold).tolist()):
            marks_left = max(PATIENCE - count, SHORTEST_RUN)
            needed = max(goal - won, 0) / (marks_left * GOOD_LEAD * unit)
            won += math.log1p(min(needed, largest) * payout)
        return won

    def evidence_below(self, threshold: float) -> float:
        """The same for the opposite bet, spread evenly over a few sizes."""
        farthest_end = max(self.class_mean, self.scale.max_score - self.class_mean)
        worst_loss = max((1 - threshold) * (farthest_end**2 + self.class_variance), 1e-12)
        won = np.log1p(-np.outer(STAKES_AGAINST, self._payouts(threshold)) / worst_loss).sum(axis=1)
        return float(np.logaddexp.reduce(won)) - math.log(len(won))

    def is_above(self, threshold: float) -> bool:
        return self.evidence_above(threshold) >= -math.log(FALSE_TRUST)

    def is_below(self, threshold: float) -> bool:
        return self.evidence_below(threshold) >= -math.log(FALSE_DISTRUST)

    @property
    def _cap(self) -> float:
        largest = LARGEST_ERROR * max(self.scale.step, math.sqrt(self.class_variance))
        return min(largest, self.scale.max_score)

    def _payouts(self, threshold: float) -> Floats:
        """Their mean is above zero just if the QWK is above the threshold.

        QWK is one less the ratio of the squared error to that of another student's score.
        """
        by_chance = (self.theirs - self.class_mean) ** 2 + self.class_variance
        return (1 - threshold) * by_chance - np.minimum(
            abs(self.ours - self.theirs), self._cap
        ) ** 2


def decide(sample: Sample, teachers: float = math.nan, *, left: int = MAX_MARKS) -> Decision:
    """`teachers` is their QWK with each other. `left` says how many more answers can be marked."""
    count = len(sample.ours)
    is_last = min(MAX_MARKS - count, left) <= 0
    if count < MIN_MARKS or math.isnan(kappa := metrics.qwk(sample.ours, sample.theirs)):
        if is_last:
            return Decision(Trust.NOT_TRUSTED, "There were too few marks, or all were alike.")
        return Decision(Trust.UNDECIDED)
    fault, is_due = "", is_last or count >= PATIENCE
    if abs(difference := _difference(sample)) > MAX_DIFFERENCE:
        fault = f"It is too {'lenient' if difference > 0 else 'strict'}."
    elif kappa < teachers - MAX_BELOW_TEACHERS:
        fault = "Two teachers agree with each other much better than it does with them."
    if kappa >= MIN_QWK and not fault and sample.is_above(MIN_QWK):
        return Decision(Trust.TRUSTED)
    if kappa < MIN_QWK and (is_due or sample.is_below(MIN_QWK)):
        return Decision(Trust.NOT_TRUSTED, "It agrees too little with the teachers.")
    if fault and is_due:
        return Decision(Trust.NOT_TRUSTED, fault)
    if is_last:
        return Decision(Trust.NOT_TRUSTED, "The marks were too few to show that it agrees enough.")
    return Decision(Trust.UNDECIDED)


def judge(
    sample: Sample, double: Sequence[tuple[float, float]] = (), *, left: int = MAX_MARKS
) -> Judgement:
    """The decision with its figures. `double` has two teachers' marks of the same answers."""
    teachers = metrics.qwk(*np.transpose(double)) if len(double) >= MIN_DOUBLE_MARKS else math.nan
    trust, reason = decide(sample, teachers, left=left)
    count = len(sample.ours)
    room = min(MAX_MARKS - count, left) if trust == Trust.UNDECIDED else 0
    if count < MIN_MARKS or math.isnan(kappa := metrics.qwk(sample.ours, sample.theirs)):
        return Judgement(trust, count, min(max(MIN_MARKS - count, 10), room), reason=reason)
    low = _border(sample.is_above, inside=kappa, outside=min(kappa, 0))
    high = _border(sample.is_below, inside=kappa, outside=1)
    return Judgement(
        trust=trust,
        count=count,
        more=min(_marks_to_go(sample), room),
        qwk=Figure(kappa, low, high),
        difference=_difference(sample),
        teachers=None if math.isnan(teachers) else teachers,
        reason=reason,
    )


def _difference(sample: Sample) -> float:
    return float(np.nan_to_num(metrics.standardised_difference(sample.ours, sample.theirs), nan=9))


def _border(is_ruled_out: Callable[[float], bool], *, inside: float, outside: float) -> float:
    """Where, between these two values of the QWK, the marks begin to rule it out."""
    while abs(outside - inside) > 0.001:
        middle = (inside + outside) / 2
        inside, outside = (inside, middle) if is_ruled_out(middle) else (middle, outside)
    return outside


def _marks_to_go(sample: Sample) -> int:
    """If the bet that is further along goes on growing as it has."""
    progress = max(
        sample.evidence_above(MIN_QWK) / -math.log(FALSE_TRUST),
        sample.evidence_below(MIN_QWK) / -math.log(FALSE_DISTRUST),
        0.01,
    )
    return 5 * math.ceil(max(len(sample.ours) * (1 / progress - 1), 1) / 5)
