"""A stand-in for the grader, which is too slow for the many revisions of simulated students.

It reads no text. A revision has the verdicts that the grader gave its passages where they first
stood, and the points that those earn. A ridge regression corrects that score from a few revisions
that the real grader has judged, and what it cannot explain is added as noise.
"""

import dataclasses
import functools
import random
from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_predict

from feedback.training.classmates import Classmates
from feedback.training.classroom import Judge
from feedback.training.revisions import Revision, moved
from scoring.grader import Evidence, Result, Verdict
from scoring.question import Question
from scoring.reading.points import award
from scoring.text import Span

# Errors along one student's revisions go together, so each step gets only some of the spread.
NOISE = 0.6
FOLDS = 5
# An idea that one passage states and another contradicts earns nothing.
PRECEDENCE = {Verdict.ABSENT: 0, Verdict.NAMED: 1, Verdict.SHOWN: 2, Verdict.CONTRADICTED: 3}


class ApproximateGrader:
    def __init__(
        self, question: Question, classmates: Classmates, real: Judge, examples: Sequence[Revision]
    ) -> None:
        """`examples` are revisions that the real grader has judged already."""
        self._question = question.model_copy(update={"ideas": question.rubric_ideas})
        self._classmates = classmates
        self._weights, self.error = np.zeros(len(question.rubric_ideas) + 4), 0.0
        if len(examples) >= FOLDS:
            verdicts = list(map(self._verdicts, examples))
            rows = np.array(list(map(self._features, examples, verdicts)))
            gaps = np.array([result.raw_score for result in real(examples)])
            gaps = gaps - list(map(self._by_points, examples, verdicts))
            ridge = Ridge(fit_intercept=False)
            self.error = float(np.std(cross_val_predict(ridge, rows, gaps, cv=FOLDS) - gaps))
            self._weights = ridge.fit(rows, gaps).coef_

    def __call__(self, revisions: Sequence[Revision]) -> list[Result]:
        return list(map(self._result, revisions))

    def _result(self, revision: Revision) -> Result:
        if not (revision.cuts or revision.added):
            return self._classmates.graded[revision.first]
        verdicts = self._verdicts(revision)
        score = self._by_points(revision, verdicts)
        score += float(self._weights @ self._features(revision, verdicts))
        score += random.Random(revision.text).gauss(0, NOISE * self.error)
        score = min(max(score, 0), self._question.max_score)
        return dataclasses.replace(
            verdicts, score=self._question.scale.snap(score), raw_score=score
        )

    def _verdicts(self, revision: Revision) -> Result:
        first = self._classmates.graded[revision.first]
        if cuts := revision.cuts:
            first = moved(first, lambda span: None if any(map(span.overlaps, cuts)) else span)
        parts = [first]
        for sentence, span in zip(revision.added, revision.added_spans, strict=True):
            parts.append(moved(self._classmates.sentences[sentence], functools.partial(_at, span)))
        doubts = tuple(doubt for part in parts for doubt in part.doubts)
        return dataclasses.replace(
            first,
            ideas=_deciding([part.ideas for part in parts]),
            misconceptions=_deciding([part.misconceptions for part in parts]),
            doubts=doubts,
            reasons=tuple(doubt.reason for doubt in doubts if doubt.reason in first.reasons),
            stray=next((part.stray for part in parts if part.stray), None),
        )

    def _by_points(self, revision: Revision, verdicts: Result) -> float:
        """The first attempt's score, with the points of the ideas that were won or lost since."""
        first = self._classmates.graded[revision.first]
        return first.raw_score + self._points(verdicts) - self._points(first)

    def _points(self, result: Result) -> float:
        return sum(award(self._question, [idea.found for idea in result.ideas]))

    def _features(self, revision: Revision, verdicts: Result) -> list[float]:
        first = self._classmates.graded[revision.first]
        pairs = zip(first.ideas, verdicts.ideas, strict=True)
        won = [now.found - then.found for then, now in pairs]
        adjustment = first.raw_score - self._points(first)
        gain = self._points(verdicts) - self._points(first)
        return [*won, gain, adjustment, len(revision.added), len(revision.cuts)]


def _at(sentence: Span, passage: Span) -> Span:
    """Whatever was found in a borrowed sentence points at all of it."""
    return sentence


def _deciding(parts: Sequence[Sequence[Evidence]]) -> tuple[Evidence, ...]:
    return tuple(
        max(column, key=lambda evidence: PRECEDENCE[evidence.verdict])
        for column in zip(*parts, strict=True)
    )
