"""Agreement between two sets of scores."""

import numpy as np
from numpy.typing import ArrayLike


def qwk(first: ArrayLike, second: ArrayLike) -> float:
    """Quadratic weighted kappa, in the form that also takes marks between steps."""
    a, b = np.asarray(first, dtype=float), np.asarray(second, dtype=float)
    by_chance = a.var() + b.var() + (a.mean() - b.mean()) ** 2
    return float(1 - np.mean((a - b) ** 2) / by_chance) if by_chance else 1.0


def pearson(first: ArrayLike, second: ArrayLike) -> float:
    return float(np.corrcoef(np.asarray(first), np.asarray(second))[0, 1])
