"""The graders that the benchmarks of gaming compare."""

import dataclasses
import functools
from collections.abc import Callable, Sequence

import numpy as np

from benchmarks.data import readings
from gradeloop.sheet_graders import Pool, pool_of
from scoring.default import DefaultGrader
from scoring.grader import Answer, Grader, Mark, Result
from scoring.language.bleu import bleu
from scoring.learning import MarkedAnswers
from scoring.methods.cutoffs import Cutoffs, scores_of
from scoring.question import Question

REFERENCES = 4

Graders = Callable[[Question], Grader]


def ours(taught: Sequence[Mark]) -> dict[str, Graders]:
    learned = {
        pool: MarkedAnswers.read(marks, cache=readings()).learn()
        for pool, marks in _pools(taught).items()
    }

    def grader(asked: Question, guarded: bool) -> Grader:
        return DefaultGrader(asked, learned.get(pool_of(asked)), guarded=guarded, cache=readings())

    return {
        "unguarded": functools.partial(grader, guarded=False),
        "guarded": functools.partial(grader, guarded=True),
    }


@dataclasses.dataclass(frozen=True)
class _Bleu:
    """The BLEU paper's grader alone, without our fixed rules."""

    question: Question
    references: Sequence[str]
    cutoffs: Sequence[Cutoffs]

    def grade(self, answers: Sequence[Answer]) -> list[Result]:
        shares = [[bleu(answer.text, self.references)] * len(self.cutoffs) for answer in answers]
        scores = [tuple(scores_of(self.cutoffs, row)) for row in np.array(shares)]
        return [Result(sum(s), sum(s), 1, traits=s if self.question.traits else ()) for s in scores]


def by_bleu(taught: Sequence[Mark], train: Sequence[Mark]) -> Graders:
    """The references are the best-marked of `train`, and `taught` sets the cutoffs."""
    ranked = sorted(train, key=lambda mark: -mark.score)

    @functools.cache
    def references(question: Question) -> list[str]:
        question_marks = [mark for mark in ranked if mark.question.id == question.id]
        return [mark.text for mark in [*question_marks, *ranked][:REFERENCES]]

    cutoffs = {}
    for pool, marks in _pools(taught).items():
        shares = [
            bleu(mark.text, [text for text in references(mark.question) if text != mark.text])
            for mark in marks
        ]
        columns = zip(marks[0].question.scales, np.array([m.shares for m in marks]).T, strict=True)
        cutoffs[pool] = [
            Cutoffs.fitted(scale, np.array(shares), column) for scale, column in columns
        ]
    return lambda asked: _Bleu(
        asked, references(asked), cutoffs.get(pool_of(asked)) or [Cutoffs.even(asked.scale)]
    )


def _pools(marks: Sequence[Mark]) -> dict[Pool, list[Mark]]:
    pools: dict[Pool, list[Mark]] = {}
    for mark in marks:
        pools.setdefault(pool_of(mark.question), []).append(mark)
    return pools
