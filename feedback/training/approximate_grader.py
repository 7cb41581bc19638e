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
from scoring.grader import Doubt, Evidence, Result, Verdict
from scoring.question import Question
from scoring.reading.points import total
from scoring.text import Span
from scoring.vectors import Floats

# Errors along one student's revisions go together, so each step gets only some of the spread.
NOISE = 0.6
FOLDS = 5
REMEMBERED = 5000
# An idea that one passage states and another contradicts earns nothing.
PRECEDENCE = {Verdict.ABSENT: 0, Verdict.NAMED: 1, Verdict.SHOWN: 2, Verdict.CONTRADICTED: 3}


class ApproximateGrader:
    def __init__(
        self,
        question: Question,
        classmates: Classmates,
        weights: Floats | None = None,  # of the correction
        error: float = 0.0,  # the spread of what that leaves
    ) -> None:
        self._question = question.model_copy(update={"ideas": question.rubric_ideas})
        self._classmates, self.error = classmates, error
        self._weights = np.zeros(len(question.rubric_ideas) + 4) if weights is None else weights
        self._remembered = functools.lru_cache(REMEMBERED)(self._result)
        self._verdicts = functools.lru_cache(REMEMBERED)(self._put_together)
        self._total = functools.lru_cache(REMEMBERED)(functools.partial(total, self._question))

    @classmethod
    def fitted(
        cls, question: Question, classmates: Classmates, real: Judge, examples: Sequence[Revision]
    ) -> "ApproximateGrader":
        """`examples` are revisions that the real grader has judged already."""
        plain = cls(question, classmates)
        if len(examples) < FOLDS:
            return plain
        verdicts = list(map(plain._verdicts, examples))
        rows = np.array(list(map(plain._features, examples, verdicts)))
        gaps = np.array([result.raw_score for result in real(examples)])
        gaps = gaps - list(map(plain._by_points, examples, verdicts))
        ridge = Ridge(fit_intercept=False)
        error = float(np.std(cross_val_predict(ridge, rows, gaps, cv=FOLDS) - gaps))
        return cls(question, classmates, ridge.fit(rows, gaps).coef_, error)

    def among(self, classmates: Classmates) -> "ApproximateGrader":
        """With the same correction, for revisions that are made from other answers."""
        return ApproximateGrader(self._question, classmates, self._weights, self.error)

    def __call__(self, revisions: Sequence[Revision]) -> list[Result]:
        return list(map(self._remembered, revisions))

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

    def _put_together(self, revision: Revision) -> Result:
        """The verdicts on the revision before its last sentence, and those on that sentence."""
        first, cuts = self._classmates.graded[revision.first], revision.cuts
        if not revision.added:
            left = moved(first, lambda span: None if any(map(span.overlaps, cuts)) else span)
            return _with_doubts(left, left.doubts, first)
        before = self._verdicts(Revision(revision.first, cuts, revision.added[:-1]))
        sentence = self._classmates.sentences[revision.added[-1]]
        added = moved(sentence, functools.partial(_at, revision.added_spans[-1]))
        together = dataclasses.replace(
            before,
            ideas=tuple(map(_deciding, before.ideas, added.ideas)),
            misconceptions=tuple(map(_deciding, before.misconceptions, added.misconceptions)),
            stray=before.stray or added.stray,
        )
        doubts = (*before.doubts, *added.doubts)
        return _with_doubts(together, doubts, first) if added.doubts else together

    def _by_points(self, revision: Revision, verdicts: Result) -> float:
        """The first attempt's score, with the points of the ideas that were won or lost since."""
        first = self._classmates.graded[revision.first]
        return first.raw_score + self._points(verdicts) - self._points(first)

    def _points(self, result: Result) -> float:
        return self._total(
            tuple(idea.found for idea in result.ideas),
            tuple(wrong.found for wrong in result.misconceptions),
        )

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


def _deciding(earlier: Evidence, added: Evidence) -> Evidence:
    return added if PRECEDENCE[added.verdict] > PRECEDENCE[earlier.verdict] else earlier


def _with_doubts(result: Result, doubts: tuple[Doubt, ...], first: Result) -> Result:
    """A doubt holds the revision only if it held the first attempt."""
    reasons = tuple(doubt.reason for doubt in doubts if doubt.reason in first.reasons)
    return dataclasses.replace(result, doubts=doubts, reasons=reasons)
