"""Which machine grades are sure, and what random checks say of how often those are far off.

The grader's own chances pick the sure grades, and the checks alone give the bound. So the bound
holds however wrong those chances are. It is a confidence sequence: it holds whenever the teacher
looks, and wherever they stop checking.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy.special import logsumexp, xlogy

CONFIDENT = 0.8  # a grade is sure from here on, and may be released automatically
# So is one that is likely to be right, with at most this chance of being far off. Both numbers were
# chosen on the training answers of ASAP-SAS.
SURE_CONFIDENCE, SURE_FAR_OFF_CHANCE = 0.55, 0.05
CERTAINTY = 0.9
# A question is never vouched for by others alone: its rubric may be the poor one.
MIN_OWN_CHECKS = 5
EARLIER_CHECKS = 200  # the newest; beyond that, they would drown this question's own

_RATES = np.linspace(0, 1, 1001)[1:-1]
# The evidence against a rate is a mean of likelihood ratios, for true rates of these parts of it.
_PARTS = np.array([0, 0.25, 0.5])[:, None]


def is_sure(confidence: float | None, far_off_chance: float | None) -> bool:
    confidence = confidence or 0
    is_close = far_off_chance is not None and far_off_chance <= SURE_FAR_OFF_CHANCE
    return confidence >= CONFIDENT or (is_close and confidence >= SURE_CONFIDENCE)


@dataclass(frozen=True)
class Checks:
    """Sure grades that a teacher marked, and did not choose to mark."""

    count: int = 0
    far_off: int = 0

    @classmethod
    def of(cls, were_far_off: Iterable[bool]) -> "Checks":
        outcomes = list(were_far_off)
        return cls(len(outcomes), sum(outcomes))

    def __add__(self, other: "Checks") -> "Checks":
        return Checks(self.count + other.count, self.far_off + other.far_off)

    @property
    def highest_rate(self) -> float:
        """The highest share of far-off grades that the checks have not ruled out."""
        ruled_out = self._evidence_against(_RATES) >= -math.log(1 - CERTAINTY)
        return round(float(_RATES[ruled_out].min(initial=1)), 3)

    def more_to_show(self, limit: float) -> int:
        """How many more it takes to rule out `limit`, if none of them is far off."""
        counts = self.count + np.arange(math.ceil(20 * (self.far_off + 1) / limit))
        enough = self._evidence_against(limit, counts) >= -math.log(1 - CERTAINTY)
        return int(enough.argmax())

    def _evidence_against(
        self, rate: float | np.ndarray, count: np.ndarray | None = None
    ) -> np.ndarray:
        right = (self.count if count is None else count) - self.far_off
        ratios = xlogy(self.far_off, _PARTS) + right * np.log((1 - _PARTS * rate) / (1 - rate))
        return np.asarray(logsumexp(ratios, axis=0) - math.log(len(_PARTS)))


@dataclass(frozen=True)
class Bound:
    """Whether at most `limit` of a question's sure grades are far off."""

    limit: float
    own: Checks
    earlier: Checks  # of the course's other questions, which are taken to be graded as well

    @property
    def is_contradicted(self) -> bool:
        """More of its own checks were far off than the limit allows."""
        return self.own.far_off > self.limit * self.own.count

    @property
    def rests_on_earlier(self) -> bool:
        if self.is_contradicted or self.own.highest_rate <= self.limit:
            return False
        return (self.own + self.earlier).highest_rate < self.own.highest_rate

    @property
    def checks(self) -> Checks:
        return self.own + self.earlier if self.rests_on_earlier else self.own

    @property
    def holds(self) -> bool:
        return self.more_checks == 0

    @property
    def more_checks(self) -> int:
        """How many more of its own it takes, if none of them is far off."""
        own_needed = max(MIN_OWN_CHECKS, math.ceil(round(self.own.far_off / self.limit, 6)))
        with_earlier = (self.own + self.earlier).more_to_show(self.limit)
        return min(
            self.own.more_to_show(self.limit), max(with_earlier, own_needed - self.own.count)
        )

    def is_within_reach(self, sure_count: int) -> bool:
        """Whether checking would still leave some of so many sure grades to release."""
        return 0 < self.more_checks < sure_count
