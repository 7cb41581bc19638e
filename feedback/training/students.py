"""How a simulated student takes a hint. docs/hints.md gives the reasons for these numbers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import expit, log_expit
from sklearn.linear_model import LogisticRegression

from scoring.grader import Result
from scoring.vectors import Floats

IGNORES = 0.2  # the share of hints that lead to no real revision
IGNORES_WEIGHT = 20  # logged revisions that weigh as much as that guess
# A hint multiplies the odds of showing an idea by the first, and each further rung by the second.
HINT_ODDS, RUNG_ODDS = 10, 2
LAST_RUNG = 2
RECONSIDERS = 0.8  # the chance of taking a marked part out
FINDS_ALONE = 0.3  # of adding some idea after general advice


@dataclass(frozen=True)
class Logged:
    """A real student's revision after a hint on an idea."""

    idea: int
    rung: int
    found: tuple[bool, ...]  # the ideas that the answer held before
    revised: bool
    resolved: bool


@dataclass(frozen=True, eq=False)
class Students:
    """An idea comes easily to those whose classmates, with the same other ideas, have it."""

    weights: Floats  # a row for each idea: its log odds, given each other idea
    biases: Floats
    ignores: float = IGNORES

    @classmethod
    def fitted(cls, results: Sequence[Result], log: Sequence[Logged] = ()) -> "Students":
        found = np.array([[idea.found for idea in result.ideas] for result in results], float)
        count = found.shape[1]
        # One answer with every idea and one with none keep every estimate finite.
        found = np.vstack([found, np.ones(count), np.zeros(count)])
        models = [
            LogisticRegression().fit(found * (np.arange(count) != idea), found[:, idea])
            for idea in range(count)
        ]
        weights = np.array([model.coef_[0] for model in models])
        unlogged = cls(weights, np.array([model.intercept_[0] for model in models]))
        shifts = [unlogged._shift(idea, log) for idea in range(count)]
        ignored = sum(not entry.revised for entry in log) + IGNORES * IGNORES_WEIGHT
        return cls(weights, unlogged.biases + shifts, ignored / (len(log) + IGNORES_WEIGHT))

    def follows(self, idea: int, found: Sequence[bool], rung: int) -> float:
        """The chance that one who does revise adds the idea, and does not misread the hint."""
        return float(expit(self._odds(idea, found, rung)))

    def _odds(self, idea: int, found: Sequence[bool], rung: int) -> float:
        lift = math.log(HINT_ODDS * RUNG_ODDS ** min(rung, LAST_RUNG))
        return float(self.weights[idea] @ np.array(found, float) + self.biases[idea] + lift)

    def _shift(self, idea: int, log: Sequence[Logged]) -> float:
        """The likeliest correction to the idea's log odds, under a standard normal prior."""
        followed = [entry for entry in log if entry.idea == idea and entry.revised]
        if not followed:
            return 0.0
        odds = np.array([self._odds(idea, entry.found, entry.rung) for entry in followed])
        signs = np.array([1 if entry.resolved else -1 for entry in followed])
        return minimize_scalar(lambda x: x**2 / 2 - log_expit(signs * (odds + x)).sum()).x
