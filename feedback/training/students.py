"""How a simulated student takes a hint. docs/hint-training.md explains these numbers.

Until a course has a log, all students are alike: how one took the last hint changes no chance.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit
from sklearn.linear_model import LogisticRegression

from feedback.ladder import Subject
from feedback.situation import Reaction
from scoring.grader import Result
from scoring.vectors import Floats

IGNORES = 0.2  # the share of hints that lead to no real revision
RECONSIDERS = 0.8  # the chance of taking a marked part out
FINDS_ALONE = 0.3  # of adding some idea after general advice
GUESS_WEIGHT = 20  # logged revisions that weigh as much as each of those guesses
# A hint multiplies the odds of showing an idea by the first, and each further rung by the second.
HINT_ODDS, RUNG_ODDS = 10, 2
LAST_RUNG = 2

ASK_FOR_A_CUT = (Subject.CONTRADICTION, Subject.MISCONCEPTION, Subject.SPAN)


@dataclass(frozen=True)
class Logged:
    """What a real student of the course made of a hint."""

    subject: Subject
    reaction: Reaction
    last: Reaction | None = None  # to the hint before it
    rung: int = 0
    # These two are set only for a hint on one of the ideas of the question that is trained.
    idea: int | None = None
    found: tuple[bool, ...] = ()  # the ideas that the answer held before


@dataclass(frozen=True, eq=False)
class Students:
    """An idea comes easily to those whose classmates, with the same other ideas, have it."""

    weights: Floats  # a row for each idea: its log odds, given each other idea
    biases: Floats
    rung_lift: float = math.log(RUNG_ODDS)
    lift_after: dict[Reaction, float] = field(default_factory=dict)  # by the last reaction
    ignores: float = IGNORES
    ignores_after: dict[Reaction, float] = field(default_factory=dict)
    reconsiders: float = RECONSIDERS
    finds_alone: float = FINDS_ALONE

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
        students = cls(weights, np.array([model.intercept_[0] for model in models]))
        return students._with_odds_from(log)._with_shares_from(log)

    def ignoring(self, last: Reaction | None) -> float:
        return self.ignores_after.get(last, self.ignores) if last else self.ignores

    def follows(
        self, idea: int, found: Sequence[bool], rung: int, last: Reaction | None = None
    ) -> float:
        """The chance that one who does revise adds the idea, and does not misread the hint."""
        odds = self.weights[idea] @ np.array(found, float) + self.biases[idea]
        return float(expit(odds + self._lift(rung, last)))

    def _lift(self, rung: int, last: Reaction | None) -> float:
        by_last = self.lift_after.get(last, 0) if last else 0
        return math.log(HINT_ODDS) + self.rung_lift * min(rung, LAST_RUNG) + by_last

    def _with_shares_from(self, log: Sequence[Logged]) -> "Students":
        ignores = _share(log, Reaction.IGNORED, IGNORES)
        revised = [entry for entry in log if entry.reaction != Reaction.IGNORED]
        cuts = [entry for entry in revised if entry.subject in ASK_FOR_A_CUT]
        general = [entry for entry in revised if entry.subject == Subject.GENERAL]
        return replace(
            self,
            ignores=ignores,
            ignores_after={
                last: _share(after, Reaction.IGNORED, ignores)
                for last in Reaction
                if (after := [entry for entry in log if entry.last == last])
            },
            reconsiders=_share(cuts, Reaction.FOLLOWED, RECONSIDERS),
            finds_alone=_share(general, Reaction.FOLLOWED, FINDS_ALONE),
        )

    def _with_odds_from(self, log: Sequence[Logged]) -> "Students":
        """The likeliest corrections to the log odds, each under a standard normal prior.

        There is one for all hints, one for each rung, one for each last reaction and one for each
        idea. The other questions' ideas count as one more idea, as hard as these are on average.
        """
        entries = [e for e in log if e.subject == Subject.IDEA and e.reaction != Reaction.IGNORED]
        if not entries:
            return self
        count = len(self.biases)
        ideas = np.eye(count + 1)[[count if e.idea is None else e.idea for e in entries]]
        lasts = [[entry.last == last for last in Reaction] for entry in entries]
        rungs = [min(entry.rung, LAST_RUNG) for entry in entries]
        rows = np.column_stack([np.ones(len(entries)), rungs, lasts, ideas])
        expected = np.array([self._odds_of(entry) for entry in entries])
        signs = np.array([1 if entry.reaction == Reaction.FOLLOWED else -1 for entry in entries])

        def loss(shifts: Floats) -> tuple[float, Floats]:
            margins = signs * (expected + rows @ shifts)
            slope = shifts - rows.T @ (signs * expit(-margins))
            return shifts @ shifts / 2 - log_expit(margins).sum(), slope

        common, by_rung, *rest = minimize(loss, np.zeros(rows.shape[1]), jac=True).x.tolist()
        by_last, by_idea = rest[: len(Reaction)], rest[len(Reaction) : -1]
        return replace(
            self,
            biases=self.biases + common + np.array(by_idea),
            rung_lift=self.rung_lift + by_rung,
            lift_after=dict(zip(Reaction, by_last, strict=True)),
        )

    def _odds_of(self, entry: Logged) -> float:
        lift = self._lift(entry.rung, entry.last)
        if entry.idea is None:
            return float(self.biases.mean()) + lift
        found = np.array(entry.found, float)
        return float(self.weights[entry.idea] @ found + self.biases[entry.idea]) + lift


def _share(entries: Sequence[Logged], reaction: Reaction, guess: float) -> float:
    count = sum(entry.reaction == reaction for entry in entries)
    return (count + guess * GUESS_WEIGHT) / (len(entries) + GUESS_WEIGHT)
