"""Essay-BR with the extra training essays too. Encoding them takes a quarter of an hour."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.data import PAPERS_ESSAYS_FROM, extra_essays, grade, load
from scoring.grader import Mark
from scoring.metrics import qwk


def run(data: Path) -> dict[str, object]:
    return agreement(data, [*load(data, "essay_br", "train"), *extra_essays(data)])


def agreement(data: Path, taught: Sequence[Mark]) -> dict[str, object]:
    test = load(data, "essay_br", "test")
    ours = np.array([(result.score, *result.traits) for result in grade(test, taught)])
    human = np.array([(mark.score, *mark.traits) for mark in test])
    names = ["total", *(trait.name for trait in test[0].question.traits)]
    return {
        part: {name: round(qwk(ours[rows, n], human[rows, n]), 3) for n, name in enumerate(names)}
        for part, rows in (("all", human[:, 0] >= 0), ("papers", human[:, 0] >= PAPERS_ESSAYS_FROM))
    }
