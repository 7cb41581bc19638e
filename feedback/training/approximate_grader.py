"""A quick stand-in for the grader, for training only. Policies are judged by the real one.

The grader reads each first attempt and each borrowed sentence once. An answer made of them has
the best evidence of its parts, and a score that boosted trees predict from theirs.
"""

import dataclasses
import random
from collections.abc import Sequence

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor

from feedback.training.classroom import Judge, Parts
from scoring.grader import Result
from scoring.question import Question
from scoring.reading.rubric import STRAY
from scoring.text import Span

# Errors along one student's revisions go together, so each step gets only some of the spread.
NOISE = 0.6


@dataclasses.dataclass(frozen=True)
class _Part:
    """What the real grader made of one part of an answer, on its own."""

    result: Result
    strengths: np.ndarray  # of the evidence for each idea


class ApproximateGrader:
    def __init__(self, question: Question, real: Judge, examples: Sequence[Parts]) -> None:
        """`examples` are revised answers, which the real grader has judged or will."""
        self._question, self._real = question, real
        self._alone: dict[str, _Part] = {}
        self._read(examples)
        rows = np.array([self._features(parts) for parts in examples])
        scores = np.array([result.raw_score for result in real(examples)])
        self._trees = HistGradientBoostingRegressor(
            max_iter=60, learning_rate=0.12, max_leaf_nodes=16, min_samples_leaf=8, random_state=0
        )
        cut = max(len(rows) * 4 // 5, 1)
        errors = self._trees.fit(rows[:cut], scores[:cut]).predict(rows[-cut // 4 :])
        self.error = float(np.std(errors - scores[-cut // 4 :]))
        self._trees.fit(rows, scores)

    def __call__(self, drafts: Sequence[Parts]) -> list[Result]:
        self._read(drafts)
        revised = [parts for parts in drafts if len(parts) > 1]
        rows = np.array([self._features(parts) for parts in revised])
        scores = dict(zip(revised, self._trees.predict(rows) if revised else (), strict=True))
        return [
            self._result(parts, scores[parts]) if parts in scores else self._alone[parts[0]].result
            for parts in drafts
        ]

    def _read(self, drafts: Sequence[Parts]) -> None:
        new = list({part: None for parts in drafts for part in parts if part not in self._alone})
        for text, result in zip(new, self._real([(text,) for text in new]), strict=True):
            self._alone[text] = _Part(result, np.array([idea.strength for idea in result.ideas]))

    def _features(self, parts: Parts) -> np.ndarray:
        scores = np.array([self._alone[part].result.raw_score for part in parts], float)
        best = np.array([self._alone[part].strengths for part in parts], float).max(axis=0)
        length = sum(map(len, parts))
        second = np.sort(scores)[-2:][0]
        sums = [scores[0], scores.max(), second, scores.sum(), scores.mean(), length]
        return np.concatenate([sums, [len(parts), np.maximum(best - 0.45, 0).sum()], best])

    def _result(self, parts: Parts, predicted: float) -> Result:
        noise = random.Random(" ".join(parts)).gauss(0, NOISE * self.error)
        raw_score = min(max(float(predicted) + noise, 0), self._question.max_score)
        first, *_ = results = [self._alone[part].result for part in parts]
        columns = zip(*(result.ideas for result in results), strict=True)
        stray, start = first.stray, len(parts[0]) + 1
        for part in parts[1:]:
            if not stray and self._alone[part].strengths.max() < STRAY:
                stray = Span(start, start + len(part))
            start += len(part) + 1
        return dataclasses.replace(
            first,
            score=self._question.scale.snap(raw_score),
            raw_score=raw_score,
            ideas=tuple(max(column, key=lambda evidence: evidence.strength) for column in columns),
            stray=stray,
        )
