"""Agreement with the teachers of real students before any answer is marked."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.data import correlation, grade, load, sample
from scoring.grader import Mark, Result
from scoring.methods.cutoffs import AGREEMENT

SETS = ("scientsbank", "beetle", "mohler", "saf_en", "saf_de", "aphorisms_es")
LONG_SETS = ("saf_en", "saf_de")  # these take several times as long, so a sample has a third
SURE = 0.9


def run(data: Path, count: int | None = None) -> dict[str, object]:
    """`count` limits each set to a random sample of its test answers."""
    figures: dict[str, object] = {}
    all_results, all_marks = [], []
    for name in SETS:
        marks = load(data, name, "test")
        if count:
            # The start of this order is the development sample.
            marks = sample(marks, len(marks))[-(count // 3 if name in LONG_SETS else count) :]
        results = grade(marks)
        pairs = zip(results, marks, strict=True)
        figures[name] = {
            "answers": len(marks),
            "pearson": correlation(results, marks),
            "mean_share": round(
                float(np.mean([r.raw_score / m.question.max_score for r, m in pairs])), 2
            ),
            "human_mean_share": round(float(np.mean([mark.shares[0] for mark in marks])), 2),
            "held": round(float(np.mean([result.held for result in results])), 3),
            **sure_grades(results, marks),
        }
        all_results += results
        all_marks += marks
    return figures | {"all": sure_grades(all_results, all_marks)}


def sure_grades(results: Sequence[Result], marks: Sequence[Mark]) -> dict[str, float | None]:
    """How many grades are sure, and how many of those are within a tenth of the human's."""
    agree = [
        abs(result.score - mark.score) <= AGREEMENT * mark.question.max_score + 1e-9
        for result, mark in zip(results, marks, strict=True)
        if result.confidence >= SURE
    ]
    return {
        "sure": round(len(agree) / len(marks), 3),
        "sure_and_right": round(float(np.mean(agree)), 3) if agree else None,
    }
