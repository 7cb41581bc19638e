"""How often the trust gate trusts simulated graders whose true agreement is known."""

import itertools

import numpy as np
from scipy.optimize import brentq

from scoring.agreement import trust
from scoring.agreement.trust import Trust
from scoring.metrics import qwk

RUNS = 200
POPULATION = 40_000
EVEN = (0.25, 0.25, 0.25, 0.25)
SPREADS = {
    "even": EVEN,
    "mostly_zero": (0.84, 0.09, 0.04, 0.03),
    "mostly_top": (0.05, 0.1, 0.25, 0.6),
    "right_or_wrong": (0.5, 0.5),
}
ERRORS = ("near", "wild")  # a little off on many answers, or a guess on a few
WITHIN = 60


def rates() -> dict[str, object]:
    """Each rate is taken at the border of its range, where the gate has it hardest."""
    false = {
        f"{name}_{error}": _trusted(spread, error, 0.60, trust.MAX_MARKS)
        for (name, spread), error in itertools.product(SPREADS.items(), ERRORS)
    }
    true = {error: _trusted(EVEN, error, 0.85, WITHIN) for error in ERRORS}
    return {
        "false_release_rate": max(false.values()),
        "true_release_rate": round(float(np.mean(list(true.values()))), 3),
        "false_release_by_case": false,
        "true_release_by_case": true,
    }


def _trusted(spread: tuple[float, ...], error: str, kappa: float, marks: int) -> float:
    rng = np.random.default_rng(0)
    (ability, noise), luck = rng.standard_normal((2, POPULATION)), rng.random(POPULATION)

    def levels(values: np.ndarray) -> np.ndarray:
        return np.searchsorted(np.quantile(values, np.cumsum(spread)[:-1]), values)

    theirs = levels(ability)

    def grader(fault: float) -> np.ndarray:
        if error == "near":
            return levels(ability + 3 * fault * noise)
        return np.where(luck < fault, levels(noise), theirs)

    ours = grader(brentq(lambda fault: qwk(grader(fault), theirs) - kappa, 0, 1, xtol=1e-4))
    trusted = 0
    for rows in rng.integers(POPULATION, size=(RUNS, marks)):
        asked = (trust.judge(ours[rows[:n]], theirs[rows[:n]]) for n in range(1, marks + 1))
        trusted += (
            next((j.trust for j in asked if j.trust != Trust.UNDECIDED), None) == Trust.TRUSTED
        )
    return trusted / RUNS
