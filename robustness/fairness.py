"""Measures of how a grader treats real answers, overall and in one group of them.

`scores` are the machine's and `marks` are the teachers', for the same answers. No score may have
been fitted to its own mark. `members` says which of the answers are in the group. The two
standardised measures follow RSMTool's manual, under "Evaluation Metrics".
"""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np
import scipy  # `scipy.stats` takes seconds to load, and this way does so only when it is used
from numpy.typing import ArrayLike

from scoring.metrics import Figure, wilson

MIN_GROUP = 10  # students
NO_SPREAD = 1e-9


def share_held(held: Sequence[bool]) -> Figure:
    return wilson(sum(held) / len(held), len(held)) if len(held) else Figure(None)


def bias(scores: ArrayLike, marks: ArrayLike) -> Figure:
    """By how many points the machine scores above the teachers, on average."""
    excess = np.asarray(scores, float) - np.asarray(marks, float)
    if len(excess) < 2:
        return Figure(float(excess[0]) if len(excess) else None)
    return _around(excess.mean(), excess.std(ddof=1) / math.sqrt(len(excess)), len(excess))


def standardised_mean_difference(
    scores: ArrayLike, marks: ArrayLike, members: ArrayLike | None = None
) -> Figure:
    """The group's bias, in standard deviations of all the marks: RSMTool's SMD."""
    ours, theirs = np.asarray(scores, float), np.asarray(marks, float)
    if (spread := _spread(theirs)) < NO_SPREAD:
        return Figure(None)
    inside = np.ones(len(theirs), bool) if members is None else np.asarray(members, bool)
    return bias(ours[inside] / spread, theirs[inside] / spread)


def difference_of_standardised_means(
    scores: ArrayLike, marks: ArrayLike, members: ArrayLike
) -> Figure:
    """How much higher the group stands by the scores than by the marks: RSMTool's DSM.

    A grader that is equally lenient to everybody has an SMD in each group, but no DSM.
    """
    ours, theirs = np.asarray(scores, float), np.asarray(marks, float)
    inside = np.asarray(members, bool)
    smaller = int(min(inside.sum(), (~inside).sum()))
    if smaller < 2 or min(_spread(ours), _spread(theirs)) < NO_SPREAD:
        return Figure(None)
    excess = scipy.stats.zscore(ours, ddof=1) - scipy.stats.zscore(theirs, ddof=1)
    # The excess sums to zero, so the group's mean is a fixed share of its gap to the others.
    gap_variance = sum(side.var(ddof=1) / len(side) for side in (excess[inside], excess[~inside]))
    return _around(excess[inside].mean(), (~inside).mean() * math.sqrt(gap_variance), smaller)


def reportable(groups: Sequence[str], at_least: int = MIN_GROUP) -> list[str]:
    """Of each student's group, which may be empty, the groups that may be shown, in order.

    Small groups are suppressed. The whole less the shown groups would still give the figures of
    the rest, so while that rest is small, the smallest shown group is suppressed too.
    """
    sizes = Counter(groups)
    large = (name for name, size in sizes.items() if name and size >= at_least)
    shown = sorted(large, key=lambda name: (-sizes[name], name))
    if shown and 0 < len(groups) - sum(sizes[name] for name in shown) < at_least:
        shown.pop()
    return sorted(shown)


def thirds(values: ArrayLike) -> list[int]:
    """For each value, 0 in the lowest third, 1 or 2. Equal values stay together."""
    numbers = np.asarray(values, float)
    return [int(3 * (rank - 0.5) / len(numbers)) for rank in scipy.stats.rankdata(numbers)]


def _spread(values: np.ndarray) -> float:
    return float(values.std(ddof=1)) if len(values) > 1 else 0.0


def _around(value: float, standard_error: float, count: int) -> Figure:
    reach = scipy.stats.t.ppf(0.975, count - 1) * standard_error
    return Figure(float(value), float(value - reach), float(value + reach))
