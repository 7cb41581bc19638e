"""The marks that a question or a trait allows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from scoring.errors import InputError

MAX_BANDS = 11
# On a fine scale, a teacher within this share of the top score counts as agreeing.
AGREEMENT = 0.1
SHOWN_PRECISION = 1e-4  # of `format_score`, so that a mark can be typed as it is shown


def format_score(value: float) -> str:
    """Write a score as a teacher would: `3`, `2.5`, `0.125`."""
    return f"{value:.4f}".rstrip("0").rstrip(".")


@dataclass(frozen=True)
class Scale:
    """Zero to `max_score` in multiples of `step`."""

    max_score: float
    step: float

    @cached_property
    def levels(self) -> tuple[float, ...]:
        return tuple(round(n * self.step, 6) for n in range(round(self.max_score / self.step) + 1))

    @property
    def bands(self) -> tuple[float, ...]:
        """The level at which each row of a table or chart starts."""
        return self.levels[:: math.ceil(len(self.levels) / MAX_BANDS)]

    @property
    def tolerance(self) -> float:
        """How far a grade may be from a mark and not be far off: a step, or more on a fine scale.

        Where an answer is only right or wrong, a step is the whole way, and so none is allowed.
        """
        steps = max(1, math.floor(AGREEMENT * self.max_score / self.step + 1e-9))
        return 0 if len(self.levels) <= 2 else round(steps * self.step, 6)

    def is_far_off(self, score: float, mark: float) -> bool:
        return abs(score - mark) > self.tolerance + SHOWN_PRECISION

    def snap(self, estimate: float) -> float:
        """The nearest allowed mark; halves round up."""
        steps = math.floor(min(max(estimate, 0), self.max_score) / self.step + 0.5)
        return min(round(steps * self.step, 6), self.max_score)

    def check(self, mark: float, name: str = "score") -> None:
        """Refuse a mark off the scale. One between steps is fine: it may be an average."""
        if not 0 <= mark <= self.max_score:
            top = format_score(self.max_score)
            raise InputError(f"{name} {mark:g} is outside the scale, which runs from 0 to {top}")

    def check_level(self, mark: float, name: str = "score") -> None:
        """Refuse a mark between steps too. From one teacher, it is a slip."""
        self.check(mark, name)
        if abs(mark - self.snap(mark)) > SHOWN_PRECISION:
            step = format_score(self.step)
            raise InputError(f"{name} {mark:g} is not on the scale, which has steps of {step}")


def rounded_together(scales: Sequence[Scale], raw_scores: Sequence[float]) -> list[float]:
    """Each score goes to the level below or above it, so that the total stays near theirs.

    An essay's traits rise and fall together, so their rounding errors would otherwise add up. Only
    scales with one step make up for each other, or a better essay could get a lower total.
    """
    scores = [scale.snap(raw) for scale, raw in zip(scales, raw_scores, strict=True)]
    for step in {scale.step for scale in scales}:
        lost = {
            place: (raw_scores[place] - scores[place]) / step
            for place, scale in enumerate(scales)
            if scale.step == step
        }
        missing = math.floor(sum(lost.values()) + 0.5 + 1e-9)
        direction = 1 if missing > 0 else -1
        # Rounded, so that the traits' order parts equal ones, and not the noise of arithmetic.
        nearest_first = sorted(lost, key=lambda place: round(-direction * lost[place], 3))
        for place in nearest_first[: abs(missing)]:
            scores[place] = scales[place].snap(scores[place] + direction * step)
    return scores


def total_at(scales: Sequence[Scale], share: float) -> float:
    """The total score of an answer that earns this share on every scale."""
    return sum(rounded_together(scales, [share * scale.max_score for scale in scales]))
