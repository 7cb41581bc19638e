"""How often the trust gate trusts simulated graders whose true agreement is known."""

import itertools

import numpy as np
from scipy.optimize import brentq

from scoring.agreement import trust
from scoring.agreement.trust import Trust
from scoring.metrics import qwk
from scoring.scale import Scale

RUNS = 1000
POPULATION, CLASS = 40_000, 300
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
    poor, borderline = (_by_case(kappa, trust.MAX_MARKS) for kappa in (0.60, 0.69))
    true = {error: _trusted(EVEN, error, 0.85, WITHIN) for error in ERRORS}
    return {
        "false_release_rate": max(poor.values()),
        "false_release_rate_just_under": max(borderline.values()),
        "true_release_rate": round(float(np.mean(list(true.values()))), 3),
        "false_release_by_case": poor,
        "false_release_just_under_by_case": borderline,
        "true_release_by_case": true,
        "true_release_by_the_end": _by_case(0.85, trust.MAX_MARKS),
    }


def _by_case(kappa: float, marks: int) -> dict[str, float]:
    return {
        f"{name}_{error}": _trusted(spread, error, kappa, marks)
        for (name, spread), error in itertools.product(SPREADS.items(), ERRORS)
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
    scale, trusted = Scale(len(spread) - 1, 1), 0
    for rows in rng.integers(POPULATION, size=(RUNS, CLASS)):
        scores, given = ours[rows], theirs[rows]
        asked = (
            trust.decide(trust.Sample.of(scores[:n], given[:n], scale, scores[n:])).trust
            for n in range(trust.MIN_MARKS, marks + 1)
        )
        trusted += next((said for said in asked if said != Trust.UNDECIDED), None) == Trust.TRUSTED
    return round(trusted / RUNS, 3)
