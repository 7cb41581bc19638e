"""Scores that may be compared with marks, because those marks did not shape them."""

from collections.abc import Iterable

import numpy as np

from scoring.grader import Answer, Reason, Result
from scoring.methods.learned import Learned, Regression
from scoring.question import Question
from scoring.reading.analyst import Analyst
from scoring.reading.cache import ReadingCache
from scoring.text import fold
from scoring.vectors import Floats

FOLDS = 10
_ZERO_BY_RULE = {Reason.BLANK, Reason.COPIED_PROMPT, Reason.COPIED_HINT, Reason.OFF_TOPIC}


class UnfittedScores:
    def __init__(
        self,
        question: Question,
        learned: Learned | None,
        taught: Iterable[str],
        cache: ReadingCache,
    ) -> None:
        """`taught` are the texts of the answers whose marks it has learned from."""
        self._question, self._learned, self._cache = question, learned, cache
        self._taught = set(map(fold, taught))
        self._held_out = (
            dict(zip(learned.keys.tolist(), _held_out(learned, question).tolist(), strict=True))
            if learned
            else {}
        )

    def of(self, text: str, result: Result) -> float | None:
        """The result's score, or for an answer that taught the grader, what the other marks gave.

        It is None if that answer was never held out, as most are not in fine-tuning.
        """
        if not self._learned or _ZERO_BY_RULE.intersection(result.reasons):
            return result.score
        analyst = Analyst.cached(self._question, self._learned.encoder, self._cache)
        (analysis,) = analyst.analyse([Answer(text)])
        if analysis.key in self._held_out:
            return self._held_out[analysis.key]
        return None if fold(text) in self._taught else result.score


def held_out_pairs(learned: Learned, question: Question) -> tuple[Floats, Floats]:
    """For the marks that were held out, the scores from the other marks, and the marks."""
    marks = learned.marks @ [scale.max_score for scale in question.scales]
    return _held_out(learned, question), marks


def _held_out(learned: Learned, question: Question) -> Floats:
    """Cutoffs are fitted to marks too, and would hide any bias in the very same ones."""
    if not isinstance(learned, Regression):
        return learned.held_out_scores(question)
    folds = np.unique(learned.keys, return_inverse=True)[1] % FOLDS
    if not folds.any():  # one answer, and so no other to go by
        return learned.held_out_scores(question)
    totals = np.zeros(len(folds))
    for fold_number in np.unique(folds):
        inside = folds == fold_number
        cutoffs = learned.cutoffs_from(~inside, question.scales)
        totals[inside] = learned.held_out_totals(question, cutoffs)[inside]
    return totals
