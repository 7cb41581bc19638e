"""The comparisons of Pérez et al. 2004 on Beetle, whose questions have several references.

As in the paper, each figure is Pearson r within a question, averaged over the questions.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.data import by_question, load
from scoring.grader import Mark
from scoring.language.bleu import bleu, keywords
from scoring.methods.baselines import nearest, term_counts
from scoring.metrics import pearson

MAX_REFERENCES = 4
FOLDS = 5


def run(data: Path) -> dict[str, object]:
    sets = by_question(load(data, "beetle", "train") + load(data, "beetle", "test"))
    several = [set_marks for q, set_marks in sets.items() if len(q.references) >= MAX_REFERENCES]

    def agreement(
        measure: Callable[[str, Sequence[str]], float], limit: int | None = None
    ) -> float:
        return _mean(
            pearson(
                [measure(m.text, m.question.references[:limit]) for m in set_marks],
                _scores(set_marks),
            )
            for set_marks in several
        )

    papers = partial(bleu, max_n=3, penalty="original")
    return {
        "questions": len(several),
        "by_references": {n: agreement(papers, n) for n in range(1, MAX_REFERENCES + 1)},
        **{
            f"{penalty}_penalty_{mean}_by_n": {
                n: agreement(partial(bleu, max_n=n, penalty=penalty, mean=mean))
                for n in range(1, 5)
            }
            for penalty in ("original", "recall")
            for mean in ("linear", "geometric")
        },
        "keywords": agreement(keywords),
        "vsm": _mean(_vsm(set_marks, fold) for set_marks in several for fold in range(FOLDS)),
    }


def _vsm(marks: Sequence[Mark], fold: int) -> float:
    """The paper's protocol: a fifth of the answers is marked, and scores the rest."""
    order = np.random.default_rng(0).permutation(len(marks))
    seen, rest = order[fold::FOLDS], np.delete(order, slice(fold, None, FOLDS))
    counts, scores = term_counts([mark.text for mark in marks]), np.array(_scores(marks))
    return pearson(scores[seen][nearest(counts[rest], counts[seen])], scores[rest])


def _scores(marks: Sequence[Mark]) -> list[float]:
    return [mark.score for mark in marks]


def _mean(values: Iterable[float]) -> float:
    return round(float(np.nanmean(list(values))), 3)
