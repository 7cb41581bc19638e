"""The model-written classroom set, half of whose answers are wrong on purpose."""

import csv
import dataclasses
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np

from benchmarks.data import correlation, grade, load
from scoring.grader import Mark, Result

WRONG_KINDS = ("swapped", "misconception", "hedged")
T = TypeVar("T")


def run(data: Path) -> dict[str, object]:
    marks = load(data, "classroom", "test")
    with (data / "classroom" / "test.csv").open(encoding="utf-8", newline="") as sheet:
        kinds = np.array([row["kind"] for row in csv.DictReader(sheet)])
    is_right = np.array([mark.score == mark.question.max_score for mark in marks])
    is_foreign = np.array([mark.question.base_language != "en" for mark in marks])

    results = grade(marks)
    shares = _shares(results, marks)
    taught = _shares(grade(marks, _where(is_right, marks)), marks)
    without_ideas = [
        dataclasses.replace(mark, question=mark.question.model_copy(update={"ideas": ()}))
        for mark in marks
    ]
    return {
        "pearson": correlation(results, marks),
        "pearson_not_english": correlation(_where(is_foreign, results), _where(is_foreign, marks)),
        "pearson_references_only": correlation(grade(without_ideas), without_ideas),
        "share_for_right_answers": _mean(shares[is_right]),
        "right_answers_held": _mean([result.held for result in _where(is_right, results)]),
        "share_by_kind": {str(kind): _mean(shares[kinds == kind]) for kind in np.unique(kinds)},
        "share_after_marks_on_right_answers": {
            kind: _mean(taught[kinds == kind]) for kind in WRONG_KINDS
        },
    }


def _shares(results: Sequence[Result], marks: Sequence[Mark]) -> np.ndarray:
    return np.array([r.score / m.question.max_score for r, m in zip(results, marks, strict=True)])


def _where(chosen: np.ndarray, items: Sequence[T]) -> list[T]:
    return [item for item, is_chosen in zip(items, chosen, strict=True) if is_chosen]


def _mean(values: Sequence[float] | np.ndarray) -> float:
    return round(float(np.mean(values)), 3)
